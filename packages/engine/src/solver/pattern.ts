// Sets of queues, in the pattern language of solution-finder.
import { parseQueue } from '../formats/queue.js'
import { checkSize, checkText, invalidData, INVISIBLE, plainText } from '../formats/text.js'
import { PIECES } from '../rules/piece.js'

/** So many different pieces out of a set, in any order. */
interface Draw {
  readonly from: string
  readonly count: number
}

export interface Pattern {
  /** Each line of the pattern. Their orders are pooled. */
  readonly lines: readonly (readonly Draw[])[]
  /** How many pieces each order has. */
  readonly length: number
}

/** In characters: room for a list of 5,040 orders, one a line. */
const LONGEST_TEXT = 200_000

/** A letter, `*` or a set in brackets, with its `p3` or `!`; or else any one character. */
const ELEMENT = /([A-Z])|(\*|\[[^[\]]*\])(?:P(\d+)|(!))?|[^\s,、]/gu
const SYNTAX = `write ${PIECES}, *, *p4, *!, [SZ], [^T] or [SZ]p2, with commas or without`

function setOf(written: string, refuse: (why: string) => never): string {
  if (written === '*') return PIECES
  const inside = written.slice(1, -1).replace(/[\s,、]/g, '')
  const named = inside.replace(/^\^/, '')
  for (const letter of named) {
    if (!PIECES.includes(letter)) refuse(`has ${JSON.stringify(letter)}, which is no piece`)
    if (named.indexOf(letter) !== named.lastIndexOf(letter)) refuse(`has ${letter} twice`)
  }
  const set = Array.from(PIECES).filter((piece) => named.includes(piece) === (named === inside))
  return set.join('') || refuse('leaves no piece')
}

function drawOf([whole, letter, set, count, all]: RegExpMatchArray): Draw {
  const refuse = (why: string): never =>
    invalidData(`pattern: ${JSON.stringify(whole.slice(0, 40).replace(/P(?=\d)/, 'p'))} ${why}`)
  if (letter && PIECES.includes(letter)) return { from: letter, count: 1 }
  if (!set) return refuse(whole === '[' ? 'has no "]"' : `is out of place; ${SYNTAX}`)
  const from = setOf(set, refuse)
  const taken = all ? from.length : Number(count ?? 1)
  if (taken < 1 || taken > from.length) refuse(`must take from 1 to ${from.length} pieces`)
  return { from, count: taken }
}

function drawsOf(line: string): Draw[] {
  const quiz = /^\s*#Q ?=/.test(line) && parseQueue(line)
  const text = quiz ? (quiz.hold ?? '') + quiz.queue : line.replace(/#.*/, '')
  return Array.from(text.matchAll(ELEMENT), drawOf)
}

const lengthOf = (draws: readonly Draw[]): number =>
  draws.reduce((sum, { count }) => sum + count, 0)

/** Patterns stand one to a line or between semicolons, and `#` starts a comment. */
export function parsePattern(text: string): Pattern {
  checkSize('pattern', checkText('pattern', text).length, LONGEST_TEXT, 'characters')
  const lines = plainText(text.replace(INVISIBLE, ''))
    .toUpperCase()
    // Shells want a pattern in quotes, so it is often copied with them.
    .replace(/["'“”‘’`]/g, '')
    .replace(/#(?!Q ?=).*/g, '')
    .split(/[;\r\n]/)
    .map(drawsOf)
    .filter((draws) => draws.length > 0)
  const length = lengthOf(lines[0] ?? invalidData(`pattern is empty; ${SYNTAX}`))
  const uneven = lines.find((draws) => lengthOf(draws) !== length)
  if (uneven) invalidData(`pattern has lines of ${length} and of ${lengthOf(uneven)} pieces`)
  return { lines, length }
}

/** One step for each of the first pieces: its set, and how many came out of that set before it. */
function stepsOf(draws: readonly Draw[], length: number): { from: string; taken: number }[] {
  return draws
    .slice(0, length)
    .flatMap(({ from, count }) => Array.from({ length: count }, (_, taken) => ({ from, taken })))
    .slice(0, length)
}

/** The different ways in which a pattern's first `length` pieces can come. */
export function ordersOf({ lines }: Pattern, length: number, limit: number = Infinity): string[] {
  const steps = lines.map((draws) => stepsOf(draws, length))
  const count = steps
    .map((line) => line.reduce((ways, { from, taken }) => ways * (from.length - taken), 1))
    .reduce((sum, ways) => sum + ways)
  checkSize('pattern', count, limit, 'orders')
  const orders = steps.flatMap((line) =>
    line.reduce(
      (starts, { from, taken }) =>
        starts.flatMap((start) =>
          Array.from(from)
            .filter((piece) => !start.includes(piece, start.length - taken))
            .map((piece) => start + piece),
        ),
      [''],
    ),
  )
  return [...new Set(orders)]
}
