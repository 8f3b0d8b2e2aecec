// The protocol names a move by its centre cell; the engine names it by its four cells.
import { byColumn } from '../field/cells.js'
import type { Placement } from '../game/actions.js'
import type { Cell, Piece, Tetromino } from '../rules/piece.js'
import { ORIENTATIONS, type BotMove } from './messages.js'

/** The cells other than the centre, facing north. */
// prettier-ignore
const AROUND_CENTER: Readonly<Record<Tetromino, readonly Cell[]>> = {
  I: [[-1, 0], [1, 0], [2, 0]],
  J: [[-1, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [1, 0], [1, 1]],
  O: [[1, 0], [0, 1], [1, 1]],
  S: [[-1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [1, 0], [0, 1]],
  Z: [[1, 0], [0, 1], [-1, 1]],
}

/** Sorted by x, then y, as the cells of `placements` are. */
export function cellsOf({ type, orientation, x, y }: BotMove['location']): Cell[] {
  let offsets: readonly Cell[] = [[0, 0], ...AROUND_CENTER[type as Tetromino]]
  for (let turns = ORIENTATIONS.indexOf(orientation); turns > 0; turns--) {
    offsets = offsets.map(([dx, dy]) => [dy, -dx])
  }
  return offsets.map(([dx, dy]): Cell => [x + dx, y + dy]).toSorted(byColumn)
}

/** The move that puts a piece, in one of the four standard rotations, on a placement. */
export function moveOf(type: Piece, rotation: number, { cells, spin }: Placement): BotMove {
  const orientation = ORIENTATIONS[rotation]!
  const [offsetX, offsetY] = cellsOf({ type, orientation, x: 0, y: 0 })[0]!
  const [x, y] = cells[0]!
  return { location: { type, orientation, x: x - offsetX, y: y - offsetY }, spin }
}
