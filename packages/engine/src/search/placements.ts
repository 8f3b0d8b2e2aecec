import { countBits, lowestBit } from '../base/bits.js'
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
function distinctRows(game: GameState): RestingRow[] {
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

/**
 * Every place where the active piece can come to rest, tucks and spins included and time aside:
 * one for each distinct pair of cells and spin. They are ordered by rotation, then by column, then
 * from the top down, then by spin (none, mini, full). Empty without a piece.
 */
export function placements(state: GameState): NamedPlacement[] {
  const rows = distinctRows(state)
  let count = 0
  for (const { columns } of rows) count += countBits(columns)
  // A list that is made at its full length costs less than one that grows.
  const found = Array<NamedPlacement>(count)
  count = 0
  for (let first = 0, end = 0; first < rows.length; first = end) {
    const { twin } = rows[first]!.shape
    let columns = 0
    while (end < rows.length && rows[end]!.shape.twin === twin) columns |= rows[end++]!.columns
    for (; columns !== 0; columns &= columns - 1) {
      const column = lowestBit(columns)
      for (let index = first; index < end; index++) {
        const { shape, y, spin, columns: own } = rows[index]!
        if (own & (1 << column)) found[count++] = placementAt(shape, column - shape.left, y, spin)
      }
    }
  }
  return found
}
