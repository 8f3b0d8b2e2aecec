import { checkKeys, refuse } from '../base/checks.js'
import { aimOf, type Aim } from '../bot/attack/aim.js'
import { checkIsReplay } from '../replay/format.js'
import type { Replay } from '../replay/recorder.js'
import { bookMoves } from './book.js'
import { accuracyOf } from './grades.js'
import { momentsOf } from './moments.js'
import { reviewMoment, type ReviewedPiece } from './review-piece.js'
import { checkCanJudge } from './scope.js'

/** A whole game, judged. */
export interface Review {
  /** What the moves were judged by. */
  readonly aim: Aim
  /** From 0 to 100, which is a game of best moves alone. */
  readonly accuracy: number
  /** Each piece that locked, in order. */
  readonly pieces: readonly ReviewedPiece[]
}

/** One more piece of a review. */
export interface ReviewProgress {
  readonly aim: Aim
  /** Of the pieces so far. */
  readonly accuracy: number
  readonly piece: ReviewedPiece
  /** How many pieces have been judged, and how many the game has. */
  readonly done: number
  readonly total: number
}

export interface ReviewOptions {
  /** Is told of each piece as it is judged. To stop the review, throw. */
  readonly onProgress?: (progress: ReviewProgress) => void
}

/**
 * `reviewGame` a piece at a time: each is judged when it is asked for. It throws the same errors.
 *
 * @param after The last that an earlier call gave for this replay, to go on from there.
 */
export function* reviewPieces(
  replay: Replay,
  after?: ReviewProgress,
): Generator<ReviewProgress, void> {
  checkIsReplay(replay)
  if (after && !(Number.isInteger(after.done) && after.done >= 0 && after.accuracy >= 0)) {
    refuse('invalid-option', 'after', 'the last progress of an earlier call', after)
  }
  checkCanJudge(replay.start.rules)
  const moments = momentsOf(replay)
  for (const rules of new Set(moments.map(({ start }) => start.rules))) checkCanJudge(rules)
  const aim = aimOf(replay.start)
  const book = bookMoves(moments)
  let accuracies = after ? after.accuracy * after.done : 0
  for (let index = after?.done ?? 0; index < moments.length; index++) {
    const piece = reviewMoment(moments.slice(index), book.includes(moments[index]!))
    accuracies += accuracyOf(piece.loss)
    const done = index + 1
    yield { aim, accuracy: accuracies / done, piece, done, total: moments.length }
  }
}

/**
 * Values each placement of a replay against the best that the player could have known of, by the
 * game's own goal. It is pure, and takes a few hundredths of a second for each piece.
 *
 * @throws `TetrisError` with code `invalid-rules`, naming a rule that it cannot judge, or
 * `invalid-data` if the replay cannot be played.
 */
export function reviewGame(replay: Replay, options: ReviewOptions = {}): Review {
  checkKeys('invalid-option', 'options', options, ['onProgress'])
  const { onProgress } = options
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse('invalid-option', 'onProgress', 'a function', onProgress)
  }
  const pieces: ReviewedPiece[] = []
  let accuracy = 100
  for (const progress of reviewPieces(replay)) {
    pieces.push(progress.piece)
    accuracy = progress.accuracy
    onProgress?.(progress)
  }
  return { aim: aimOf(replay.start), accuracy, pieces }
}
