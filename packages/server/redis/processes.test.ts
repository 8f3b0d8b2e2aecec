import { spawn } from 'node:child_process'
import { tmpdir } from 'node:os'
import { expect, test } from 'vitest'
import { freePort, healthOf, startCommand, watch } from '../src/testing/command.js'
import { comeBack, create, eventually, join, startRound } from '../src/testing/guest.js'

async function startRedis(port: number) {
  const options = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '']
  const redis = watch(spawn('redis-server', options, { cwd: tmpdir() }))
  await eventually(redis.output).toContain('Ready to accept connections')
  return redis
}

async function startProcess(redisPort: number) {
  const port = await freePort()
  return startCommand({
    HOST: '127.0.0.1',
    PORT: `${port}`,
    PUBLIC_ADDRESS: `127.0.0.1:${port}`,
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
  })
}

/** Two processes, and a room whose guest asked the one that does not hold it. */
async function startCluster() {
  const redisPort = await freePort()
  const redis = await startRedis(redisPort)
  const [one, two] = [await startProcess(redisPort), await startProcess(redisPort)]
  const ann = await create(one.url)
  const [home, other] = (await healthOf(one.url)).rooms === 1 ? [one, two] : [two, one]
  const bob = await join(other.url, ann.room.roomId)
  return { redisPort, redis, home, other, ann, bob }
}

test('a room is joined, and returned to, through the other process', async () => {
  const { home, other, ann, bob } = await startCluster()
  expect(await healthOf(home.url)).toMatchObject({ rooms: 1, connections: 2 })
  expect(await healthOf(other.url)).toMatchObject({ rooms: 0, connections: 0 })
  await startRound(ann, bob)
  await bob.room.leave(false)
  await eventually(() => ann.members()[1]!.connected).toBe(false)
  const back = await comeBack(other.url, bob.room.reconnectionToken)
  ann.topOut()
  await eventually(() => back.client.round()?.outcome()).toEqual({ winner: 1 })

  await create(home.url)
  expect(await healthOf(other.url)).toMatchObject({ rooms: 1 })
})

test('without Redis rounds go on and nobody gets in; with an empty one the rooms are back', async () => {
  const { redisPort, redis, home, other, ann, bob } = await startCluster()
  await startRound(ann, bob)
  redis.child.kill('SIGKILL')
  for (const { url } of [home, other]) {
    await eventually(() => healthOf(url)).toMatchObject({ code: 503, status: 'no-redis' })
  }
  await expect(join(other.url, ann.room.roomId)).rejects.toThrow('busy')
  ann.topOut()
  await eventually(() => bob.client.round()!.outcome()).toEqual({ winner: 1 })

  await startRedis(redisPort)
  for (const { url } of [home, other])
    await eventually(() => healthOf(url)).toMatchObject({ code: 200 })
  await join(other.url, ann.room.roomId)
  await eventually(ann.members).toHaveLength(3)
})

test('when a process dies its rooms are unknown, and the other still makes new ones', async () => {
  const { home, other, ann, bob } = await startCluster()
  home.child.kill('SIGKILL')
  await eventually(() => ann.isGone && bob.isGone).toBe(true)
  const refusal = () =>
    comeBack(other.url, bob.room.reconnectionToken).catch(({ message }) => message)
  await eventually(refusal).toBe('unknown')
  await expect(join(other.url, ann.room.roomId)).rejects.toThrow('unknown')
  const again = await create(other.url)
  await eventually(again.members).toHaveLength(1)
})
