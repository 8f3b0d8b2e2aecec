// Queues as people type them, and as a fumen's quiz writes them.
import type { Piece } from '../rules/piece.js'
import { checkSize, checkText, invalidData } from './text.js'

/** The pieces to play, as `createGame` takes them. */
export interface ParsedQueue {
  readonly queue: string
  readonly hold?: Piece
}

const LONGEST_TEXT = 1_000_000
/** `[hold](current)`, either of which may be empty. */
const QUIZ_START = /^\s*(?:#Q ?= ?)?\[ ?([IJLOSTZ]?) ?\]\s*(?:\( ?([IJLOSTZ]?) ?\))?/i
const FOREIGN = /[^IJLOSTZ\s,;、>→"'“”‘’`-]/iu

/**
 * Reads a typed queue: `tio`, `T, I, O`, or the quiz form `[T](I)OSZ`, where T is in hold and I is
 * in play. A quiz may start with `#Q=`, and then ends at a semicolon, as it does in a fumen.
 *
 * @throws `TetrisError` with code `invalid-data`, naming the character at fault, or `too-large`.
 * @example
 * createGame(parseQueue('[T](I)OSZ'))
 */
export function parseQueue(text: string): ParsedQueue {
  checkSize('queue', checkText('queue', text).length, LONGEST_TEXT, 'characters')
  const plain = text.normalize('NFKC').replace(/[\u200B-\u200D\u2060]/g, ' ')
  const [start = '', hold = '', current = ''] = QUIZ_START.exec(plain) ?? []
  const ending = start.includes('#') ? /;[^]*/ : /\.\s*$/
  const rest = plain.slice(start.length).replace(ending, '')
  const foreign = FOREIGN.exec(rest)
  if (foreign) {
    const place = `queue character ${start.length + foreign.index + 1}`
    const accepts = 'use the letters IJLOSTZ, after [hold](current) for a quiz'
    invalidData(`${place}: ${JSON.stringify(foreign[0])} is no piece; ${accepts}`)
  }
  const queue = (current + rest).toUpperCase().replace(/[^IJLOSTZ]+/g, '')
  return hold ? { queue, hold: hold.toUpperCase() as Piece } : { queue }
}
