import type { Placement } from '../actions.js'
import { refuse } from '../checks.js'
import { TetrisError } from '../error.js'
import { positioned, type ActivePiece, type Spin } from '../piece.js'
import { forEachRestingRow, SPINS } from '../search/reach.js'
import { shapesOf } from '../shape.js'
import type { Draft, GameState } from '../state.js'
import { lock } from './lock.js'

function checkPlacement(placement: Placement): void {
  const { cells, spin } = Object(placement) as Record<string, unknown>
  const isCell = (cell: unknown): boolean =>
    Array.isArray(cell) && Number.isInteger(cell[0]) && Number.isInteger(cell[1])
  if (!Array.isArray(cells) || cells.length !== 4 || cells.filter(isCell).length !== 4) {
    refuse('invalid-action', 'placement.cells', 'four [x, y] pairs of whole numbers', cells)
  }
  if (!SPINS.includes(spin as Spin)) {
    refuse('invalid-action', 'placement.spin', 'none, mini or full', spin)
  }
}

/** The active piece at a placement. Throws if it cannot get there. */
export function locate(game: GameState, placement: Placement): ActivePiece {
  checkPlacement(placement)
  const { cells, spin } = placement
  const { active, rules } = game
  let found: ActivePiece | undefined
  let left = Infinity
  for (const cell of cells) left = Math.min(left, cell[0])
  // Not a shift, which would wrap a column far outside the field back into it.
  const column = 2 ** left
  forEachRestingRow(game, (shape, y, reachedSpin, columns) => {
    if (reachedSpin !== spin || !(columns & column)) return
    const x = left - shape.left
    for (const cell of shape.cells) {
      if (!cells.some((given) => given[0] === x + cell[0] && given[1] === y + cell[1])) return
    }
    found = positioned(active!, shapesOf(rules, active!.piece).indexOf(shape), x, y)
  })
  if (found) return found
  throw new TetrisError(
    'unreachable-placement',
    `placement must be one of placements(state), but ${JSON.stringify({ cells, spin })} is not`,
  )
}

export function place(game: Draft, placement: Placement): boolean {
  if (game.status !== 'playing') {
    checkPlacement(placement)
    return false
  }
  game.active = locate(game, placement)
  game.spin = placement.spin
  lock(game)
  return true
}
