// A member's side of a room, with no socket and no timer: it is handed messages and the time.
import type { Action, GameState } from '@tetris/engine'
import type { ClientMessage, Update } from './messages.js'
import type { RoomView } from './room-view.js'
import { BATCH_MS, QUIET_MS } from './prediction.js'
import { createRoundClient, type RoundClient } from './round-client.js'

export interface RoomClientOptions {
  readonly send: (message: ClientMessage) => void
  /** Hears of each new state of each field, once the round has begun. */
  readonly onGame?: (seat: number, game: GameState) => void
  /** `setTimeout`. Without it, keys wait for the first `advance` after their time is up. */
  readonly setTimer?: (work: () => void, ms: number) => unknown
}

/** Each `localNow` is in milliseconds on any steady clock of the client's. */
export interface RoomClient {
  readonly you: () => number
  readonly room: () => RoomView | null
  /** The round under way, or else the latest that this client saw. */
  readonly round: () => RoundClient | null
  /** Those of the latest match, once it has ended and all have arrived. */
  readonly records: () => readonly string[] | null
  readonly serverNow: (localNow: number) => number
  /** The time in the round: negative during the countdown. */
  readonly roundMs: (localNow: number) => number
  /** Whether the server has stopped speaking, or stopped confirming the player's moves. */
  readonly isQuiet: (localNow: number) => boolean
  readonly receive: (update: Update, localNow: number) => void
  /** Moves the fields on, and reports to the server. Call it every frame or so. */
  readonly advance: (localNow: number) => void
  readonly act: (action: Action, localNow: number) => void
  /** No keys are taken, and nothing is reported, until the server has told everything again. */
  readonly disconnect: () => void
}

export function createRoomClient(options: RoomClientOptions): RoomClient {
  const { send, onGame = () => {}, setTimer } = options
  let you = -1
  let room: RoomView | null = null
  let round: RoundClient | null = null
  let isConnected = false
  let isBatching = false
  let heardAt = -Infinity
  let handling: Action | null = null
  /** The match whose records were asked for, and those that have come. */
  let asked: { readonly match: number; readonly records: string[] } | null = null
  /**
   * The server's clock less ours, by the fastest message of the round. So ours runs behind the
   * server's by the shortest delay, and never ahead.
   */
  let clockOffset = -Infinity

  const serverNow = (localNow: number): number => Math.floor(localNow + clockOffset)
  const roundMs = (localNow: number): number =>
    round ? serverNow(localNow) - round.start.startsAt : -Infinity
  const isSilent = (localNow: number): boolean => !isConnected || localNow - heardAt > QUIET_MS

  function records(): readonly string[] | null {
    const { id, ending } = room?.match ?? {}
    return asked && asked.match === id && asked.records.length === ending?.records
      ? asked.records
      : null
  }

  function welcome(id: number): void {
    if (id !== you) round = null
    you = id
    isConnected = true
    if (!records()) asked = null
  }

  function askForRecords(): void {
    const match = room?.match
    if (!match?.ending || asked?.match === match.id) return
    asked = { match: match.id, records: [] }
    send({ type: 'records' })
  }

  function report(localNow: number, isBatchOver = false): void {
    const own = round?.own()
    if (!isConnected || !round || !own || round.outcome() || roundMs(localNow) < 0) return
    for (const made of own.takeReports(isBatchOver)) send([round.start.id, ...made])
    if (isBatching || !own.hasUnsent()) return
    isBatching = true
    setTimer?.(() => {
      isBatching = false
      report(localNow, true)
    }, BATCH_MS)
  }

  return {
    you: () => you,
    room: () => room,
    round: () => round,
    records,
    serverNow,
    roundMs,
    isQuiet: (localNow) => isSilent(localNow) || round?.own()?.isWaiting() === true,
    receive(update, localNow) {
      heardAt = localNow
      if (update.you !== undefined) welcome(update.you)
      room = update.room ?? room
      if (update.round && update.round.id !== round?.start.id) {
        round = createRoundClient(update.round, you, onGame, () => handling)
        clockOffset = -Infinity
      }
      clockOffset = Math.max(clockOffset, update.now - localNow)
      round?.receive(update, roundMs(localNow))
      if (update.record) asked?.records.push(update.record)
      askForRecords()
    },
    advance(localNow) {
      round?.advance(roundMs(localNow))
      // A round that begins in a silence takes no keys either.
      if (isSilent(localNow)) round?.own()?.disconnect()
      report(localNow)
    },
    act(action, localNow) {
      if (action.type === 'setHandling') handling = action
      if (isSilent(localNow)) round?.own()?.disconnect()
      round?.act(action, roundMs(localNow))
      report(localNow)
    },
    disconnect() {
      isConnected = false
    },
  }
}
