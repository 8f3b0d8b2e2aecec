// Reads a fumen's pages as tetris-fumen does, which the tests check. Its own decoder cannot serve:
// it takes any character as data, reads on into prose, and needs time that grows with the square of
// the length.
import { checkSize } from '../formats/text.js'
import { Damaged, type Digits } from './digits.js'
import { afterLock, FIELD_CELLS, pieceAt, stackOf } from './field.js'
import { COLUMNS, PAGE_LIMIT, type FumenPage } from './page.js'
import { quizAfter, quizTextOf, shownQuiz } from './quiz.js'

/** A field is runs of cells whose numbers changed alike since the page before. */
interface Run {
  readonly change: number
  readonly length: number
}

/** What follows the field: the piece, and what happens before the next page. */
interface Operation {
  readonly piece: FumenPage['piece']
  readonly rises: boolean
  readonly mirrors: boolean
  readonly hasComment: boolean
  readonly locks: boolean
}

function readRuns(digits: Digits, cells: number): { runs: Run[]; excess: number } {
  const runs: Run[] = []
  let filled = 0
  while (filled < cells) {
    const value = digits.take(2)
    const run = { change: Math.floor(value / cells) - 8, length: (value % cells) + 1 }
    runs.push(run)
    filled += run.length
  }
  return { runs, excess: filled - cells }
}

/** Changes the field in place, and returns how many further pages have no field of their own. */
function readField(digits: Digits, field: number[], cells: number): number {
  const { runs, excess } = readRuns(digits, cells)
  // Published fumens have a last run that is a little too long.
  if (excess >= COLUMNS && runs.at(-1)!.change !== 0) throw new Damaged('has too many cells')
  let index = FIELD_CELLS - cells
  for (const { change, length } of runs) {
    for (const end = Math.min(index + length, FIELD_CELLS); index < end; index++) {
      field[index]! += change
    }
  }
  return runs.length === 1 && runs[0]!.change === 0 ? digits.take(1) : 0
}

function readOperation(digits: Digits, cells: number): Operation {
  const value = digits.take(3)
  const position = Math.floor(value / 32)
  const flags = Math.floor(position / cells)
  if (flags >= 32) throw new Damaged('has an unknown flag')
  // The third flag picks the colours in which an editor draws.
  const [rises, mirrors, , hasComment, floats] = [1, 2, 4, 8, 16].map((bit) => (flags & bit) > 0)
  const piece = pieceAt(value % 8, (value >> 3) % 4, FIELD_CELLS - cells + (position % cells))
  return { piece, rises: rises!, mirrors: mirrors!, hasComment: hasComment!, locks: !floats }
}

/** Five digits hold four printable characters, of text that `escape` has made ASCII. */
function readComment(digits: Digits): string {
  const length = digits.take(2)
  const codes: number[] = []
  while (codes.length < length) {
    const value = digits.take(5)
    for (let place = 0; place < 4; place++) codes.push(32 + (Math.floor(value / 96 ** place) % 96))
  }
  return unescape(String.fromCharCode(...codes.slice(0, length)))
}

/**
 * Whether another page follows a gap, as in a wrapped fumen, or prose does. Any letters are digits,
 * so a page must show more: runs that leave the top corner alone and fill the field exactly, in
 * text that is not plain words.
 */
function isPageAhead(digits: Digits, cells: number): boolean {
  const from = digits.at
  try {
    const { runs, excess } = readRuns(digits, cells)
    digits.take(3)
    const isWord = (text: string): boolean => /^(?:[A-Z]?[a-z]*|[A-Z]+s?|\d+)$/.test(text)
    const isProse = digits
      .since(from)
      .split(/[\s>?]+|%20/)
      .every(isWord)
    return excess === 0 && runs[0]!.change === 0 && !isProse
  } catch (error) {
    if (error instanceof Damaged) return false
    throw error
  } finally {
    digits.at = from
  }
}

/**
 * @param cells Of this version's field, with the row of garbage.
 * @returns The pages, or what is wrong with them.
 */
export function decodePages(digits: Digits, cells: number): FumenPage[] | string {
  const pages: FumenPage[] = []
  let field = Array<number>(FIELD_CELLS).fill(0)
  let comment = ''
  let quiz: string | undefined
  try {
    for (let repeats = 0; ;) {
      checkSize('fumen', pages.length + 1, PAGE_LIMIT, 'pages or more')
      repeats = repeats > 0 ? repeats - 1 : readField(digits, field, cells)
      const operation = readOperation(digits, cells)
      const { piece, hasComment, locks } = operation
      if (hasComment) {
        comment = readComment(digits)
        quiz = quizTextOf(comment)
      } else if (quiz !== undefined) {
        comment = shownQuiz(quiz)
      }
      pages.push({ board: stackOf(field), ...(comment && { comment }), ...(piece && { piece }) })
      if (locks) field = afterLock(field, piece, operation)
      if (locks && quiz !== undefined) quiz = quizAfter(quiz, piece?.piece)
      const ahead = repeats > 0 ? 'data' : digits.ahead()
      if (ahead === 'end' || (ahead === 'gap' && !isPageAhead(digits, cells))) return pages
    }
  } catch (error) {
    if (error instanceof Damaged) return `page ${pages.length + 1} ${error.message}`
    throw error
  }
}
