// A member's side of a room, with no socket and no timer: it is handed messages and the time.
import type { Action } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import type { Play, RoomView, RoundStart, Update } from './protocol.js'
import { createRoundClient, type RoundClient } from './round-client.js'

export interface RoomClientOptions {
  readonly send: (play: Play) => void
  /** Hears of each new state of each field, once the round has begun. */
  readonly onGame?: (seat: number, game: GameState) => void
}

/** Each `localNow` is in milliseconds on any steady clock of the client's. */
export interface RoomClient {
  readonly you: () => number
  readonly room: () => RoomView | null
  /** The round under way, or else the latest. */
  readonly round: () => RoundClient | null
  /** The time in the round: negative during the countdown. */
  readonly roundMs: (localNow: number) => number
  readonly receive: (update: Update, localNow: number) => void
  /** Moves the fields on, and reports to the server. Call it every frame or so. */
  readonly advance: (localNow: number) => void
  readonly act: (action: Action, localNow: number) => void
  /** Play goes on, but is not reported until the server has told everything again. */
  readonly disconnect: () => void
}

export function createRoomClient({ send, onGame = () => {} }: RoomClientOptions): RoomClient {
  let you = -1
  let room: RoomView | null = null
  let round: RoundClient | null = null
  let connected = false
  let handling: Action | null = null
  /**
   * The server's clock less ours, by the fastest message of the round. So ours runs behind the
   * server's by the shortest delay, and never ahead.
   */
  let clockOffset = -Infinity

  const roundMs = (localNow: number): number =>
    round ? Math.floor(localNow + clockOffset - round.start.startsAt) : -Infinity

  function enter(start: RoundStart): void {
    if (round?.start.id === start.id) return round.reconnect()
    round = createRoundClient(start, you, onGame, () => handling)
    clockOffset = -Infinity
  }

  function report(): void {
    if (!connected || !round) return
    for (const made of round.takeReports()) send({ type: 'play', round: round.start.id, ...made })
  }

  return {
    you: () => you,
    room: () => room,
    round: () => round,
    roundMs,
    receive(update, localNow) {
      if (update.you !== undefined) {
        if (update.you !== you) round = null
        you = update.you
        connected = true
      }
      room = update.room ?? room
      if (update.round) enter(update.round)
      clockOffset = Math.max(clockOffset, update.now - localNow)
      round?.receive(update)
    },
    advance(localNow) {
      round?.advance(roundMs(localNow))
      report()
    },
    act(action, localNow) {
      if (action.type === 'setHandling') handling = action
      round?.act(action, roundMs(localNow))
      report()
    },
    disconnect() {
      connected = false
    },
  }
}
