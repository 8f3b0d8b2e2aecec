// A typed board's lines, less what people put around a row: quoting, a number, walls.
import { checkSize, invalidData } from './text.js'

export const MOST_ROWS = 60
/** No row, however it is numbered and bordered, nor any title comes near this. */
const LONGEST_LINE = 1000
/** The largest board, set out as a table, has less. Blank lines and indentation do not count. */
const MOST_CHARACTERS = 10_000

const QUOTING = /^(?:>\s*)*`*|`+$/g
const ROW_NUMBER = /^\d{1,2}(?:[:.)]?\s+|[:)]|(?=[|│┃║｜]))|(?:\s+|(?<=[|│┃║｜]))\d{1,2}$/g
const WALLS = /^[|│┃║｜]|[|│┃║｜]$/g
/** A row as a program's source has it. */
const BRACKETS = /^\[?["'“‘[]|["'”’\]]\]?[,;]?$/g
const SPACED_BITS = /^[01](?:\s+[01])+$/
const DELIMITER = /[,;|│]/
/** Byte-order marks, zero-width spaces, and the selector that follows some emoji. */
const INVISIBLE = /[\u200B-\u200D\u2060\uFEFF]|\uFE0E|\uFE0F/

/** A stretch of the pasted text, and the offset at which it starts. */
export interface Span {
  readonly at: number
  readonly text: string
}

/** The span is what is left for cells. */
export interface Line extends Span {
  /** With its number and walls. */
  readonly whole: string
  readonly rowNumber: number | undefined
  readonly hasWall: boolean
  /** Whether both ends of the row are marked, so that the spaces between them can be counted. */
  readonly isEnclosed: boolean
  /** Whether there is white space before or after it on its line. */
  readonly isPadded: boolean
}

/** Refuses the text at an offset. Lines and columns count from 1. */
export function refuseAt(source: string, at: number, problem: string): never {
  let [line, start] = [1, 0]
  for (let index = 0; index < at; index++) {
    if (!'\r\n\u2028\u2029'.includes(source[index]!)) continue
    if (source[index] !== '\r' || source[index + 1] !== '\n') line++
    start = index + 1
  }
  const emoji = source.slice(start, at).match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0
  return invalidData(`board line ${line}, column ${at - start - emoji + 1}: ${problem}`)
}

/** Takes off what `ends` matches at the start and at the end. */
function peel({ at, text }: Span, ends: RegExp): Span & { head: string; tail: string } {
  const matches = [...text.matchAll(ends)]
  const head = matches.find((match) => match.index === 0)?.[0] ?? ''
  const tail = matches.find((match) => match.index > 0)?.[0] ?? ''
  const rest = text.slice(head.length, text.length - tail.length)
  return { at: at + head.length, text: rest, head, tail }
}

function lineOf(content: Span, isPadded: boolean): Line {
  const unquoted = peel(content, QUOTING)
  const numbered = peel(unquoted, SPACED_BITS.test(unquoted.text) ? /^/g : ROW_NUMBER)
  const walled = peel(numbered, WALLS)
  const { at, text, head, tail } = peel(walled, BRACKETS)
  const number = numbered.head || numbered.tail
  return {
    at,
    text,
    whole: unquoted.text,
    rowNumber: number ? parseInt(number) : undefined,
    hasWall: Boolean(walled.head),
    isEnclosed: Boolean((walled.head && walled.tail) || (head && tail)),
    isPadded,
  }
}

/** A fence alone, or with the name of a language, which no row could be. */
function isFence(text: string): boolean {
  return /^(?:```|~~~)\s*(?:\w{0,3}|[a-z]*[a-fhkmnp-ruvwy][a-z]*)$/.test(text)
}

/** Every line that is neither blank nor a code fence. */
export function linesOf(source: string): Line[] {
  const lines: Line[] = []
  let [count, characters] = [0, 0]
  for (const { 0: found, index: at } of source.matchAll(/\S.*/g)) {
    const text = found.trimEnd()
    checkSize('board', ++count, 2 * MOST_ROWS, 'lines or more')
    checkSize(`board line ${count}`, text.length, LONGEST_LINE, 'characters')
    checkSize('board', (characters += text.length), MOST_CHARACTERS, 'characters or more')
    const isPadded = text !== found || /[ \t\u00A0]/.test(source[at - 1] ?? '')
    const line = lineOf({ at, text }, isPadded)
    if (line.whole && !isFence(text)) lines.push(line)
  }
  return lines
}

/** One span a character. Full-width forms become plain, and an ellipsis its three dots again. */
function charactersOf({ at, text }: Span): Span[] {
  return [...text.matchAll(/./gu)]
    .filter(([character]) => !INVISIBLE.test(character))
    .flatMap(({ 0: character, index }) =>
      Array.from(character.normalize('NFKC'), (plain) => ({ at: at + index, text: plain })),
    )
}

export function isBlank({ text }: Span): boolean {
  return text.trim() === ''
}

/** The fields of `X,X,,X` or of a table's row, or `null` if the line is no such list of marks. */
function fieldsOf(line: Span): Span[] | null {
  let { at } = line
  const fields: Span[] = []
  for (const text of line.text.split(DELIMITER)) {
    const marks = charactersOf({ at, text }).filter((mark) => !isBlank(mark))
    if (marks.length > 1) return null
    fields.push(marks[0] ?? { at, text: ' ' })
    at += text.length + 1
  }
  return fields.length >= 4 ? fields : null
}

/**
 * A line's marks, one for each cell. On a board that has a mark for an empty cell, white space is
 * padding, or a gap if it parts all the marks. On any other it is kept, and between walls or
 * delimiters it is the empty cell, given here as `blank`.
 */
export function marksOf(line: Line, blank: string | null): Span[] {
  const fields = fieldsOf(line)
  const marks = fields ?? charactersOf(line)
  if (blank !== null) {
    if (!fields && !line.isEnclosed) return marks
    return marks.map((mark) => (mark.text === ' ' ? { at: mark.at, text: blank } : mark))
  }
  const written = marks.filter((mark) => !isBlank(mark))
  const inner = marks.slice(marks.indexOf(written[0]!), marks.indexOf(written.at(-1)!) + 1)
  const hasGaps = /^\S(\s+)\S(?:\1\S)+$/u.test(inner.map((mark) => mark.text).join(''))
  return hasGaps && !fields ? written : inner
}
