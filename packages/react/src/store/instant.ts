import type { Action } from '@tetris/engine'
import type { GameSource } from './source.js'

/**
 * Brings the game up to the present, and returns a `dispatch` whose actions all happen at that
 * instant. No time passes between them, so a plan stays true while it is carried out.
 *
 * @param agoMs Puts the instant that far in the past, or as near to it as the game still is.
 */
export function atThisInstant(store: GameSource, agoMs = 0): (action: Action) => void {
  const instant = performance.now() - agoMs
  store.catchUp(instant)
  return (action) => store.getState().dispatch(action, instant)
}
