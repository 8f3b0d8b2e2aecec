// Queues as people type them, and as a fumen's quiz writes them.
import type { Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import { readTetrioMap } from './tetrio-map.js'
import { checkSize, checkText, invalidData, plainText } from './text.js'

/** The pieces to play, as `createGame` takes them. */
export interface ParsedQueue {
  readonly queue: string
  readonly hold?: Piece
}

const LONGEST_TEXT = 1_000_000
/** `[hold](current)`, either of which may be empty. */
const QUIZ_START = /^\s*(?:#Q ?= ?)?\[ ?([A-Z]?) ?\]\s*(?:\( ?([A-Z]?) ?\))?/i
const HOLD_LABEL = /(?:hold|запас|暂存|暫存) ?[:=] *(?:none\b|([A-Z])\b|(?![A-Z ]))/i
const QUEUE_LABEL = /(?:queue|next|pieces|sequence|bag|очередь|фигуры|序列|队列|佇列) ?[:=]/i
/** A program's list, which unlike a hold has a comma or a quotation mark in it. */
const LIST = /^(\s*)\[(?=[^\]]*[,"'])([^\]]*)\](?=[\s;]*$)/

/** The letters of the rules' pieces, or the usual seven. */
export function lettersOf(rules: Pick<Rules, 'pieces'> | undefined): string {
  return rules?.pieces ? Object.keys(rules.pieces).sort().join('') : 'IJLOSTZ'
}

/** Spaces in place of what has been read, so that the rest keeps its place for an error. */
function blank(text: string): string {
  return ' '.repeat(text.length)
}

/**
 * Reads a typed queue: `tio`, `T, I, O`, `["T","I"]`, `Hold: T Queue: IO`, or the quiz form
 * `[T](I)OSZ`, where T is in hold and I is in play. A quiz may start with `#Q=`, and then ends at a
 * semicolon, as it does in a fumen. Of a TETR.IO map it reads the queue and hold.
 *
 * @param rules The game's, if its pieces are not the usual seven.
 * @throws `TetrisError` with code `invalid-data`, naming the character at fault, or `too-large`.
 * @example
 * createGame(parseQueue('[T](I)OSZ'))
 */
export function parseQueue(text: string, rules?: Pick<Rules, 'pieces'>): ParsedQueue {
  checkSize('queue', checkText('queue', text).length, LONGEST_TEXT, 'characters')
  const map = readTetrioMap(text)
  const plain = plainText(map ? `[${map.hold}]${map.queue}` : text)
  const [quiz = '', quizHold, current = ''] = QUIZ_START.exec(plain) ?? []
  const [label = '', labelledHold] = (!quiz && HOLD_LABEL.exec(plain)) || []
  const hold = quizHold ?? labelledHold ?? ''
  const rest = (blank(quiz) + plain.slice(quiz.length))
    .replace(quiz.includes('#') ? /;[^]*/ : /\.\s*$/, '')
    .replace(label, blank)
    .replace(QUEUE_LABEL, blank)
    .replace(LIST, '$1 $2')

  const letters = lettersOf(rules)
  const foreign = new RegExp(`[^${letters}\\s,;、|/>→"'“”‘’\`-]`, 'iu')
  const [mark] = foreign.exec(hold + current + rest) ?? []
  if (mark) {
    const at = rest.includes(mark) ? rest.indexOf(mark) : plain.lastIndexOf(mark)
    const accepts = `use the letters ${letters}, after [hold](current) for a quiz`
    invalidData(`queue character ${at + 1}: ${JSON.stringify(mark)} is no piece; ${accepts}`)
  }
  const queue = (current + rest).toUpperCase().replace(/[^A-Z]+/g, '')
  return hold ? { queue, hold: hold.toUpperCase() as Piece } : { queue }
}
