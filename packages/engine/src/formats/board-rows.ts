// Which lines of a typed board are its rows, and what their cells are.
import { isBlank, linesOf, marksOf, MOST_ROWS, refuseAt } from './board-lines.js'
import type { Line, Span } from './board-lines.js'
import { spellingOf, type Spelling } from './board-spellings.js'
import { checkSize } from './text.js'

const USUAL_COLUMNS = 10
/** A floor or lid such as `+----+`, or the bracket that opens or closes a list of rows. */
const RULE = /^(?:[-=_‾¯—–\u2500-\u257F\s+|\\/]+|[[\]][,;]?)$/
const COLUMN_LABELS = /^(?:0?1234\d*|abcd[a-x]*)$/i

interface Row extends Line {
  readonly marks: readonly Span[]
  /** One character a mark: its cell, or `?` if the board's spelling lacks it. */
  readonly cells: string
}

type Refuse = (at: number, problem: string) => never

/** Words of cell letters alone, such as "TST slot", give themselves away by their mixed case. */
function hasWords(text: string): boolean {
  const hasOtherLetter = /(?![GIJLOSTXZ])[\p{L}\p{N}]/iu.test(text)
  return hasOtherLetter || (/[A-Z]/.test(text) && /[a-z]{3}/.test(text))
}

function isFrame({ whole }: Line): boolean {
  const isWallsAlone = /^[\s|│┃║]{4,}$/.test(whole)
  return !isWallsAlone && (RULE.test(whole) || COLUMN_LABELS.test(whole.replace(/[\s|,]/g, '')))
}

/** The length that most rows have, so that the odd one out gets the blame. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map((row) => row.cells.length)
  const votes = (width: number): number =>
    widths.filter((other) => other === width).length + (width === USUAL_COLUMNS ? 0.5 : 0)
  return widths.reduce(
    (best, width) => (votes(width) >= votes(best) ? width : best),
    widths[0] ?? 0,
  )
}

/** Whether a row stands somewhere in the line, as in `JJJJ..LLOO  row 2`. */
function holdsRow({ whole }: Row, spelling: Spelling, width: number): boolean {
  const marks = Array.from(whole.normalize('NFKC').replace(/[\s,]|\uFE0F/g, ''))
  const stretches = marks.map((mark) => (spelling.has(mark) ? mark : ' ')).join('')
  return stretches.split(' ').some((stretch) => {
    const isWord = /^[a-z]+$/i.test(stretch) && (hasWords(stretch) || whole.includes(':'))
    return !isWord && Array.from(stretch).length >= Math.max(4, width - 1)
  })
}

