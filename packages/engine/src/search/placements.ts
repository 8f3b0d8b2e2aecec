import type { Placement } from '../game/actions.js'
import type { Spin } from '../rules/piece.js'
import { cellsAt, type Shape } from '../field/shape.js'
import type { GameState } from '../game/state.js'
import { restingRows, spinIndex } from '../field/reach.js'
import { lowestBit } from '../field/slots.js'

/** Four outlines, each with three spins. */
const KINDS = 12
/** Scratch space: the columns already reported, by the lowest cell's y, the outline and the spin. */
const reported = new Int32Array(KINDS * 64)

/**
 * Calls back once for each distinct pair of cells and spin, with the position of the shape's box.
 * The callback must not start another search.
 */
export function forEachRestingPlace(
  game: GameState,
  visit: (shape: Shape, x: number, y: number, spin: Spin) => void,
): void {
  reported.fill(0, 0, KINDS * (game.board.length + 1))
  for (const { shape, y, spin, columns } of restingRows(game)) {
    const index = KINDS * (y + shape.bottom) + spinIndex(shape.twin, spin)
    for (let fresh = columns & ~reported[index]!; fresh !== 0; fresh &= fresh - 1) {
      visit(shape, lowestBit(fresh) - shape.left, y, spin)
    }
    reported[index]! |= columns
  }
}

/**
 * Every place where the active piece can come to rest, tucks and spins included and time aside:
 * one for each distinct pair of cells and spin, in no promised order. Empty without a piece.
 */
export function placements(state: GameState): Placement[] {
  const found: Placement[] = []
  forEachRestingPlace(state, (shape, x, y, spin) => {
    found.push({ cells: cellsAt(shape, x, y), spin })
  })
  return found
}
