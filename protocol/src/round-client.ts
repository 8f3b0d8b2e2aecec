// A round as one member of the room sees it. Each `ms` is the client's time in the round, which is
// negative during the countdown.
import type { Action, GameState } from '@tetris/engine'
import type { Outcome, RoundStart, RoundUpdate, SeatSnapshot } from './round-messages.js'
import { createPrediction, MOST_UNCONFIRMED_MS, type Prediction } from './prediction.js'
import { createRival, type Rival } from './rival.js'
import { trackFrom, waitingGame, withoutEvents } from './track.js'

/** Later than this, the page was not there for the start, and catches up in silence. */
const LATE_START_MS = 500

export interface RoundClient {
  readonly start: RoundStart
  /** `null` for a watcher, and so is `own`. */
  readonly ownSeat: number | null
  readonly own: () => Prediction | null
  readonly outcome: () => Outcome | null
  /** What each seat shows. */
  readonly games: () => GameState[]
  /** Whether a rival who still stands has not been heard from for a while. */
  readonly isStalled: (seat: number, ms: number) => boolean
  /** The first update must have snapshots. */
  readonly receive: (update: RoundUpdate, ms: number) => void
  readonly advance: (ms: number) => void
  readonly act: (action: Action, ms: number) => void
}

export function createRoundClient(
  start: RoundStart,
  you: number,
  onGame: (seat: number, game: GameState) => void,
  wantedHandling: () => Action | null,
): RoundClient {
  const waiting = start.seats.map((_, seat) => waitingGame(start, seat))
  const ownSeat = start.seats.findIndex(({ member, isVacant }) => member === you && !isVacant)
  const rivals = new Map<number, Rival>()
  let own: Prediction | null = null
  let pieces: string[] = []
  let hasBegun = false
  let shownMs = 0
  let outcome: Outcome | null = null

  const games = (): GameState[] =>
    hasBegun ? waiting.map((_, seat) => (rivals.get(seat) ?? own!).game()) : waiting
  const showAll = (): void => games().forEach((game, seat) => onGame(seat, withoutEvents(game)))

  function restore(snapshot: SeatSnapshot, seat: number, ms: number): void {
    const track = trackFrom(snapshot, waiting[seat]!, (from, to) => pieces.slice(from, to))
    const listener = (game: GameState): void => {
      if (hasBegun) onGame(seat, game)
    }
    if (seat !== ownSeat) return void rivals.set(seat, createRival(track, listener))
    own ??= createPrediction(track, listener, wantedHandling)
    own.restore(track, snapshot.epoch, snapshot.taken, ms)
  }

  function begin(ms: number): void {
    own?.begin(ms)
    if (ms > LATE_START_MS) own?.advance(ms)
    hasBegun = true
    if (ms > LATE_START_MS) return showAll()
    games().forEach((game, seat) => onGame(seat, { ...game, events: [{ type: 'start' }] }))
  }

  function finish(decided: Outcome): void {
    outcome = decided
    for (const rival of rivals.values()) rival.show(Infinity)
    own?.settle()
    hasBegun = true
    showAll()
  }

  return {
    start,
    ownSeat: ownSeat < 0 ? null : ownSeat,
    own: () => own,
    outcome: () => outcome,
    games,
    isStalled(seat, ms) {
      const rival = rivals.get(seat)
      const isStanding = !outcome && rival?.game().status === 'playing'
      return isStanding && ms - rival.knownMs() > MOST_UNCONFIRMED_MS
    },
    receive(update, ms) {
      if (update.snapshots) pieces = [...start.queue]
      for (const piece of update.pieces ?? []) pieces.push(piece)
      update.snapshots?.forEach((snapshot, seat) => restore(snapshot, seat, ms))
      if (update.snapshots && hasBegun) showAll()
      for (const news of update.seats ?? []) (rivals.get(news[0]) ?? own!).receive(news, ms)
      for (const batch of update.garbage ?? []) own?.expect(batch)
      if (update.outcome) finish(update.outcome)
    },
    advance(ms) {
      if (outcome || ms < 0) return
      // Time stays at 0 for this call, so that keys held through the countdown can be pressed.
      if (!hasBegun) return begin(ms)
      own?.advance(ms)
      if (ms > shownMs) for (const rival of rivals.values()) rival.show(ms - shownMs)
      shownMs = Math.max(shownMs, ms)
    },
    act(action, ms) {
      if (!hasBegun || outcome) return
      const isCharge = action.type === 'press' && action.heldMs !== undefined
      if (!isCharge || ms > LATE_START_MS) own?.advance(ms)
      own?.act(action)
    },
  }
}
