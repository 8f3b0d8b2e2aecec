import type { Placement } from '../game/actions.js'
import { checkGame, type GameState } from '../game/state.js'
import { locate } from '../game/steps/place.js'
import { fewestKeys, type KeyPress } from './key-search.js'

/**
 * The fewest key presses that bring the piece in play to a placement, time aside. A direction held
 * until the piece stops is one press, and the drop that ends every piece is left out. Only a tuck
 * or a spin has a `softDrop` among its keys; under rules without one, it is left to gravity.
 *
 * @throws `TetrisError` with code `unreachable-placement`.
 * @example
 * keysTo(game, placement) // [{ input: 'moveLeft', held: true }, { input: 'rotateCw', held: false }]
 */
export function keysTo(state: GameState, placement: Placement): KeyPress[] {
  checkGame('state', state)
  locate(state, placement)
  return fewestKeys(state, placement)
}
