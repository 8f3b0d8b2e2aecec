// Boards as people type them. Whatever has one reading is read; the rest is refused with its place.
import { activeCells, stackRows } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import { checkSize, checkText, invalidData } from './text.js'

const FOREIGN = /[^._#GIJLOSTXZ]/i
/** A floor or lid such as `+----+`, or a Markdown code fence. */
const DECORATION = /^(?:[-+=|]*[-=][-+=|]*|```\w*)$/
/** A letter or digit that is no cell. */
const WORDY = /(?![GIJLOSTXZ])[\p{L}\p{N}]/iu
const MOST_ROWS = 60
/** No row, however it is indented and bordered, nor any title comes near this. */
const LONGEST_LINE = 1000

interface Line {
  readonly number: number
  /** Of the first character of `cells`. Like `number`, it counts from 1. */
  readonly column: number
  /** Without indentation and borders. */
  readonly cells: string
  readonly bordered: boolean
}

function refuseAt(line: Line, offset: number, problem: string): never {
  return invalidData(`board line ${line.number}, column ${line.column + offset}: ${problem}`)
}

function linesOf(text: string): Line[] {
  const lines: Line[] = []
  let number = 0
  for (const [, raw = ''] of text.matchAll(/(.*)(?:\r\n|[\r\n\u2028\u2029]|$)/g)) {
    number++
    const content = raw.trim()
    checkSize(`board line ${number}`, content.length, LONGEST_LINE, 'characters')
    if (!content) continue
    const bordered = content.startsWith('|')
    const column = raw.indexOf(content) + (bordered ? 2 : 1)
    lines.push({ number, column, cells: content.replace(/^\||\|$/g, ''), bordered })
    checkSize('board', lines.length, 2 * MOST_ROWS, 'lines or more')
  }
  // Between two rows, a rule could be a row itself, so it stays to be refused.
  const isRow = (line: Line): boolean => !FOREIGN.test(line.cells)
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)]
  return lines.filter(
    (line, index) => !DECORATION.test(line.cells) || (index > first && index < last),
  )
}

/** A row with a slip in it must not pass for a title and vanish. */
function isTitle({ cells, bordered }: Line, width: number): boolean {
  if (bordered || !FOREIGN.test(cells)) return false
  if (cells.endsWith(':')) return true
  // Words of cell letters alone, such as "TST slot", give themselves away by their mixed case.
  if (!WORDY.test(cells) && !(/[A-Z]/.test(cells) && /[a-z]{3}/.test(cells))) return false
  const marks = cells.replace(/\s/g, '')
  if (marks === cells && cells.length === width) return false
  const share = (pattern: RegExp): number => (marks.match(pattern)?.length ?? 0) / marks.length
  const isRowSized = Math.abs(cells.length - width) <= 1
  return share(/[._#X]/g) < 1 / 3 && !(isRowSized && share(/[._#GIJLOSTXZ]/gi) >= 3 / 4)
}

function titleHint(index: number): string {
  return index === 0 ? '; if it is a title, end it with a colon' : ''
}

function checkCells(line: Line, index: number): void {
  const offset = line.cells.search(FOREIGN)
  if (offset < 0) return
  const found = String.fromCodePoint(line.cells.codePointAt(offset)!)
  const problem = /\s/.test(found)
    ? 'a space could be an empty cell or a gap between cells; write . for empty, and no gaps'
    : `${JSON.stringify(found)} is no cell; use . or _ for empty, IJLOSTZ, or X, # or G for garbage`
  refuseAt(line, offset, problem + titleHint(index))
}

/** The length that most lines have, so that the odd one out gets the blame. Ties go to the lowest. */
function usualWidth(lines: readonly Line[]): number {
  const widths = lines.map((line) => line.cells.length)
  const count = (width: number): number => widths.filter((other) => other === width).length
  return widths.reduce((best, width) => (count(width) >= count(best) ? width : best), 0)
}

/**
 * Reads a typed or pasted board into rows, top row first, as `createGame` takes them. Empty is `.`
 * or `_`; pieces are letters in either case; garbage is `X`, `#` or `G`. Borders, indentation,
 * blank lines and a title above are passed over.
 *
 * @throws `TetrisError` with code `invalid-data`, giving the line and column, or `too-large`.
 * @example
 * createGame({ board: parseBoard('|####__####|') })
 */
export function parseBoard(text: string): string[] {
  const lines = linesOf(checkText('board', text).replace(/^\uFEFF/, ''))
  const width = usualWidth(lines.filter((line) => !FOREIGN.test(line.cells)))
  // Text that is all titles is no board: its first line gets the refusal.
  const firstRow = lines.findIndex((line) => !isTitle(line, width))
  const rows = lines.slice(Math.max(0, firstRow))
  checkSize('board', rows.length, MOST_ROWS, 'rows')
  rows.forEach(checkCells)
  return rows.map((line, index) => {
    const { length } = line.cells
    if (length !== width) {
      const problem = `this row has ${length} cells where others have ${width}${titleHint(index)}`
      refuseAt(line, Math.min(length, width), problem)
    }
    if (length < 4 || length > 24) refuseAt(line, 0, `a row has 4 to 24 cells, not ${length}`)
    return line.cells.toUpperCase().replace(/_/g, '.').replace(/[#G]/g, 'X')
  })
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
  if (Array.isArray(board)) return board.join('\n')
  return rowsWithPiece(checkGame('board', board, 'a list of rows or a game')).join('\n')
}
