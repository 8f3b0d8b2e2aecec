// The line to a room: gets in, notices when it goes dead, and gets back in.
import { protocolVersion, ROOM_LIMITS } from '@tetris/engine/online'
import type { ClientMessage, Refusal, Update } from '@tetris/engine/online'
import type { Client, Room } from 'colyseus.js'

const ROOM_TYPE = 'tetris'
const MESSAGE = 0
/** The server speaks twice a second, so this many seconds of silence mean a dead line. */
const SILENT_SECONDS = 4
const ENTRY_MS = 10_000
/** A try that has had no answer by then stays open, but is no longer waited for. */
const TRY_MS = 4000
const RETRY_MS = 500
/** A ticket is refused until the server has seen the old line close, which the first try causes. */
const EXPIRED_TRIES = 3

export type Problem = Refusal | 'unreachable' | 'lost'

/** A new room, a room by its code, or the place that a ticket holds. */
export type Entrance =
  { readonly name: string; readonly code?: string } | { readonly ticket: string }

export interface ConnectionEvents {
  readonly onOpen: (code: string, ticket: string) => void
  readonly onUpdate: (update: Update) => void
  /** The line is down, and is being tried again. */
  readonly onDrop: () => void
  /** The last event. */
  readonly onEnd: (problem: Problem) => void
}

export interface Connection {
  /** Does nothing while the line is down. */
  readonly send: (message: ClientMessage) => void
  /** Gives up the place in the room. No event follows. */
  readonly leave: () => void
}

export type Connect = (entrance: Entrance, events: ConnectionEvents) => Connection

const REFUSALS: readonly Refusal[] = [
  'unknown',
  'full',
  'version',
  'busy',
  'origin',
  'expired',
  'closing',
  'misuse',
]

function problemOf(error: unknown): Problem {
  return REFUSALS.find((refusal) => refusal === (error as Error | null)?.message) ?? 'unreachable'
}

const after = <Value>(ms: number, value: Value): Promise<Value> =>
  new Promise((resolve) => setTimeout(resolve, ms, value))

/** The client library is larger than the game, so it is fetched only when somebody connects. */
async function loadClient(server: string): Promise<Client> {
  const colyseus = await import('colyseus.js')
  return new colyseus.Client(new URL(server, location.href).href)
}

export function connect(server: string, entrance: Entrance, events: ConnectionEvents): Connection {
  let room: Room | null = null
  let isOver = false
  let watchdog: ReturnType<typeof setInterval> | undefined

  function letGo(consented: boolean): void {
    clearInterval(watchdog)
    room?.removeAllListeners()
    room?.onMessage(MESSAGE, () => {})
    if (room?.connection.isOpen) void room.leave(consented)
    room = null
  }

  function end(problem: Problem): void {
    if (isOver) return
    isOver = true
    letGo(false)
    events.onEnd(problem)
  }

  function adopt(joined: Room): void {
    if (isOver || room) return void joined.leave()
    room = joined
    let silentSeconds = 0
    function drop(): void {
      letGo(false)
      events.onDrop()
      void comeBack(joined.reconnectionToken)
    }
    // Counting beats, and not time, spares a page that was itself frozen.
    watchdog = setInterval(() => ++silentSeconds > SILENT_SECONDS && drop(), 1000)
    joined.onLeave(drop)
    joined.onMessage(MESSAGE, (update: Update) => {
      silentSeconds = 0
      if (update.farewell) end(update.farewell)
      else events.onUpdate(update)
    })
    events.onOpen(joined.roomId, joined.reconnectionToken)
  }

  /** `null` once it is in. */
  function attempt(ask: (client: Client) => Promise<Room>, ms: number): Promise<Problem | null> {
    const answer = loadClient(server)
      .then((client) => (isOver ? undefined : ask(client).then(adopt)))
      .then(() => null, problemOf)
    return Promise.race([answer, after(ms, 'unreachable' as const)])
  }

  async function comeBack(ticket: string): Promise<void> {
    const deadline = Date.now() + ROOM_LIMITS.reconnectMs
    for (let expired = 0; !isOver && !room;) {
      const problem = await attempt((client) => client.reconnect(ticket), TRY_MS)
      if (problem === null || room) return
      const mayPass =
        problem === 'expired' ? ++expired < EXPIRED_TRIES : /busy|unreachable/.test(problem)
      if (!mayPass) return end(problem)
      if (Date.now() > deadline) return end('lost')
      await after(RETRY_MS, null)
    }
  }

  async function enter(name: string, code?: string): Promise<void> {
    const greeting = { name, version: protocolVersion() }
    const problem = await attempt(
      (client) => (code ? client.joinById(code, greeting) : client.create(ROOM_TYPE, greeting)),
      ENTRY_MS,
    )
    if (problem) end(problem)
  }

  void ('ticket' in entrance ? comeBack(entrance.ticket) : enter(entrance.name, entrance.code))

  return {
    send(message) {
      if (!room?.connection.isOpen) return
      room.sendBytes(MESSAGE, new TextEncoder().encode(JSON.stringify(message)))
    },
    leave() {
      isOver = true
      letGo(true)
    },
  }
}
