// What every store of a game has in common, be it solo, one seat of a match, or a replay.
import { gameStats, type Action, type GameEvent, type GameState } from '@tetris/engine'
import type { StoreApi } from 'zustand/vanilla'
import { guarded } from './guarded.js'

/** What a store holds, and what `useTetris` selects from. */
export interface TetrisStoreState {
  readonly game: GameState
  /**
   * Reduces an action. One made inside a callback or listener is queued until that returns.
   *
   * @param timeStamp The `timeStamp` of the DOM event behind it, so that a slow frame does not
   * shift its timing. The present by default.
   */
  readonly dispatch: (action: Action, timeStamp?: number) => void
  /** The seconds left of a countdown, rounded up: 3, 2, 1. Undefined while none is running. */
  readonly countdown?: number
}

/** All that a component needs of a game. */
export type GameSource = StoreApi<TetrisStoreState>

/** Sets what differs, and tells no listener if nothing does. */
export function show(
  { getState, setState }: Pick<GameSource, 'getState' | 'setState'>,
  game: GameState,
  countdown: number | undefined,
): void {
  const shown = getState()
  if (countdown !== shown.countdown) setState({ game, countdown })
  else if (game !== shown.game) setState({ game })
}

/** Calls back for every action that caused events, since React may skip states. */
export function onEvents(
  store: GameSource,
  listener: (events: readonly GameEvent[], game: GameState) => void,
): () => void {
  return store.subscribe(({ game }, before) => {
    if (game !== before.game && game.events.length > 0) guarded(() => listener(game.events, game))
  })
}

/**
 * Brings the game up to the present, and returns a `dispatch` whose actions all happen at that
 * instant. No time passes between them, so a plan stays true while it is carried out.
 */
export function atThisInstant(store: GameSource): (action: Action) => void {
  const { dispatch } = store.getState()
  const instant = performance.now()
  dispatch({ type: 'tick', ms: 0 }, instant)
  return (action) => dispatch(action, instant)
}

/** Waking on each whole second keeps a shown time current. */
export function msUntilNextSecond(game: GameState): number {
  return 1000 - (gameStats(game).timeMs % 1000)
}
