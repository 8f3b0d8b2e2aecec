import type { Placement } from '../actions.js'
import { refuse } from '../../base/checks.js'
import { TetrisError } from '../../base/error.js'
import { positioned, SPINS, type ActivePiece, type Cell, type Spin } from '../../rules/piece.js'
import { restingRows, type RestingRow } from '../../field/reach.js'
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

// A tree search places one piece in many ways, so the last search is kept.
let searched: readonly unknown[] = []
let rows: RestingRow[] = []

/** The active piece at a placement. Throws if it cannot get there. */
export function locate(game: GameState, placement: Placement): ActivePiece {
  checkPlacement(placement)
  const { cells, spin } = placement
  const { active } = game
  const position = [active, game.spin, game.board, game.rules]
  if (position.some((part, index) => part !== searched[index])) {
    searched = position
    rows = restingRows(game)
  }
  const left = Math.min(...cells.map((cell) => cell[0]))
  // Not a shift, which would wrap a column far outside the field back into it.
  const column = 2 ** left
  for (const row of rows) {
    const x = left - row.shape.left
    const isGiven = (cell: Cell): boolean =>
      cells.some((given) => given[0] === x + cell[0] && given[1] === row.y + cell[1])
    if (row.spin === spin && row.columns & column && row.shape.cells.every(isGiven)) {
      return positioned(active!, row.rotation, x, row.y)
    }
  }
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
