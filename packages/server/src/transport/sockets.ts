import { createServer, type IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { WebSocketTransport } from '@colyseus/ws-transport'

/** A message of the most steps, each of the longest kind, fits. */
const MESSAGE_BYTES_LIMIT = 16 * 1024
/** A socket that is silent this long is pinged. After two pings in vain it is dropped. */
const PING_MS = 2000
const MISSED_PINGS = 2

/** The parts of a `ws` socket that Colyseus's types leave out. */
export interface WebSocket {
  readonly OPEN: number
  readonly readyState: number
  readonly send: (text: string, options: { readonly binary: true }) => void
  readonly ping: () => void
  readonly terminate: () => void
}

/** What a socket had done at the last check. */
interface Activity {
  readonly socket: Socket
  bytesRead: number
  silentChecks: number
}

const activities = new WeakMap<WebSocket, Activity>()

export function socketUnder(webSocket: WebSocket): Socket {
  return activities.get(webSocket)!.socket
}

/**
 * Colyseus's transport takes every upgrade of the HTTP server that it is given. So it gets one of
 * its own, which never listens, and is handed only the sockets that are meant for a room.
 */
export class Sockets extends WebSocketTransport {
  constructor() {
    super({ server: createServer(), maxPayload: MESSAGE_BYTES_LIMIT })
    this.wss.on('connection', (client: WebSocket, { socket }: IncomingMessage) => {
      activities.set(client, { socket, bytesRead: 0, silentChecks: 0 })
    })
    // Colyseus would start its own pings only on listening. It still clears this timer at the end.
    this.pingInterval = setInterval(() => this.#pingSilentSockets(), PING_MS)
  }

  /** A player's reports show that their socket lives, so those who play are not pinged. */
  #pingSilentSockets(): void {
    for (const client of this.wss.clients as Set<WebSocket>) {
      const activity = activities.get(client)!
      const { bytesRead } = activity.socket
      activity.silentChecks = bytesRead > activity.bytesRead ? 0 : activity.silentChecks + 1
      activity.bytesRead = bytesRead
      if (activity.silentChecks > MISSED_PINGS) client.terminate()
      else if (activity.silentChecks > 0) client.ping()
    }
  }

  get count(): number {
    return this.wss.clients.size
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.server!.emit('upgrade', request, socket, head)
  }
}
