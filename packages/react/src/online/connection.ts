// The connection to a room: gets in, notices when it goes dead, and gets back in.
import type { Client, Room } from 'colyseus.js'
import { protocolVersion, ROOM_LIMITS } from '#protocol'
import type { ClientMessage, Greeting, Refusal, RoomView, Update } from '#protocol'

const ROOM_TYPE = 'tetris'
const MESSAGE = 0
/** The server speaks twice a second, so after this many seconds of silence a new socket is tried. */
const SILENT_SECONDS = 3
const ENTRY_MS = 10_000
/** A try to come back that has had no answer by then stays open, but is no longer waited for. */
const TRY_MS = 3000
const FIRST_RETRY_MS = 250
const SLOWEST_RETRY_MS = 2000
/** A stranger's room may go to somebody else on the way, and then another is asked for. */
const PAIRING_TRIES = 5

export type Problem = Refusal | 'unreachable' | 'lost'

export interface Request extends Pick<Greeting, 'intent' | 'name'> {
  /** Without one, a room is made or a stranger's is found. */
  readonly code?: string
}

export interface Entrance extends Request, Pick<Greeting, 'ticket'> {
  /** Whether the place is known to be theirs, and so worth trying for again and again. */
  readonly isReturn?: boolean
}

export interface Endpoint {
  readonly server: string
  readonly browser: string
  /** Asked at each try, since a site may renew it. */
  readonly token: () => string | undefined
}

export interface ConnectionEvents {
  /** The room has given a place. Its first update follows at once. */
  readonly onOpen: (code: string, room: RoomView) => void
  readonly onUpdate: (update: Update) => void
  /** The connection is down, and is being tried again. */
  readonly onDrop: () => void
  /** The last event. */
  readonly onEnd: (problem: Problem) => void
}

export interface Connection {
  /** Does nothing while the connection is down. */
  readonly send: (message: ClientMessage) => void
  /** The room keeps the place, unless it was sent `leave`. No event follows. */
  readonly close: () => void
}

const REFUSALS_ON_JOINING: readonly Refusal[] = [
  'unknown',
  'version',
  'busy',
  'origin',
  'name',
  'denied',
  'closing',
  'misuse',
]

function problemOf(error: unknown): Problem {
  const { message } = Object(error) as Error
  return REFUSALS_ON_JOINING.find((refusal) => refusal === message) ?? 'unreachable'
}

const after = <Value>(ms: number, value: Value): Promise<Value> =>
  new Promise((resolve) => setTimeout(resolve, ms, value))

/** The client library is larger than the game, so it is fetched only when somebody connects. */
async function loadClient(server: string): Promise<Client> {
  const colyseus = await import('colyseus.js')
  return new colyseus.Client(new URL(server, location.href).href)
}

function hangUp(room: Room): void {
  room.removeAllListeners()
  room.onMessage(MESSAGE, () => {})
  if (room.connection.isOpen) void room.leave(false)
}

export function connect(to: Endpoint, entrance: Entrance, events: ConnectionEvents): Connection {
  /** The socket on which the room has given a place. */
  let open: { readonly room: Room; readonly attempt: number } | null = null
  let client: Client | undefined
  let isOver = false
  let lastAttempt = 0
  let silentSeconds = 0
  /** Grows whenever a socket opens, which calls off the tries that are under way. */
  let openings = 0
  /** The player's name, while they wait in a room for a stranger. */
  let seeker: string | undefined

  // Counting beats, and not time, spares a page that was itself frozen.
  const watchdog = setInterval(() => open && ++silentSeconds > SILENT_SECONDS && drop(), 1000)

  function letGo(): void {
    if (open) hangUp(open.room)
    open = null
  }

  function close(): void {
    isOver = true
    clearInterval(watchdog)
    letGo()
  }

  function end(problem: Problem): void {
    if (isOver) return
    close()
    events.onEnd(problem)
  }

  function drop(): void {
    const code = open!.room.roomId
    letGo()
    events.onDrop()
    void comeBack(code)
  }

  function hear(update: Update, attempt: number): void {
    silentSeconds = 0
    const { farewell, room } = update
    if (room) seeker = room.kind === 'quick' && !room.match ? room.members[0]?.name : undefined
    if (!farewell) return events.onUpdate(update)
    // Another try of this very page's has taken over.
    if (farewell === 'replaced' && attempt < lastAttempt) return drop()
    if (farewell !== 'unknown' || seeker === undefined) return end(farewell)
    // The room has given way to one in which another stranger waits.
    letGo()
    void enter({ intent: 'pair', name: seeker })
  }

  /** Settles with the room's first word: `null` for a place. */
  function awaitWelcome(room: Room, attempt: number): Promise<Problem | null> {
    return new Promise((resolve) => {
      room.onLeave(() => (open?.room === room ? drop() : resolve('unreachable')))
      room.onMessage(MESSAGE, (bytes: Uint8Array) => {
        const update = JSON.parse(new TextDecoder().decode(bytes)) as Update
        if (open?.room === room) return hear(update, attempt)
        resolve(update.farewell ?? null)
        if (update.farewell || isOver || (open && open.attempt > attempt)) return hangUp(room)
        letGo()
        open = { room, attempt }
        openings++
        events.onOpen(room.roomId, update.room!)
        hear(update, attempt)
      })
    })
  }

  async function join({ intent, code, name }: Request): Promise<Problem | null> {
    client ??= await loadClient(to.server)
    if (isOver) return null
    const attempt = (lastAttempt = Math.max(lastAttempt + 1, Date.now()))
    const secrets = { ticket: entrance.ticket, browser: to.browser, token: to.token() }
    const greeting: Greeting = { version: protocolVersion(), name, intent, attempt, ...secrets }
    const room = await (code ? client.joinById(code, greeting) : client.create(ROOM_TYPE, greeting))
    return awaitWelcome(room, attempt)
  }

  function tryFor(ms: number, request: Request): Promise<Problem | null> {
    return Promise.race([join(request).catch(problemOf), after(ms, 'unreachable' as const)])
  }

  async function comeBack(code: string): Promise<void> {
    const deadline = Date.now() + ROOM_LIMITS.awayMs
    const before = openings
    const isMoot = (): boolean => isOver || openings !== before
    for (let waitMs = FIRST_RETRY_MS; !isMoot(); waitMs = Math.min(2 * waitMs, SLOWEST_RETRY_MS)) {
      const problem = await tryFor(TRY_MS, { intent: 'resume', code })
      if (problem === null || isMoot()) return
      if (problem !== 'busy' && problem !== 'unreachable') return end(problem)
      if (Date.now() > deadline) return end('lost')
      await after(waitMs, null)
    }
  }

  async function enter(request: Request, tries = 1): Promise<void> {
    const problem = await tryFor(ENTRY_MS, request)
    const isTaken = request.intent === 'pair' && (problem === 'full' || problem === 'unknown')
    if (isTaken && tries < PAIRING_TRIES) await enter(request, tries + 1)
    else if (problem) end(problem)
  }

  // StrictMode's trial mount is over by then.
  queueMicrotask(
    () => void (isOver || (entrance.isReturn ? comeBack(entrance.code!) : enter(entrance))),
  )

  return {
    send(message) {
      if (!open?.room.connection.isOpen) return
      open.room.sendBytes(MESSAGE, new TextEncoder().encode(JSON.stringify(message)))
    },
    close,
  }
}
