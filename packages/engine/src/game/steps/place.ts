import type { Placement } from '../actions.js'
import { checkChoice, refuse } from '../../base/checks.js'
import { TetrisError } from '../../base/error.js'
import { hasPieceOfSize } from '../../field/shape.js'
import { SPINS, type ActivePiece } from '../../rules/piece.js'
import { walkTo, type Locator } from '../../field/walk.js'
import type { Draft, GameState } from '../state.js'
import { lock } from './lock.js'

function isCell(cell: unknown): boolean {
  return Array.isArray(cell) && Number.isInteger(cell[0]) && Number.isInteger(cell[1])
}

function checkPlacement({ rules }: GameState, placement: Placement): void {
  const { cells, spin } = Object(placement) as Record<string, unknown>
  // Unlike `every`, `findIndex` visits the holes of a sparse list.
  if (
    !Array.isArray(cells) ||
    !hasPieceOfSize(rules, cells.length) ||
    cells.findIndex((cell) => !isCell(cell)) >= 0
  ) {
    refuse('invalid-action', 'placement.cells', 'a whole [x, y] for each cell of a piece', cells)
  }
  checkChoice('invalid-action', 'placement.spin', spin, SPINS)
}

let locator: Locator = walkTo

/**
 * Code that carries the fast search lends it to `place`. Both find the same, so this changes only
 * how long `place` takes, and spares every other bundle that search.
 */
export function lendLocator(faster: Locator): void {
  locator = faster
}

/** The active piece at a placement. Throws if it cannot get there. */
export function locate(game: GameState, placement: Placement): ActivePiece {
  checkPlacement(game, placement)
  const { cells, spin } = placement
  const found = locator(game, cells, spin)
  if (found) return found
  throw new TetrisError(
    'unreachable-placement',
    `placement must be one of placements(state), but ${JSON.stringify({ cells, spin })} is not`,
  )
}

export function place(game: Draft, placement: Placement): boolean {
  if (game.status !== 'playing') {
    checkPlacement(game, placement)
    return false
  }
  game.active = locate(game, placement)
  game.spin = placement.spin
  lock(game)
  return true
}
