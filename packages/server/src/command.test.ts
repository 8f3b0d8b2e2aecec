import { expect, test } from 'vitest'
import { healthOf, runCommand, startCommand } from './testing/command.js'
import { comeBack, create, eventually, join, startRound } from './testing/guest.js'

test('on SIGTERM it takes nobody new, lets the round finish, and exits', async () => {
  const { url, child, exitCode, output } = await startCommand()
  expect(url).toMatch(/^http:\/\/localhost:/)
  const idler = await create(url)
  const ann = await create(url)
  const bob = await join(url, ann.room.roomId)
  await startRound(ann, bob)

  child.kill('SIGTERM')
  await eventually(() => healthOf(url)).toMatchObject({ code: 503, status: 'closing', rooms: 1 })
  await eventually(() => idler.farewell).toBe('closing')
  await expect(create(url)).rejects.toThrow('closing')
  await bob.room.leave(false)
  await eventually(() => ann.members()[1]!.connected).toBe(false)
  const back = await comeBack(url, bob.room.reconnectionToken)
  ann.topOut()

  expect(await exitCode).toBe(0)
  expect([back.client.round()!.outcome(), back.farewell]).toEqual([{ winner: 1 }, 'closing'])
  expect(output()).not.toContain(ann.room.roomId)
})

test('a bad variable and a port in use are each named', async () => {
  const bad = runCommand({ PORT: 'eighty' })
  expect(await bad.exitCode).toBe(1)
  expect(bad.output()).toBe('tetris-server: PORT must be a whole number from 0 to 65535\n')
  const { port } = new URL((await startCommand()).url)
  const second = runCommand({ PORT: port })
  expect(await second.exitCode).toBe(1)
  expect(second.output()).toContain('address already in use')
})
