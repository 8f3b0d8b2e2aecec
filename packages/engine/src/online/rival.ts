// Somebody else's field. Their steps arrive in bursts, and are shown a moment late at the pace at
// which they were made. Nothing is guessed, so nothing shown is ever taken back.
import type { GameState } from '../game/state.js'
import type { SeatUpdate } from './protocol.js'
import type { Step } from './steps.js'
import { advanceTrack, playStep, startTrack, type GameListener } from './track.js'

/** How far the picture trails a steady stream. Further behind it hurries, and closer it slows. */
const TRAIL_MS = 120
/** A gap longer than this is jumped, without its sounds and effects. */
const LONGEST_CATCH_UP_MS = 3000

export interface Rival {
  readonly game: () => GameState
  readonly receive: (update: SeatUpdate) => void
  /** Shows what is due after this much more real time. `Infinity` shows all that is known. */
  readonly show: (elapsedMs: number) => void
}

export function createRival(waiting: GameState, listener: GameListener): Rival {
  let track = startTrack(waiting)
  let unseen: Step[] = []
  let knownMs = 0

  function playTo(ms: number, onGame?: GameListener): void {
    const later = unseen.findIndex((step) => step[0] > ms)
    const due = unseen.splice(0, later < 0 ? unseen.length : later)
    for (const step of due) track = playStep(track, step, onGame)
    track = advanceTrack(track, ms, onGame)
  }

  return {
    game: () => track.game,
    receive([, ms, steps]) {
      unseen = unseen.concat(steps)
      knownMs = ms
    },
    show(elapsedMs) {
      if (knownMs - track.ms > LONGEST_CATCH_UP_MS) playTo(knownMs - TRAIL_MS)
      const share = Math.min(1, elapsedMs / TRAIL_MS)
      playTo(track.ms + Math.ceil((knownMs - track.ms) * share), listener)
    },
  }
}
