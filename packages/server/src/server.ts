import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import type { IncomingMessage, RequestListener, Server as HttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { matchMaker, Server, type Room } from '@colyseus/core'
import { checkOptions, type ServerOptions } from './options.js'
import { createChooser } from './referee/bot.js'
import { LIMITS } from './referee/limits.js'
import { within } from './transport/deadline.js'
import { isClosing, ROOM_TYPE } from './transport/entry.js'
import { openDirectory } from './transport/redis.js'
import { defineRoom } from './transport/room.js'
import { createRoutes, type Routes } from './transport/routes.js'
import { Sockets } from './transport/sockets.js'
import { createVisitors } from './transport/visitors.js'

const REDIS_WAIT_MS = 10_000
const LONGEST_ROUND_MS = LIMITS.countdownMs + LIMITS.roundMs + LIMITS.restMs
/** For Colyseus to tidy up once the rooms are gone. With Redis down it never would. */
const TIDY_MS = 2000
const POLL_MS = 50

/** A running server. */
export interface TetrisServer {
  /** What to give `<Online server>` on this machine; `null` when attached to your own server. */
  readonly url: string | null
  /**
   * Takes no more players, lets the rounds under way finish, and then stops.
   *
   * @param graceMs Ends the rounds that are still going after this long. A later call may shorten it.
   */
  readonly close: (graceMs?: number) => Promise<void>
}

/** Colyseus keeps its rooms in one registry for the whole process. */
let isRunning = false

/** Puts our routes before the server's own, until the returned function is called. */
function attach(server: HttpServer, routes: Routes): () => void {
  const others = server.listeners('request') as RequestListener[]
  const onRequest: RequestListener = (request, response) => {
    if (routes.request(request, response)) return
    for (const listener of others) listener.call(server, request, response)
  }
  const onUpgrade = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    const isOurs = routes.upgrade(request, socket, head)
    if (!isOurs && server.listenerCount('upgrade') === 1) socket.destroy()
  }
  server.removeAllListeners('request').on('request', onRequest).on('upgrade', onUpgrade)
  return () => {
    server.off('request', onRequest).off('upgrade', onUpgrade)
    for (const listener of others) server.on('request', listener)
  }
}

async function listen(server: HttpServer, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), 'listening')
  const taken = (server.address() as AddressInfo).port
  return `http://${host.includes(':') ? `[${host}]` : host}:${taken}`
}

/**
 * Starts the rooms that `<Online>` plays in. There can be one such server in a process.
 *
 * @example
 * const { url, close } = await createServer({ origins: ['https://example.com'] })
 */
export async function createServer(options: ServerOptions = {}): Promise<TetrisServer> {
  const { log = console.log, path, ...settings } = checkOptions(options)
  if (isRunning) throw new Error('This process has a Tetris server already: close that one first')
  isRunning = true

  const rooms = new Set<Room>()
  const sockets = new Sockets()
  const directory = settings.redisUrl ? openDirectory(settings.redisUrl, log) : null
  const firstLine = (problem: unknown): void => log(String(problem).split('\n')[0]!)
  const colyseus = new Server({
    transport: sockets,
    presence: directory?.presence,
    driver: directory?.driver,
    publicAddress: settings.publicAddress,
    gracefullyShutdown: false,
    logger: { error: firstLine, warn: firstLine, info() {}, debug() {}, trace() {} },
  })
  const choose = createChooser(() => performance.now())
  colyseus.define(ROOM_TYPE, defineRoom({ rooms, maxRooms: settings.maxRooms, choose, log }))
  directory?.onReturn(() => {
    for (const room of rooms) void room.listing.save()
  })

  const http = settings.server ?? createHttpServer((_, response) => response.writeHead(404).end())
  const routes = createRoutes({
    path,
    origins: settings.origins,
    visitors: createVisitors(settings.trustProxy),
    connect: (request, socket, head) => sockets.accept(request, socket, head),
    health: () => ({
      status: isClosing() ? 'closing' : directory?.isUp() === false ? 'no-redis' : 'ok',
      rooms: rooms.size,
      connections: sockets.count,
    }),
  })
  const detach = attach(http, routes)

  let drained: Promise<void> | undefined
  let released = false

  function release(): void {
    if (released) return
    released = true
    isRunning = false
    detach()
    sockets.shutdown()
    directory?.disconnect()
    if (!settings.server) http.close().closeAllConnections()
  }

  async function close(graceMs = LONGEST_ROUND_MS): Promise<void> {
    if (released) return
    drained ??= matchMaker.gracefullyShutdown().then(() => {})
    // Colyseus would first wait for Redis.
    for (const room of rooms) room.onBeforeShutdown()
    const deadline = performance.now() + graceMs
    while (rooms.size > 0 && performance.now() < deadline) await delay(POLL_MS)
    for (const room of rooms) void room.disconnect()
    await within(TIDY_MS, drained, undefined)
    release()
  }

  try {
    const accepted = matchMaker.accept().then(() => true)
    if (!(await within(REDIS_WAIT_MS, accepted, false))) throw new Error('Redis does not answer')
    const url = settings.server ? null : (await listen(http, settings.host, settings.port)) + path
    return { url, close }
  } catch (error) {
    await close(0)
    throw error
  }
}
