// A quiz is a comment such as `#Q=[T](I)OSZ`: hold, the piece in play, and the queue. A fumen
// stores it once, and each later page shows what is left of it. After a semicolon comes a note, or
// the next quiz.
import type { Piece } from '../rules/piece.js'

const QUIZ = /^#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/i
const USED_UP = '#Q=[]();'

export interface Quiz {
  readonly hold: string
  /** The piece in play, then the rest. */
  readonly queue: string
  /** Whatever follows the pieces. */
  readonly tail: string
}

/** The comment without its white space, if it is a quiz. */
export function quizTextOf(comment: string): string | undefined {
  const text = comment.startsWith('#Q=') ? comment.replace(/\s+/g, '') : ''
  return QUIZ.test(text) ? text : undefined
}

export function readQuiz(text: string): Quiz | undefined {
  const [all, hold = '', current = '', next = ''] = QUIZ.exec(text) ?? []
  return all ? { hold, queue: current + next, tail: text.slice(all.length) } : undefined
}

export function writeQuiz({ hold, queue, tail }: Quiz): string {
  return `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}${tail}`
}

function withoutUsedUp(text: string): string {
  return text.startsWith(USED_UP) ? text.slice(USED_UP.length) : text
}

/** As a page shows it: with nothing else in play, the held piece comes out. */
export function shownQuiz(given: string): string {
  const text = withoutUsedUp(given)
  const quiz = /^#Q=\[.?\]\(\)/.test(text) ? readQuiz(text) : undefined
  if (!quiz) return text
  const queue = quiz.hold + quiz.queue
  return queue ? writeQuiz({ hold: '', queue, tail: quiz.tail }) : quiz.tail.replace(/^;/, '')
}

/** What is left once a page has locked. A piece that the quiz does not offer takes nothing. */
export function quizAfter(text: string, piece: Piece | undefined): string {
  const quiz = piece && readQuiz(withoutUsedUp(text))
  if (!quiz) return shownQuiz(text)
  const { hold, queue, tail } = quiz
  const current = queue.slice(0, 1)
  if (piece === current) return writeQuiz({ hold, queue: queue.slice(1), tail })
  if (piece === hold) return writeQuiz({ hold: current, queue: queue.slice(1), tail })
  if (!hold && piece === queue[1]) return writeQuiz({ hold: current, queue: queue.slice(2), tail })
  return shownQuiz(text)
}
