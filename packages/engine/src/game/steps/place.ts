import type { Placement } from '../actions.js'
import { checkChoice, refuse } from '../../base/checks.js'
import { TetrisError } from '../../base/error.js'
import { positioned, SPINS, type ActivePiece } from '../../rules/piece.js'
import { restingRows, type Position, type RestingRow } from '../../field/reach.js'
import type { Draft, GameState } from '../state.js'
import { lock } from './lock.js'

function isCell(cell: unknown): boolean {
  return Array.isArray(cell) && Number.isInteger(cell[0]) && Number.isInteger(cell[1])
}

function checkPlacement(placement: Placement): void {
  const { cells, spin } = Object(placement) as Record<string, unknown>
  // Unlike `every`, `findIndex` visits the holes of a sparse list.
  if (
    !Array.isArray(cells) ||
    cells.length !== 4 ||
    cells.findIndex((cell) => !isCell(cell)) >= 0
  ) {
    refuse('invalid-action', 'placement.cells', 'four [x, y] pairs of whole numbers', cells)
  }
  checkChoice('invalid-action', 'placement.spin', spin, SPINS)
}

// A tree search places one piece in many ways, so the last search is kept.
let latest: (Position & { readonly rows: RestingRow[] }) | undefined

function restingRowsOf({ rules, board, active, spin }: Position): RestingRow[] {
  const isSame =
    latest?.active === active &&
    latest.spin === spin &&
    latest.board === board &&
    latest.rules === rules
  if (!isSame)
    latest = { rules, board, active, spin, rows: restingRows({ rules, board, active, spin }) }
  return latest!.rows
}

function hasCell(cells: Placement['cells'], x: number, y: number): boolean {
  for (const cell of cells) if (cell[0] === x && cell[1] === y) return true
  return false
}

/** The active piece at a placement. Throws if it cannot get there. */
export function locate(game: GameState, placement: Placement): ActivePiece {
  checkPlacement(placement)
  const { cells, spin } = placement
  const left = Math.min(cells[0]![0], cells[1]![0], cells[2]![0], cells[3]![0])
  // A shift would wrap a column far outside the field back into it.
  const column = left >= 0 && left < game.rules.columns ? 1 << left : 0
  for (const { shape, rotation, y, columns, spin: rowSpin } of restingRowsOf(game)) {
    if (rowSpin !== spin || !(columns & column)) continue
    const x = left - shape.left
    if (shape.cells.every((cell) => hasCell(cells, x + cell[0], y + cell[1]))) {
      return positioned(game.active!, rotation, x, y)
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
