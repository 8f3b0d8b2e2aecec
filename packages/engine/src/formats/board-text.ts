// Boards as people type them. Whatever has one reading is read; the rest is refused with its place.
import { activeCells, stackRows } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import type { Rules } from '../rules/rules.js'
import { readRows } from './board-rows.js'
import { lettersOf } from './queue.js'
import { readTetrioMap } from './tetrio-map.js'
import { checkSize, checkText } from './text.js'

/** The largest board, written in shortcodes, has less. */
const LONGEST_TEXT = 40_000

/**
 * Reads a typed or pasted board into rows, top row first, as `createGame` takes them. Empty is `.`,
 * `_`, `-` or, between walls, a space; pieces are letters in either case; garbage is `X`, `#` or
 * `G`. Ones and zeros, emoji squares, CSV, a spreadsheet's cells, a list of rows and a TETR.IO map
 * are read too. Walls, a floor, row numbers, indentation, blank lines and a title are passed over.
 *
 * @param rules The game's, if its pieces are not the usual seven.
 * @throws `TetrisError` with code `invalid-data`, giving the line and column, or `too-large`.
 * @example
 * createGame({ board: parseBoard('|####__####|') })
 */
export function parseBoard(text: string, rules?: Pick<Rules, 'pieces'>): string[] {
  checkSize('board', checkText('board', text).length, LONGEST_TEXT, 'characters')
  return readTetrioMap(text)?.rows ?? readRows(text, lettersOf(rules))
}

function rowsWithPiece(state: GameState): string[] {
  const { rows: visible, columns } = state.rules
  const cells = activeCells(state)
  const stack = stackRows(state).reverse()
  const height = Math.max(visible, stack.length, ...cells.map(([, y]) => y + 1))
  const grid = Array.from({ length: height }, (_, y) => (stack[y] ?? '.'.repeat(columns)).split(''))
  for (const [x, y] of cells) grid[y]![x] = state.active!.piece.toLowerCase()
  return grid.map((row) => row.join('')).reverse()
}

/**
 * Rows, or a game's field, as lines of text. A game shows every visible row and any hidden row in
 * use, with the piece in play in lower case; `parseBoard` reads that piece as locked where it is.
 */
export function printBoard(board: readonly string[] | GameState): string {
  if (Array.isArray(board) && board.every((row) => typeof row === 'string')) return board.join('\n')
  return rowsWithPiece(checkGame('board', board, 'a list of rows or a game')).join('\n')
}
