// Which lines of a typed board are its rows, and what their cells are.
import { linesOf, MOST_ROWS, refuseAt, type Line } from './board-lines.js'
import { spellingOf, withEmoji } from './board-spellings.js'
import { checkSize } from './text.js'

const USUAL_COLUMNS = 10
/** A floor or lid such as `+----+` or `‾‾‾‾`, or the bracket that opens or closes a list of rows. */
const RULE = /^(?:[-=_—–\p{M}\u2500-\u257F\s+|\\/:]+|[[\]][,;]?)$/u
const COLUMN_LABELS = /^(?:#|row|y)?(?:0?1234\d*|abcd[a-x]*)$/i

interface Row extends Line {
  readonly marks: readonly string[]
  /** One character a mark: its cell, or `?` if the board's spelling lacks it. */
  readonly cells: string
}

function isFrame({ whole, text }: Line): boolean {
  const isRule = RULE.test(text) && /[^\s|]/.test(text)
  return isRule || COLUMN_LABELS.test(whole.replace(/[\s|,;"]/g, ''))
}

/** Words of cell letters alone, such as "TST slot", give themselves away by their mixed case. */
function hasWords(text: string, pieces: string): boolean {
  const hasOtherLetter = new RegExp(`(?![${pieces}GX01])[\\p{L}\\p{N}]`, 'iu').test(text)
  return hasOtherLetter || (/[A-Z]/.test(text) && /[a-z]{3}/.test(text))
}

/** Between walls a space is a cell, unless the board has a mark for that. Else it pads or parts. */
function marksOf({ text, fields, isEnclosed }: Line, hasEmptyMark: boolean): string[] {
  if (fields) return [...fields]
  if (isEnclosed && !hasEmptyMark) return Array.from(text, (mark) => mark.trim())
  const hasGaps = hasEmptyMark && /^\S(\s+)\S(?:\1\S)+$/u.test(text.trim())
  return Array.from(hasGaps ? text.replace(/\s/g, '') : text.trim())
}

/** The length that most rows have, so that the odd one out gets the blame. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => row.cells.length)
  const votes = (width: number): number =>
    widths.filter((other) => other === width).length + (width === USUAL_COLUMNS ? 0.5 : 0)
  return widths.reduce((best, width) => (votes(width) >= votes(best) ? width : best), 0)
}

/** A row with a slip or a note in it must not pass for a title and vanish. */
function isTitle(
  { whole, text, fields, marks, cells }: Row,
  width: number,
  pieces: string,
): boolean {
  const tight = marks.map((mark, x) => (/[\s,;]/.test(mark) ? '' : cells[x])).join('')
  const known = tight.replaceAll('?', '').length
  const isListOfPieces = (run: string): boolean => !/[.X]/.test(run) && /:|[A-Z].*[a-z]/.test(text)
  const holdsRow = tight.split('?').some((run) => run.length >= width - 1 && !isListOfPieces(run))
  if (fields || holdsRow || /^[\s\d]*\||^[._]+[A-Z#]|:\w+:/.test(whole.replace(/\d:\d+:\d/, '')))
    return false
  if (text.endsWith(':')) return true
  const isRowSized = Math.abs(cells.length - width) <= 1 && known >= (tight.length * 3) / 4
  const isDrawn = (text.match(/[._#X]/g)?.length ?? 0) > tight.length / 3
  return hasWords(text, pieces) && !isRowSized && !isDrawn
}

/** Between two rows, a rule could be a row itself, so it stays to be read or refused. */
function withoutFrame(rows: readonly Row[], width: number): Row[] {
  const inner = rows.filter((row) => !isFrame(row))
  if (inner.length === 0) return rows.filter((row) => /^\.+$/.test(row.cells))
  const [first, last] = [rows.indexOf(inner[0]!), rows.indexOf(inner.at(-1)!)]
  // Underscores or dashes are an empty row where other rows use that mark for an empty cell.
  const isEmptyRow = ({ cells, marks }: Row): boolean =>
    cells === '.'.repeat(width) && inner.some((row) => row.marks.includes(marks[0]!))
  if (last < rows.length - 1 && isEmptyRow(rows.at(-1)!)) {
    refuseAt(rows.at(-1)!, 'this could be a floor or an empty row; remove it, or write dots')
  }
  return rows.filter((row, index) => (index >= first && index <= last) || isEmptyRow(row))
}

function checkRow(row: Row, above: Row | undefined, width: number, pieces: string): void {
  const { cells, marks, rowNumber } = row
  const hint = above ? '' : '; if it is a title, end it with a colon'
  const foreign = cells.indexOf('?')
  if (foreign >= 0) {
    const problem = marks[foreign]!.trim()
      ? `${JSON.stringify(marks[foreign])} is no cell here; use . for empty, ${pieces}, or X for garbage`
      : 'a space could be an empty cell, a gap or the start of a note; write . for empty, and no notes'
    refuseAt(row, problem + hint, marks.slice(0, foreign + 1))
  }
  if (cells.length !== width) {
    const problem = `this row has ${cells.length} cells where others have ${width}`
    refuseAt(row, problem + hint, [...marks, ''].slice(0, width + 1))
  }
  if (width < 4 || width > 24) refuseAt(row, `a row has 4 to 24 cells, not ${width}`)
  const step = (rowNumber ?? NaN) - (above?.rowNumber ?? NaN)
  if (step === 0 || Math.abs(step) > 1) {
    refuseAt(row, `row ${rowNumber} does not follow row ${above!.rowNumber}`)
  }
}

/** Refuses the boards whose every mark is known, but that could be meant in two ways. */
function checkOneReading(rows: readonly Row[], hasEmptyMark: boolean): void {
  const bottom = rows.at(-1)!
  const width = bottom.cells.length
  const isBlankColumn = (x: number): boolean => rows.every((row) => row.cells[x] === '.')
  const isDrawnWith = (mark: string): boolean => rows.some((row) => row.marks.includes(mark))
  if (!hasEmptyMark && width !== USUAL_COLUMNS && !bottom.whole.includes('\t')) {
    const padded = rows.find((row) => !row.fields && !row.isEnclosed && /^\s|\s$/.test(row.whole))
    // Without walls, a blank last column may be only a comma at the end of each line.
    const hasMargins = (isBlankColumn(0) || !bottom.isEnclosed) && isBlankColumn(width - 1)
    const hasGaps =
      width > USUAL_COLUMNS && bottom.marks.every((_, x) => x % 2 === 0 || isBlankColumn(x))
    // Bars that part the cells may also be walls. One alone, or two that make ten, may be neither.
    const startsWithBar = /^\s*\|[^|]*\|[^|]*\|/.test(bottom.whole)
    if (startsWithBar && (!bottom.isEnclosed || width + 2 === USUAL_COLUMNS)) {
      refuseAt(bottom, 'the first bar could be a wall or follow an empty cell; write . for empty')
    }
    if (padded || hasMargins || hasGaps) {
      const comma = bottom.fields ? ', and so could a delimiter at the end' : ''
      refuseAt(
        padded ?? bottom,
        `the spaces could be empty cells or padding${comma}; write . for empty`,
      )
    }
  }
  if (isDrawnWith('⬛') && isDrawnWith('⬜') && bottom.text.split('⬛').length - 1 > width / 2) {
    refuseAt(bottom, 'either ⬛ or ⬜ could be the empty cell; write . and X')
  }
  if (isDrawnWith('█') && width > 12 && rows.every((row) => /^(?:(.)\1)+$/.test(row.cells))) {
    refuseAt(bottom, '██ could be one cell or two; write one character for each cell')
  }
}

/** @param pieces The letters that a filled cell may have. */
export function readRows(source: string, pieces: string): string[] {
  const all = linesOf(withEmoji(source))
  const written = all
    .filter((line) => !isFrame(line) && (line.fields || !hasWords(line.text, pieces)))
    .flatMap((line) => marksOf(line, true))
  const spelling = spellingOf(written, pieces)
  const hasEmptyMark = all.every(isFrame) || written.some((mark) => spelling.get(mark) === '.')

  // Bare delimiters are a spreadsheet's blank line, unless blanks are how the board spells empty.
  const isBare = (line: Line): boolean => !!line.fields && /^[\s,;"]*$/.test(line.whole)
  const end = all.map(isBare).lastIndexOf(false)
  const lines = all.filter((line, y) => !isBare(line) || (!hasEmptyMark && y < end))
  const spelled = lines.map((line): Row => {
    const marks = marksOf(line, hasEmptyMark)
    const isMargin = (x: number): boolean => lines.every((it) => isFrame(it) || !it.fields?.at(x))
    if (hasEmptyMark && line.fields && marks.length !== USUAL_COLUMNS) {
      while (marks.at(-1) === '' && isMargin(marks.length - 1)) marks.pop()
      marks.splice(
        0,
        marks.findIndex((_, x) => !isMargin(x)),
      )
    }
    const cells = marks.map((mark) => (mark ? (spelling.get(mark) ?? '?') : '.')).join('')
    return { ...line, marks, cells }
  })

  const readable = spelled.filter((row) => !row.cells.includes('?'))
  const plain = readable.filter((row) => !isFrame(row))
  const width = usualWidth(plain.length > 0 ? plain : readable)
  const isHeading = (row: Row): boolean =>
    isFrame(row) ? !RULE.test(row.text) : isTitle(row, width, pieces)
  // Text that is all titles is no board: its first line gets the refusal.
  const first = spelled.findIndex((row) => !isFrame(row) && !isBare(row) && !isHeading(row))
  const titles = spelled.slice(0, Math.max(0, first)).map(isHeading).lastIndexOf(true) + 1
  const rows = withoutFrame(spelled.slice(titles), width)

  checkSize('board', rows.length, MOST_ROWS, 'rows')
  rows.forEach((row, y) => checkRow(row, rows[y - 1], width, pieces))
  if (rows.length > 0) checkOneReading(rows, hasEmptyMark)
  return rows.map((row) => row.cells)
}
