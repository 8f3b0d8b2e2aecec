import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketTransport } from '@colyseus/ws-transport'

/** A message of the most steps, each of the longest kind, fits. */
const LARGEST_MESSAGE = 16 * 1024
/** A socket that misses two pings in a row is dropped, and its player may reconnect. */
const PING_MS = 2000
const MISSED_PINGS = 2

/**
 * Colyseus's transport takes every upgrade of the HTTP server that it is given. So it gets one of
 * its own, which never listens, and is handed only the sockets that are meant for a room.
 */
export class Sockets extends WebSocketTransport {
  constructor() {
    super({ server: createServer(), maxPayload: LARGEST_MESSAGE })
    this.autoTerminateUnresponsiveClients(PING_MS, MISSED_PINGS)
  }

  get count(): number {
    return this.wss.clients.size
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.server!.emit('upgrade', request, socket, head)
  }
}
