import { lowestBit } from '../base/bits.js'
import { restingRows, spinIndex, type RestingRow } from './reach.js'
import { cellsAt, type Shape } from '../field/shape.js'
import type { Placement } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import type { Piece, Spin } from '../rules/piece.js'
import { speedUpPlace } from './locate.js'

/** A placement as `placements` lists it. `place` reads only its cells and spin. */
export interface NamedPlacement extends Placement {
  readonly piece: Piece
  /** The first of the piece's pictures that has this outline, as `pieceCells` counts them. */
  readonly rotation: number
  /** The x of its leftmost cell. */
  readonly column: number
}

/** @param x With `y`, the position of the shape's box. */
export function placementAt(shape: Shape, x: number, y: number, spin: Spin): NamedPlacement {
  const { piece, twin, left } = shape
  return { cells: cellsAt(shape, x, y), spin, piece, rotation: twin, column: x + left }
}

/** By outline, then from the top down, then by spin. */
function rankOf({ shape, y, spin }: RestingRow): number {
  return spinIndex(64 * shape.twin - (y + shape.bottom), spin)
}

/**
 * The search's rows by rank, with those of rotations that have one outline merged. They are sorted
 * in place by insertion, since there are few and most are in order already.
 */
export function distinctRows(game: GameState): RestingRow[] {
  speedUpPlace()
  const rows = restingRows(game)
  let kept = 0
  for (const row of rows) {
    const rank = rankOf(row)
    let at = kept
    while (at > 0 && rankOf(rows[at - 1]!) > rank) at--
    if (at > 0 && rankOf(rows[at - 1]!) === rank) {
      rows[at - 1]!.columns |= row.columns
      continue
    }
    for (let from = kept++; from > at; from--) rows[from] = rows[from - 1]!
    rows[at] = row
  }
  while (rows.length > kept) rows.pop()
  return rows
}

/** Calls back once for each distinct pair of cells and spin, with the position of the shape's box. */
export function forEachRestingPlace(
  game: GameState,
  visit: (shape: Shape, x: number, y: number, spin: Spin) => void,
): void {
  for (const { shape, y, spin, columns } of distinctRows(game)) {
    for (let left = columns; left !== 0; left &= left - 1) {
      visit(shape, lowestBit(left) - shape.left, y, spin)
    }
  }
}