/** A row with a slip or a note in it must not pass for a title and vanish. */
function isTitle(row: Row, next: Row | undefined, spelling: Spelling, width: number): boolean {
  const { whole, cells, marks } = row
  const isNumbered = row.rowNumber !== undefined && next?.rowNumber !== undefined
  if (row.hasWall || holdsRow(row, spelling, width)) return false
  if (whole.endsWith(':')) return true
  if (/^[._]+[IJLOSTZX#]/.test(whole)) return false
  if (!hasWords(isNumbered ? row.text : whole)) return false
  const spaces = marks.filter(isBlank).length
  if (spaces === 0 && cells.length === width) return false
  const share = (text: string, pattern: RegExp): number =>
    (text.match(pattern)?.length ?? 0) / text.replace(/\s/g, '').length
  const known = cells.replaceAll('?', '').length / (cells.length - spaces)
  const isRowSized = Math.abs(cells.length - width) <= 1
  return share(whole, /[._#X]/g) < 1 / 3 && !(isRowSized && known >= 3 / 4)
}

function withoutTitles(lines: readonly Row[], spelling: Spelling, width: number): readonly Row[] {
  let start = 0
  for (const [index, line] of lines.entries()) {
    if (isFrame(line)) continue
    if (!isTitle(line, lines[index + 1], spelling, width)) break
    start = index + 1
  }
  // Text that is all titles is no board: its first line gets the refusal.
  return start === lines.length ? lines : lines.slice(start)
}

/** Between two rows, a rule could be a row itself, so it stays to be read or refused. */
function withoutFrame(rows: readonly Row[], width: number, refuse: Refuse): Row[] {
  const inner = rows.filter((row) => !isFrame(row))
  const [first, last] = [rows.indexOf(inner[0]!), rows.indexOf(inner.at(-1)!)]
  // Underscores or dashes are an empty row where other rows use that mark for an empty cell.
  const isEmptyRow = ({ cells, marks }: Row): boolean =>
    cells === '.'.repeat(width) && inner.some((row) => row.text.includes(marks[0]!.text))
  if (inner.length === 0) return rows.filter((row) => /^\.+$/.test(row.cells))
  const below = rows.slice(last + 1)
  if (below.length > 0 && isEmptyRow(below.at(-1)!)) {
    refuse(below.at(-1)!.at, 'this could be a floor or an empty row; remove it, or write dots')
  }
  return rows.filter((row, index) => (index >= first && index <= last) || isEmptyRow(row))
}

function titleHint(index: number): string {
  return index === 0 ? '; if it is a title, end it with a colon' : ''
}

function checkMarks(rows: readonly Row[], refuse: Refuse): void {
  rows.forEach(({ cells, marks }, index) => {
    const foreign = marks[cells.indexOf('?')]
    if (!foreign) return
    const problem = isBlank(foreign)
      ? 'a space could be an empty cell, a gap or the start of a note; write . for empty, and no notes'
      : `${JSON.stringify(foreign.text)} is no cell here; use . for empty, IJLOSTZ, or X for garbage`
    refuse(foreign.at, problem + titleHint(index))
  })
}

function checkWidths(rows: readonly Row[], width: number, refuse: Refuse): void {
  rows.forEach(({ at, text, cells, marks }, index) => {
    if (cells.length !== width) {
      const problem = `this row has ${cells.length} cells where others have ${width}`
      refuse(marks[width]?.at ?? at + text.length, problem + titleHint(index))
    }
    if (width < 4 || width > 24) refuse(at, `a row has 4 to 24 cells, not ${width}`)
  })
}

function checkNumbers(rows: readonly Row[], refuse: Refuse): void {
  const numbered = rows.filter((row) => row.rowNumber !== undefined)
  numbered.forEach((row, index) => {
    const above = numbered[index - 1]
    const distance = above ? rows.indexOf(row) - rows.indexOf(above) : 0
    if (above && Math.abs(row.rowNumber! - above.rowNumber!) !== distance) {
      refuse(row.at, `row ${row.rowNumber} does not follow row ${above.rowNumber}`)
    }
  })
}

/** Refuses the boards whose every mark is known, but that could be meant in two ways. */
function checkOneReading(rows: readonly Row[], hasEmptyMark: boolean, refuse: Refuse): void {
  const bottom = rows.at(-1)
  if (!bottom) return
  const width = bottom.cells.length
  const isBlankColumn = (x: number): boolean => rows.every((row) => row.cells[x] === '.')
  const isDrawnWith = (mark: string): boolean => rows.some((row) => row.text.includes(mark))
  if (!hasEmptyMark && width !== USUAL_COLUMNS) {
    const padded = rows.find((row) => row.isPadded && !row.isEnclosed)
    // Without walls, a blank last column may be only a comma at the end of each line.
    const hasMargins = (isBlankColumn(0) || !bottom.isEnclosed) && isBlankColumn(width - 1)
    const hasGaps =
      width > USUAL_COLUMNS &&
      Array.from(bottom.cells).every((_, x) => x % 2 === 0 || isBlankColumn(x))
    if (padded || hasMargins || hasGaps) {
      refuse((padded ?? bottom).at, 'the spaces could be empty cells or padding; write . for empty')
    }
  }
  if (/^[\s,;]+$/.test(bottom.whole)) {
    refuse(bottom.at, 'this could be a blank line or an empty row; remove it, or write dots')
  }
  if (isDrawnWith('⬛') && isDrawnWith('⬜') && bottom.text.split('⬛').length - 1 > width / 2) {
    refuse(bottom.at, 'either ⬛ or ⬜ could be the empty cell; write . and X')
  }
  if (isDrawnWith('█') && width > 12 && rows.every((row) => /^(?:(.)\1)+$/.test(row.cells))) {
    refuse(bottom.at, '██ could be one cell or two; write one character for each cell')
  }
}

export function readRows(source: string): string[] {
  const refuse: Refuse = (at, problem) => refuseAt(source, at, problem)
  const lines = linesOf(source)
  const written = lines
    .filter((line) => !isFrame(line) && !hasWords(line.text.replace(/[01]/g, '')))
    .flatMap((line) => marksOf(line, null).map((mark) => mark.text))
  const spelling = spellingOf(written)
  const hasEmptyMark = lines.every(isFrame) || written.some((mark) => spelling.get(mark) === '.')
  const emptyMark = [...spelling.keys()].find((mark) => spelling.get(mark) === '.')!
  const spelled = lines.map((line): Row => {
    const marks = marksOf(line, hasEmptyMark ? null : emptyMark)
    return { ...line, marks, cells: marks.map(({ text }) => spelling.get(text) ?? '?').join('') }
  })

  const readable = spelled.filter((row) => !row.cells.includes('?'))
  const plain = readable.filter((row) => !isFrame(row))
  const width = usualWidth(plain.length > 0 ? plain : readable)
  const rows = withoutFrame(withoutTitles(spelled, spelling, width), width, refuse)

  checkSize('board', rows.length, MOST_ROWS, 'rows')
  checkMarks(rows, refuse)
  checkWidths(rows, width, refuse)
  checkNumbers(rows, refuse)
  checkOneReading(rows, hasEmptyMark, refuse)
  return rows.map((row) => row.cells)
}
