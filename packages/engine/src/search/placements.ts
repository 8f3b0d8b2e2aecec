import type { Placement } from '../actions.js'
import { cellsAt } from '../shape.js'
import type { GameState } from '../state.js'
import { forEachRestingPlace } from './reach.js'

/**
 * Every place where the active piece can come to rest, tucks and spins included and time aside:
 * one for each distinct pair of cells and spin. Empty without a piece.
 */
export function placements(state: GameState): Placement[] {
  const found: Placement[] = []
  forEachRestingPlace(state, (shape, x, y, spin) => {
    found.push({ cells: cellsAt(shape, x, y), spin })
  })
  return found
}
