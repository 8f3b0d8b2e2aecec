// Carries a plan out in real time. It makes no choices.
import { atThisInstant, type GameSource } from '../store/source.js'
import type { Plan } from './chooser.js'
import { finishFor, gapFor, strokesFor, type Stroke } from './strokes.js'

/** One piece's share of the bot's time. */
export interface Turn {
  /** When the piece is to be dropped, by `performance.now()`. */
  readonly dropAt: number
  /** Aborted once the piece has locked, or the game has stopped or changed. */
  readonly signal: AbortSignal
  /** Called if the piece can no longer reach its target. */
  readonly onMissed: () => void
}

/** Spreads the strokes over the time that is left, and then drops the piece. */
export function perform(store: GameSource, plan: Plan, { dropAt, signal, onMissed }: Turn): void {
  const { game } = store.getState()
  const strokes = strokesFor(game, plan)
  if (!strokes) return onMissed()
  const msLeft = Math.max(0, dropAt - performance.now())
  const gapMs = gapFor(game, strokes, plan.target, msLeft / (strokes.length + 1))

  // Catching up with the clock may end the turn, so the signal is read after it.
  function press(stroke: Stroke): void {
    const act = atThisInstant(store)
    if (!signal.aborted) stroke.forEach(act)
  }

  function drop(): void {
    const act = atThisInstant(store)
    if (signal.aborted) return
    const finish = finishFor(store.getState().game, plan.target)
    if (finish) act(finish)
    else onMissed()
  }

  const timers = [
    ...(gapMs > 0 ? strokes : []).map((stroke, index) =>
      setTimeout(() => press(stroke), (index + 1) * gapMs),
    ),
    setTimeout(drop, msLeft),
  ]
  signal.addEventListener('abort', () => timers.forEach(clearTimeout))
  if (gapMs === 0) press(strokes.flat())
}
