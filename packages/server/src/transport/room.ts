// A Colyseus room that carries messages between sockets and a referee, and decides nothing.
import { randomInt } from 'node:crypto'
import { ClientState, Protocol, Room, ServerError } from '@colyseus/core'
import type { Client, Deferred } from '@colyseus/core'
import { ROOM_LIMITS, type Refusal, type Update } from '@tetris/engine/online'
import type { Chooser } from '../referee/bot.js'
import { createReferee, type Referee } from '../referee/referee.js'
import { createRoomCode } from './room-code.js'

/** The one type of message. Clients send it as JSON in bytes, and get it as MessagePack. */
const MESSAGE = 0
/** How often news goes out. */
const TICK_MS = 30
/** A client that leaves this much unread is cut off. It is above the longest round's history. */
const BACKLOG_BYTES = 8_000_000
/** The same for one that never finishes joining, whose messages Colyseus holds back. */
const BACKLOG_MESSAGES = 500

/** The parts of a `ws` socket and of a Colyseus client that Colyseus's types leave out. */
interface Connection {
  readonly ref: { readonly bufferedAmount: number; readonly terminate: () => void }
  readonly _enqueuedMessages?: readonly unknown[]
}

export interface RoomContext {
  /** The rooms of this process. */
  readonly rooms: Set<Room>
  readonly maxRooms: number
  readonly choose: Chooser
  readonly log: (line: string) => void
}

const now = (): number => Math.floor(performance.now())
const connectionOf = (client: Client): Connection => client as unknown as Connection

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString())
  } catch {
    return undefined
  }
}

export function defineRoom({ rooms, maxRooms, choose, log }: RoomContext): new () => Room {
  return class TetrisRoom extends Room {
    override maxClients: number = ROOM_LIMITS.members
    /** By session, which lasts through a reconnection. */
    readonly #members = new Map<string, number>()
    readonly #awaited = new Map<number, Deferred<Client>>()
    readonly #referee: Referee = createReferee({
      choose,
      createSeed: () => randomInt(2 ** 32),
      send: (members, update) => this.#send(members, update),
      hangUp: (member, reason) => this.#hangUp(member, reason),
      close: (reason) => {
        this.#log(`closing: ${reason}`)
        void this.disconnect()
      },
    })

    override onCreate(): void {
      // Nothing here uses Colyseus's shared state, so nothing needs its timer.
      this.patchRate = 0
      if (rooms.size >= maxRooms) {
        this.autoDispose = false
        throw new ServerError(503, 'busy' satisfies Refusal)
      }
      this.roomId = createRoomCode()
      this.listing.private = true
      rooms.add(this)
      this.setSimulationInterval(() => this.#guarded(() => this.#tick()), TICK_MS)
      this.#log('opened')
    }

    override onJoin(client: Client, { name }: { name: string }): void {
      this.#members.set(client.sessionId, this.#referee.join(name, now()))
    }

    override async onLeave(client: Client, consented: boolean): Promise<void> {
      const member = this.#members.get(client.sessionId)
      if (member === undefined) return
      if (!consented && (await this.#awaitReturn(client, member))) return
      this.#members.delete(client.sessionId)
      this.#referee.leave(member)
    }

    override onBeforeShutdown(): void {
      this.#referee.drain()
    }

    override onDispose(): void {
      rooms.delete(this)
      this.#log('closed')
    }

    /** A client often learns of a dead line before the server does. Its next try then succeeds. */
    override checkReconnectionToken(token: string): string {
      const stale = this.clients.find((client) => client.reconnectionToken === token)
      if (stale) connectionOf(stale).ref.terminate()
      return super.checkReconnectionToken(token)
    }

    /** Only the two frames without content go to Colyseus, whose decoder trusts stated lengths. */
    protected override _onMessage(...[client, frame]: Parameters<Room['_onMessage']>): void {
      const member = this.#members.get(client.sessionId)
      if (member === undefined) return
      const joins = frame[0] === Protocol.JOIN_ROOM && client.state === ClientState.JOINING
      if (joins || frame[0] === Protocol.LEAVE_ROOM) return super._onMessage(client, frame)
      const isMessage = frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === MESSAGE
      const data = isMessage ? parseJson(frame.subarray(2)) : undefined
      this.#guarded(() => this.#referee.receive(member, data, now()))
    }

    async #awaitReturn(client: Client, member: number): Promise<boolean> {
      this.#referee.drop(member)
      const reconnection = this.allowReconnection(client, ROOM_LIMITS.reconnectMs / 1000)
      this.#awaited.set(member, reconnection)
      try {
        await reconnection
        return this.#referee.rejoin(member)
      } catch {
        return false
      } finally {
        this.#awaited.delete(member)
      }
    }

    #tick(): void {
      this.#referee.tick(now())
      for (const { ref, _enqueuedMessages: held = [] } of this.clients.map(connectionOf)) {
        if (ref.bufferedAmount > BACKLOG_BYTES || held.length > BACKLOG_MESSAGES) ref.terminate()
      }
    }

    #send(members: readonly number[], update: Update): void {
      const except = this.clients.filter(
        ({ sessionId }) => !members.includes(this.#members.get(sessionId)!),
      )
      this.broadcast(MESSAGE, update, { except })
    }

    #hangUp(member: number, reason: Refusal): void {
      this.#log(`member ${member} dismissed: ${reason}`)
      this.#awaited.get(member)?.reject(reason)
      const client = this.clients.find(({ sessionId }) => this.#members.get(sessionId) === member)
      if (!client) return
      this.#members.delete(client.sessionId)
      client.leave(Protocol.WS_CLOSE_CONSENTED)
    }

    /** A fault of ours ends one room, and not the process. */
    #guarded(work: () => void): void {
      try {
        work()
      } catch (error) {
        this.#log(`failed: ${error instanceof Error ? error.stack : String(error)}`)
        void this.disconnect()
      }
    }

    /** With only the start of the code, so that a log lets nobody in. */
    #log(line: string): void {
      log(`room ${this.roomId.slice(0, 4)} ${line}`)
    }
  }
}
