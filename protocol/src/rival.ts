// Somebody else's field. Their steps arrive in bursts, and are shown a moment late at the pace at
// which they were made. Nothing is guessed, so nothing shown is ever taken back.
import type { GameState } from '@tetris/engine'
import type { SeatUpdate } from './round-messages.js'
import { msOf, type Step } from './steps.js'
import { advanceTrack, playStep, type GameListener, type Track } from './track.js'

/** How far the picture trails a steady stream. Further behind it hurries, and closer it slows. */
const TRAIL_MS = 120
/** A gap longer than this is jumped, without its sounds and effects. */
const LONGEST_CATCH_UP_MS = 3000

export interface Rival {
  readonly game: () => GameState
  /** How far their play has been told. */
  readonly knownMs: () => number
  readonly receive: (update: SeatUpdate) => void
  /** Shows what is due after this much more real time. `Infinity` shows all that is known. */
  readonly show: (elapsedMs: number) => void
}

export function createRival(first: Track, listener: GameListener): Rival {
  let track = first
  let unseen: Step[] = []
  let knownMs = first.ms

  function playTo(ms: number, onGame?: GameListener): void {
    const later = unseen.findIndex((step) => msOf(step) > ms)
    const due = unseen.splice(0, later < 0 ? unseen.length : later)
    for (const step of due) track = playStep(track, step, onGame)
    track = advanceTrack(track, ms, onGame)
  }

  return {
    game: () => track.game,
    knownMs: () => knownMs,
    receive([, ms, steps]) {
      unseen = unseen.concat(steps)
      knownMs = ms
    },
    show(elapsedMs) {
      if (knownMs - track.ms > LONGEST_CATCH_UP_MS) {
        playTo(knownMs - TRAIL_MS)
        listener({ ...track.game, events: [] })
      }
      const share = Math.min(1, elapsedMs / TRAIL_MS)
      playTo(track.ms + Math.ceil((knownMs - track.ms) * share), listener)
    },
  }
}
