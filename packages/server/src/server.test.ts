import { once } from 'node:events'
import { createServer as createHttpServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import { gameStats } from '@tetris/engine'
import { Client } from 'colyseus.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket, WebSocketServer } from 'ws'
import { createServer, type ServerOptions } from './index.js'
import { freePort, healthOf } from './testing/command.js'
import { comeBack, create, eventually, greeting, join, startRound } from './testing/guest.js'

async function serve(options: ServerOptions = {}) {
  const server = await createServer({ port: 0, log: () => {}, ...options })
  onTestFinished(() => server.close(0))
  return server.url!
}

const post = (url: string, body: unknown, headers = {}) =>
  fetch(url, { method: 'POST', body: JSON.stringify(body), headers })

test('two play a round, one of them across a lost connection, and the room then closes', async () => {
  const url = await serve()
  const ann = await create(url)
  expect(ann.room.roomId).toMatch(/^[0-9A-Z]{10}$/)
  const bob = await join(url, ann.room.roomId)
  await startRound(ann, bob)
  bob.act({ type: 'hardDrop' })
  await eventually(() => gameStats(ann.client.round()!.games()[1]!).pieces).toBe(1)

  await bob.room.leave(false)
  await eventually(() => ann.members()[1]!.connected).toBe(false)
  await expect(join(url, ann.room.roomId, { intent: 'resume' })).rejects.toThrow('expired')
  const back = await comeBack(url, bob)
  await eventually(() => back.game() && gameStats(back.game()!).pieces).toBe(1)

  await ann.topOut()
  for (const guest of [ann, back]) {
    await eventually(() => guest.client.round()!.outcome()).toEqual({ winner: 1 })
  }
  for (const guest of [ann, back]) guest.say({ type: 'leave' })
  await eventually(() => healthOf(url)).toEqual({
    code: 200,
    status: 'ok',
    rooms: 0,
    connections: 0,
  })
})

test('a player whose old socket still looks alive gets back in at once', async () => {
  const url = await serve()
  const ann = await create(url)
  const back = await comeBack(url, ann)
  expect(back.members()).toMatchObject([{ id: 1, connected: true }])
  await eventually(() => ann.isGone).toBe(true)
})

test('a socket that answers no ping is dropped, and one that is merely silent is not', async () => {
  const url = await serve()
  const ann = await create(url)
  const bob = await join(url, ann.room.roomId)
  const { ws } = bob.room.connection.transport as unknown as { ws: WebSocket }
  ws.pause()
  onTestFinished(() => ws.terminate())
  await eventually(() => ann.members().map(({ connected }) => connected)).toEqual([true, false])
  expect(ann.isGone).toBe(false)
})

test('one address keeps no more than 32 rooms, though it has left their sockets', async () => {
  const url = await serve()
  // Only `performance` stands still, and is moved on to refill the allowance of requests.
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const from = (address: string) => new Client(url, { headers: { 'x-forwarded-for': address } })
  async function makeAndDrop(address: string) {
    const room = await from(address).create('tetris', greeting())
    await new Promise((heard) => room.onMessage(0, heard))
    await room.leave(false)
    vi.advanceTimersByTime(6000)
  }
  for (let rooms = 0; rooms < 32; rooms++) await makeAndDrop('192.0.2.1')
  await expect(makeAndDrop('192.0.2.1')).rejects.toThrow('busy')
  await makeAndDrop('192.0.2.2')
  vi.advanceTimersByTime(601_000)
  await eventually(() => healthOf(url)).toMatchObject({ rooms: 0 })
  await makeAndDrop('192.0.2.1')
})

test('news of any length, and names in any script, arrive whole', async () => {
  const url = await serve()
  const ann = await create(url, { name: 'Аня 🎲' })
  const bob = await join(url, ann.room.roomId)
  await startRound(ann, bob)
  for (const count of [1, 10, 60]) {
    await eventually(() => {
      for (let left = count; left > 0; left--) bob.act({ type: 'release', input: 'hold' })
      return ann.heard.some((text) => JSON.parse(text).seats?.at(-1)[2].length >= count)
    }).toBe(true)
  }
  expect(bob.members()[0]!.name).toBe('Аня 🎲')
})

test('each refusal has its own name', async () => {
  const url = await serve({ maxRooms: 1 })
  const { roomId } = (await create(url)).room
  await expect(create(url)).rejects.toThrow('busy')
  await expect(join(url, '0000000000')).rejects.toThrow('unknown')
  await expect(join(url, roomId, { version: '0' })).rejects.toThrow('version')
  await expect(join(url, roomId, { name: ' ' })).rejects.toThrow('name')
  await expect(join(url, roomId, { ticket: 'short' })).rejects.toThrow('misuse')
  for (let count = 1; count < 16; count++) await join(url, roomId)
  await expect(join(url, roomId)).rejects.toThrow('full')
})

test('there is no way into a room without its code', async () => {
  const url = await serve()
  await create(url)
  for (const method of ['join', 'joinOrCreate']) {
    expect((await post(`${url}/matchmake/${method}/tetris`, greeting())).status).toBe(404)
  }
  expect((await fetch(`${url}/matchmake/tetris`)).status).toBe(404)
})

test('an oversized or malformed message costs only its sender', async () => {
  const url = await serve()
  const ann = await create(url)
  const frames = [
    Buffer.alloc(20_000, 17),
    Buffer.from([17, 0, 123]),
    Buffer.from([13]),
    Buffer.of(),
  ]
  for (const frame of frames) {
    const bob = await join(url, ann.room.roomId)
    bob.room.connection.send(frame)
    await eventually(() => bob.isGone).toBe(true)
    expect(bob.farewell).toBe(frame.length > 16_384 ? undefined : 'misuse')
  }
  ann.say({ type: 'ready', ready: true })
  await eventually(() => ann.members()[0]!.ready).toBe(true)
})

test('an oversized or malformed request is refused', async () => {
  const route = `${await serve()}/matchmake/create/tetris`
  expect((await post(route, greeting({ name: 'a'.repeat(9000) }))).status).toBe(413)
  const broken = await fetch(route, { method: 'POST', body: '{' })
  expect(await broken.json()).toEqual({ error: 'misuse' })
  const unmeasured = request(route, { method: 'POST' })
  unmeasured.write('['.repeat(9000))
  expect(await once(unmeasured, 'error')).toMatchObject([{ code: 'ECONNRESET' }])
})

test('only the listed sites may connect', async () => {
  const route = `${await serve({ origins: ['https://Example.com/'] })}/matchmake/create/tetris`
  const from = async (origin: string) => (await post(route, greeting(), { origin })).json()
  expect(await from('https://example.com')).toHaveProperty('sessionId')
  expect(await from('https://example.org')).toEqual({ error: 'origin' })
})

test('without a list, only pages of its own host and of localhost may, and it says so once', async () => {
  const lines: string[] = []
  const route = `${await serve({ log: (line) => lines.push(line) })}/matchmake/create/tetris`
  const from = async (origin: string, headers = {}) =>
    (await post(route, greeting(), { origin, ...headers })).json()
  for (const page of ['https://example.org', 'null', 'http://localhost.example.org']) {
    expect(await from(page)).toEqual({ error: 'origin' })
  }
  expect(lines.filter((line) => line.includes('ORIGINS'))).toHaveLength(1)
  expect(await from('http://localhost:5173')).toHaveProperty('sessionId')
  expect(await from('http://127.0.0.1:8080')).toHaveProperty('sessionId')
  const relayed = { 'x-forwarded-host': 'example.com:2567' }
  expect(await from('https://example.com', relayed)).toHaveProperty('sessionId')
})

test('a star lets any site connect', async () => {
  const route = `${await serve({ origins: ['*'] })}/matchmake/create/tetris`
  const answer = await post(route, greeting(), { origin: 'https://example.org' })
  expect(await answer.json()).toHaveProperty('sessionId')
})

test.each(['', '/rooms'])('a path works with a public address that ends in "%s"', async (end) => {
  const port = await freePort()
  const publicAddress = `127.0.0.1:${port}${end}`
  const ann = await create(await serve({ host: '127.0.0.1', port, path: '/rooms', publicAddress }))
  await eventually(ann.members).toHaveLength(1)
})

test('without a path, a site keeps its /health and its own WebSocket server', async () => {
  const site = createHttpServer()
  await once(site.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => site.close().closeAllConnections())
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`
  new WebSocketServer({ server: site, path: '/chat' }).on('connection', (chat) => chat.close(4242))
  await serve({ server: site })
  site.on('request', (_, response) => response.end('site'))

  await eventually((await create(origin)).members).toHaveLength(1)
  expect(await (await fetch(`${origin}/health`)).text()).toBe('site')
  expect(await healthOf(`${origin}/matchmake`)).toMatchObject({ status: 'ok', rooms: 1 })
  expect(await once(new WebSocket(`${origin}/chat`), 'close')).toContain(4242)
})

test('one address can make 20 rooms at once, and another is not held to account', async () => {
  const route = `${await serve()}/matchmake/create/tetris`
  const from = async (address: string) =>
    (await post(route, greeting(), { 'x-forwarded-for': address })).json() as Promise<object>
  const answers = await Promise.all(Array.from({ length: 30 }, () => from('192.0.2.1')))
  // It earns another every five seconds.
  expect(answers.filter((answer) => 'sessionId' in answer).length).toBeOneOf([20, 21, 22])
  expect(await from('192.0.2.2')).toHaveProperty('sessionId')
})

test("attached to a site's server, it leaves the site its requests and its sockets", async () => {
  const site = createHttpServer((_, response) => response.end('site'))
  site.on('upgrade', ({ url }, socket) => url === '/chat' && socket.end('HTTP/1.1 418 Tea\r\n\r\n'))
  await once(site.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => site.close().closeAllConnections())
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`
  const rooms = await createServer({ server: site, path: '/rooms', log: () => {} })

  const ann = await create(`${origin}/rooms`)
  await eventually(ann.members).toHaveLength(1)
  expect(await (await fetch(`${origin}/health`)).text()).toBe('site')
  const chat = request(`${origin}/chat`, { headers: { connection: 'upgrade', upgrade: 'chat' } })
  expect(await once(chat.end(), 'response')).toMatchObject([{ statusCode: 418 }])

  await rooms.close()
  await eventually(() => ann.farewell).toBe('closing')
  expect(await (await fetch(`${origin}/rooms/health`)).text()).toBe('site')
})

test.each([
  [{ port: 70_000 }, 'port must be a whole number from 0 to 65535'],
  [{ origins: ['example.com'] }, 'origins must be sites such as https://example.com'],
  [{ redisUrl: 'redis://localhost' }, 'redisUrl needs publicAddress'],
  [[], 'The options must be an object'],
  [{ prot: 1 }, 'prot must be left out: there is no such option'],
])('the options %j are refused', async (options, message) => {
  await expect(createServer(options as ServerOptions)).rejects.toThrow(message)
})

test('a close with a bad grace is refused, and leaves the server running', async () => {
  const server = await createServer({ port: 0, log: () => {} })
  onTestFinished(() => server.close(0))
  for (const graceMs of ['SIGTERM', null, -1, Number.NaN]) {
    await expect(server.close(graceMs as number)).rejects.toThrow('graceMs must be')
  }
  expect(await (await fetch(`${server.url}/health`)).json()).toMatchObject({ status: 'ok' })
})

test('a second server in one process is refused', async () => {
  await serve()
  await expect(createServer({ port: 0 })).rejects.toThrow('has a Tetris server already')
})
