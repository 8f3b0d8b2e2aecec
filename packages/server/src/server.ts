import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import type { Server as HttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { matchMaker, Server, type Room } from '@colyseus/core'
import { protocolVersion } from '#protocol'
import { createIdentify } from './accounts.js'
import { checkOptions, type ServerOptions } from './options.js'
import { LIMITS } from './referee/limits.js'
import { planRoom, type RoomOptions } from './room-options.js'
import { ruleSetsWith } from './rule-sets.js'
import { createThinkers } from './thinking/thinkers.js'
import { attach } from './transport/attach.js'
import { within } from './transport/deadline.js'
import { createDirectory } from './transport/directory.js'
import { createEntry, isClosing, ROOM_TYPE } from './transport/entry.js'
import { logProblems } from './transport/log.js'
import { createOriginCheck } from './transport/origins.js'
import { keepPm2Asleep } from './transport/pm2.js'
import { defineRoom, type RoomContext } from './transport/room.js'
import { createRoutes } from './transport/routes.js'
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
  /** Makes a room in this process. Its `code` is what `<Online room>` takes. */
  readonly createRoom: (options?: RoomOptions) => Promise<{ code: string }>
  /**
   * Takes no more players, lets the rounds under way finish, and then stops.
   *
   * @param graceMs Ends the rounds that are still going after this long. A later call may shorten it.
   */
  readonly close: (graceMs?: number) => Promise<void>
}

/** Colyseus keeps its rooms in one registry for the whole process. */
let isRunning = false

/** Whether the condition came true within `ms`. */
async function waitUntil(ms: number, condition: () => boolean): Promise<boolean> {
  const deadline = performance.now() + ms
  while (!condition() && performance.now() < deadline) await delay(POLL_MS)
  return condition()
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
  const ruleSets = ruleSetsWith(settings.rules)
  if (isRunning) throw new Error('This process has a Tetris server already: close that one first')
  isRunning = true

  const rooms = new Set<Room>()
  const sockets = new Sockets()
  const { redisUrl, publicAddress } = settings
  const directory = redisUrl ? createDirectory(redisUrl, protocolVersion(), rooms, log) : null
  const report = logProblems(log)
  keepPm2Asleep()
  matchMaker.setHealthChecksEnabled(false)
  const colyseus = new Server({
    ...directory?.colyseus,
    transport: sockets,
    // One with a path of its own says how a proxy leads here.
    publicAddress:
      publicAddress && (publicAddress.includes('/') ? publicAddress : publicAddress + path),
    gracefullyShutdown: false,
    logger: { error: report, warn: report, info() {}, debug() {}, trace() {} },
  })
  const { choose, close: stopThinking } = createThinkers(report)
  const { maxRooms, authenticate } = settings
  const onMatchOver: RoomContext['onMatchOver'] = (result) =>
    void Promise.resolve(result)
      .then(settings.onMatchOver)
      .catch((error: unknown) => report(`onMatchOver failed: ${String(error)}`))
  colyseus
    .define(ROOM_TYPE, defineRoom({ rooms, maxRooms, ruleSets, choose, onMatchOver, log }))
    // This puts the version in each room's listing.
    .filterBy(['version'])

  const { enter, openRoom } = createEntry(directory, createIdentify(authenticate, log))
  const http = settings.server ?? createHttpServer((_, response) => response.writeHead(404).end())
  const routes = createRoutes({
    path,
    healthPath: settings.server && !path ? '/matchmake/health' : '/health',
    isFromAllowedPage: createOriginCheck(settings.origins, publicAddress, log),
    enter,
    visitors: createVisitors(settings.trustProxy, log),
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
    stopThinking()
    sockets.shutdown()
    directory?.disconnect()
    if (!settings.server) http.close().closeAllConnections()
  }

  async function createRoom(wanted: RoomOptions = {}): Promise<{ code: string }> {
    if (released) throw new Error('The server is closed')
    return { code: await openRoom(planRoom(wanted, ruleSets, authenticate !== undefined)) }
  }

  async function close(graceMs = LONGEST_ROUND_MS): Promise<void> {
    if (typeof graceMs !== 'number' || !(graceMs >= 0)) {
      throw new TypeError('graceMs must be a number of milliseconds, 0 or more')
    }
    if (released) return
    drained ??= matchMaker.gracefullyShutdown().then(() => {})
    // Colyseus would first wait for Redis.
    for (const room of rooms) room.onBeforeShutdown()
    await waitUntil(graceMs, () => rooms.size === 0)
    for (const room of rooms) void room.disconnect()
    await within(TIDY_MS, drained, undefined)
    release()
  }

  try {
    directory?.open()
    if (!(await waitUntil(REDIS_WAIT_MS, directory?.isUp ?? (() => true)))) {
      throw new Error('Redis does not answer, or takes no writes')
    }
    await matchMaker.accept()
    const url = settings.server ? null : (await listen(http, settings.host, settings.port)) + path
    return { url, createRoom, close }
  } catch (error) {
    await close(0)
    throw error
  }
}
