import { movesTo, msUntilChange, TetrisError } from '@tetris/engine'
import type { Action, GameState, Placement } from '@tetris/engine'
import { chooseMove, type BotOptions } from '@tetris/engine/bot'
import { onEvents, type GameSource } from '../store/store.js'

/** A piece's moves are spread over this many beats, of which the last locks it. */
const BEATS = 6

export interface BotSettings extends BotOptions {
  readonly piecesPerSecond: number
}

/** Null where gravity has taken the piece past its target. */
function routeTo(game: GameState, target: Placement): Action[] | null {
  try {
    return movesTo(game, target)
  } catch (error) {
    if (error instanceof TetrisError && error.code === 'unreachable-placement') return null
    throw error
  }
}

/** The bot may not hurry the clock, so it stops where a route waits for gravity. */
function beforeWaiting(route: Action[]): Action[] {
  const wait = route.findIndex((move) => move.type === 'tick')
  return wait < 0 ? route : route.slice(0, wait)
}

/** Plays a game with visible moves whenever it is playing, until the returned function is called. */
export function attachBot(store: GameSource, settings: () => BotSettings): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  // A time stamp of 0 lets no time pass, so that a plan stays true while it is carried out.
  const act = (action: Action): void => store.getState().dispatch(action, 0)

  function beatAt(due: number, target: Placement, beatMs: number, beatsLeft: number): void {
    const own = setTimeout(() => {
      store.getState().dispatch({ type: 'tick', ms: 0 })
      // Catching up with the clock may have brought a new piece, and with it a new plan.
      const { game } = store.getState()
      if (timer !== own) return
      const route = routeTo(game, target)
      if (!route) return plan()
      const drop = route.at(-1)?.type === 'hardDrop' ? route.pop() : undefined
      const moves = beforeWaiting(route)
      moves.slice(0, Math.ceil(moves.length / Math.max(1, beatsLeft))).forEach(act)
      if (beatsLeft > 0) beatAt(due + beatMs, target, beatMs, beatsLeft - 1)
      else act(drop && moves === route ? drop : { type: 'place', placement: target })
    }, due - performance.now())
    timer = own
  }

  function stop(): void {
    clearTimeout(timer)
    timer = undefined
  }

  function plan(): void {
    stop()
    const { game } = store.getState()
    const { piecesPerSecond, ...options } = settings()
    const [first] = chooseMove(game, options)
    // A hold, or the end of an entry delay, brings a spawn and so another plan.
    if (first?.type === 'hold') act(first)
    if (first?.type !== 'place') return
    const beatMs = 1000 / piecesPerSecond / BEATS
    if (msUntilChange(game) < 2 * beatMs) {
      // Gravity would outrun the beats, so all the steering happens now.
      const route = movesTo(game, first.placement)
      const steering = route.findLastIndex(({ type }) => /^(move|rotate)/.test(type)) + 1
      beforeWaiting(route.slice(0, steering)).forEach(act)
    }
    beatAt(performance.now() + beatMs, first.placement, beatMs, BEATS - 1)
  }

  const unsubscribe = onEvents(store, (events, { status }) => {
    if (status !== 'playing') stop()
    else if (events.some(({ type }) => type === 'spawn' || type === 'resume')) plan()
    else if (events.some(({ type }) => type === 'lock')) stop()
  })
  plan()
  return () => {
    unsubscribe()
    stop()
  }
}
