// A member of a room over a real socket, with the real Colyseus client.
import type { Action } from '@tetris/engine'
import { createRoomClient, protocolVersion, type Update } from '@tetris/engine/online'
import { Client, type Room } from 'colyseus.js'
import { expect } from 'vitest'

export const greeting = (name = 'Ann') => ({ name, version: protocolVersion() })

export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 30_000, interval: 25 })

function asGuest(room: Room) {
  const say = (message: unknown) => room.sendBytes(0, Buffer.from(JSON.stringify(message)))
  const client = createRoomClient({ send: say })
  const guest = {
    room,
    client,
    say,
    farewell: undefined as Update['farewell'],
    isGone: false,
    members: () => client.room()?.members ?? [],
    game: () => client.round()?.games()[client.round()!.ownSeat!],
    act: (action: Action) => client.act(action, performance.now()),
    topOut: () => Array.from({ length: 30 }, () => guest.act({ type: 'hardDrop' })),
  }
  room.onMessage(0, (update: Update) => {
    guest.farewell ??= update.farewell
    client.receive(update, performance.now())
  })
  const timer = setInterval(() => client.advance(performance.now()), 20).unref()
  room.onLeave(() => {
    clearInterval(timer)
    guest.isGone = true
  })
  return guest
}

export type Guest = ReturnType<typeof asGuest>

export const create = (url: string, options: object = greeting()) =>
  new Client(url).create('tetris', options).then(asGuest)

export const join = (url: string, code: string, options: object = greeting('Bob')) =>
  new Client(url).joinById(code, options).then(asGuest)

export const comeBack = (url: string, ticket: string) =>
  new Client(url).reconnect(ticket).then(asGuest)

export async function startRound(host: Guest, ...others: Guest[]) {
  await eventually(host.members).toHaveLength(others.length + 1)
  for (const guest of [host, ...others]) guest.say({ type: 'ready', ready: true })
  for (const guest of [host, ...others])
    await eventually(() => guest.game()?.status).toBe('playing')
}
