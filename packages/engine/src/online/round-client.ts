// A round as one member of the room sees it.
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { gameStats } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import type { Replay } from '../replay/recorder.js'
import { createPrediction, type Report } from './prediction.js'
import type { Outcome, RoundStart, RoundUpdate } from './protocol.js'
import { createRival, type Rival } from './rival.js'
import { actionOf, type Step } from './steps.js'
import { waitingGame } from './track.js'

/** Later than this, the page was not there for the start, and catches up in silence. */
const LATE_START_MS = 500

export interface RoundClient {
  readonly start: RoundStart
  /** `null` for a watcher. */
  readonly ownSeat: number | null
  readonly outcome: () => Outcome | null
  /** What each seat shows. */
  readonly games: () => GameState[]
  /** One for each seat, once there is an outcome. */
  readonly replays: () => Replay[]
  readonly receive: (update: RoundUpdate) => void
  /** Prepares to be told the round again from its beginning. */
  readonly reconnect: () => void
  /** Moves every field on to `ms`, which is negative during the countdown. */
  readonly advance: (ms: number) => void
  readonly act: (action: Action, ms: number) => void
  readonly takeReports: () => Report[]
}

/** @param openingAction What the player does first in every round: sets their handling. */
export function createRoundClient(
  start: RoundStart,
  you: number,
  onGame: (seat: number, game: GameState) => void,
  openingAction: () => Action | null,
): RoundClient {
  const waiting = waitingGame(start)
  const ownSeat = start.players.findIndex(({ id }) => id === you)
  let begun = false
  let shownMs = 0
  let outcome: Outcome | null = null
  const listenerOf = (seat: number) => (game: GameState) => begun && onGame(seat, game)
  const createRivals = (): (Rival | null)[] =>
    start.players.map((_, seat) =>
      seat === ownSeat ? null : createRival(waiting, listenerOf(seat)),
    )
  const own = ownSeat < 0 ? null : createPrediction(waiting, listenerOf(ownSeat))
  let rivals = createRivals()
  let logs = start.players.map((): Step[] => [])
  const games = (): GameState[] => rivals.map((rival) => (begun ? (rival ?? own!).game() : waiting))

  function begin(ms: number): void {
    if (ms > LATE_START_MS) own?.advance(ms)
    own?.releaseKeys()
    const opening = openingAction()
    if (opening) own?.act(opening)
    begun = true
    games().forEach((game, seat) => onGame(seat, game))
  }

  return {
    start,
    ownSeat: own ? ownSeat : null,
    outcome: () => outcome,
    games,
    replays: () =>
      games().map((game, seat) => ({
        start: waiting,
        inputs: logs[seat]!.map((step) => ({ ms: step[0], action: actionOf(step) })),
        endMs: gameStats(game).timeMs,
      })),
    receive({ seats = [], attacks = [], outcome: decided }) {
      for (const update of seats) {
        const [seat, , steps] = update
        for (const step of steps) logs[seat]!.push(step)
        ;(rivals[seat] ?? own!).receive(update)
      }
      for (const [, to, rows] of attacks) if (to === ownSeat) own!.expect(rows)
      if (!decided) return
      outcome = decided
      for (const rival of rivals) rival?.show(Infinity)
      own?.settle()
      begun = true
      games().forEach((game, seat) => onGame(seat, reduce(game, { type: 'tick', ms: 0 })))
    },
    reconnect() {
      own?.reconnect()
      rivals = createRivals()
      logs = logs.map(() => [])
      shownMs = -Infinity
    },
    advance(ms) {
      if (outcome || ms < 0) return
      // Time stays at 0 for this call, so that keys held through the countdown can be pressed.
      if (!begun) return begin(ms)
      own?.advance(ms)
      if (ms > shownMs) for (const rival of rivals) rival?.show(ms - shownMs)
      shownMs = Math.max(shownMs, ms)
    },
    act(action, ms) {
      if (!begun || outcome) return
      const isCharge = action.type === 'press' && action.heldMs !== undefined
      if (!isCharge) own?.advance(ms)
      own?.act(action)
    },
    takeReports: () => (begun && !outcome && own ? own.takeReports() : []),
  }
}
