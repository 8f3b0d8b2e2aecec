// The board is one string for each row, floor first, and stops at the top of the stack. Strings
// are shared between states, survive JSON as they are, and hold occupancy, letter and colour in
// one place. The placement search derives bit masks from them when it needs speed.
import type { ActivePiece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import type { Shape } from './shape.js'

export type Board = readonly string[]

const EMPTY = 46 // '.'
/** As wide as the field that was last locked into. */
let emptyRow = ''

/** A cell's character code is its letter's, plus this much for each step of colour. */
export const COLOR_STEP = 128

/** The first row that no cell may enter. */
export function ceilingOf(rules: Rules): number {
  return rules.rows + rules.hiddenRows
}

/** Walls, floor and ceiling are solid. */
export function isSolid(rules: Rules, board: Board, x: number, y: number): boolean {
  if (x < 0 || x >= rules.columns || y < 0) return true
  return y < board.length ? board[y]!.charCodeAt(x) !== EMPTY : y >= ceilingOf(rules)
}

export function fits(rules: Rules, board: Board, shape: Shape, x: number, y: number): boolean {
  // Most of the time a piece is above the stack, where only the walls matter.
  if (y + shape.bottom >= board.length && y < ceilingOf(rules)) {
    return x + shape.left >= 0 && x + shape.right < rules.columns
  }
  const { cells } = shape
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i]!
    if (isSolid(rules, board, x + cell[0], y + cell[1])) return false
  }
  return true
}

/** The y at which a shape that fits at (x, y) comes to rest. */
export function landingY(rules: Rules, board: Board, shape: Shape, x: number, y: number): number {
  let landing = Math.min(y, board.length - shape.bottom)
  while (fits(rules, board, shape, x, landing - 1)) landing--
  return landing
}

/** Bit x is set where column x is filled. */
export function rowMask(row: string): number {
  let mask = 0
  for (let x = 0; x < row.length; x++) if (row.charCodeAt(x) !== EMPTY) mask |= 1 << x
  return mask
}

/** A loop, since every lock asks of every row, and `includes` takes longer to call than this to run. */
export function isFull(row: string): boolean {
  for (let x = 0; x < row.length; x++) if (row.charCodeAt(x) === EMPTY) return false
  return true
}

export function hasFullRow(board: Board): boolean {
  for (let y = 0; y < board.length; y++) if (isFull(board[y]!)) return true
  return false
}

/** Cutting and joining strings is most of a lock's cost, so a piece goes in by runs, not by cells. */
export function withPiece(
  rules: Rules,
  board: Board,
  { runs }: Pick<Shape, 'runs'>,
  { x: left, y: top, color }: Pick<ActivePiece, 'x' | 'y' | 'color'>,
): string[] {
  if (emptyRow.length !== rules.columns) emptyRow = '.'.repeat(rules.columns)
  const height = Math.max(board.length, top + runs[0]!.y + 1)
  // oxlint-disable-next-line unicorn/no-new-array
  const rows = new Array<string>(height)
  for (let y = 0; y < height; y++) rows[y] = y < board.length ? board[y]! : emptyRow
  for (let i = 0; i < runs.length; i++) {
    const { x, y, letters, alone } = runs[i]!
    const row = rows[top + y]!
    const column = left + x
    if (color || top + y < board.length || (i > 0 && runs[i - 1]!.y === y)) {
      rows[top + y] = overwritten(row, column, color ? colored(letters, color) : letters)
    } else {
      if (alone[column]?.length !== row.length) alone[column] = overwritten(row, column, letters)
      rows[top + y] = alone[column]!
    }
  }
  return rows
}

function overwritten(row: string, x: number, marks: string): string {
  return row.slice(0, x) + marks + row.slice(x + marks.length)
}

function colored(letters: string, color: number): string {
  return String.fromCharCode(letters.charCodeAt(0) + color * COLOR_STEP).repeat(letters.length)
}

/** Drops empty rows from the top, in place. */
export function trimmed(rows: string[]): string[] {
  while (/^\.+$/.test(rows.at(-1) ?? '')) rows.pop()
  return rows
}

export function countGarbageRows(board: Board): number {
  return board.filter((row) => row.includes('X')).length
}

/** For rows that are listed from the top, as a board is typed. */
export function fromTopOfStack(rows: readonly string[]): string[] {
  return trimmed(rows.toReversed()).reverse()
}
