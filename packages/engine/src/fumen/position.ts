import { refuse } from '../base/checks.js'
import type { Piece } from '../rules/piece.js'
import type { FumenPage } from './page.js'
import { quizTextOf, readQuiz } from './quiz.js'

/** What `createGame` needs to play on from a page. */
export interface FumenPosition {
  readonly board: readonly string[]
  readonly queue: string
  readonly hold?: Piece
}

/**
 * A page as options for `createGame`: its board, with the hold and queue of its quiz or, if it has
 * none, with its own piece first.
 *
 * @example
 * createGame(positionOf(fromFumen(text)[0]))
 */
export function positionOf(page: FumenPage): FumenPosition {
  if (!Array.isArray(page?.board)) refuse('invalid-option', 'page', 'one page of a fumen', page)
  const { board, comment = '', piece } = page
  if (typeof comment !== 'string') refuse('invalid-option', 'page.comment', 'a string', comment)
  const quiz = readQuiz(quizTextOf(comment) ?? '')
  const [hold, queue] = [quiz?.hold.toUpperCase(), quiz?.queue.toUpperCase()]
  if (hold && queue) return { board, queue, hold: hold as Piece }
  return { board, queue: queue || hold || (piece?.piece ?? '') }
}
