import { placementOf, type Landing } from '../bot/landing.js'
import { isSamePlacement } from '../game/locks.js'
import type { GameState } from '../game/state.js'
import { Rater, isLost } from './rater.js'
import { gradeOf, type Grade } from './grades.js'
import { landingAt, type Candidate, type RatedMove } from './planned-moves.js'
import { lossOf } from './loss.js'
import type { Moment } from './moments.js'
import { comparePuzzleMove } from './puzzle.js'
import { reasonsFor, type Reason } from './reasons.js'

/** One placement, judged. */
export interface ReviewedPiece {
  /** The time played when it locked. */
  readonly ms: number
  /** The game as the piece came into play, with no key held: load it to try the piece again. */
  readonly start: GameState
  readonly played: RatedMove
  /** `null` where the grade is `best`. */
  readonly better: RatedMove | null
  /** From 0 to 10, where 1 is about a row of attack, or a piece spent in a race. */
  readonly loss: number
  readonly grade: Grade
  /** One or two, the weightier first; none where the grade is `best`. */
  readonly reasons: readonly Reason[]
}

/** The played move and, unless it is the same, the search's choice. */
function compareMove(rater: Rater, landing: Landing): [Candidate, Candidate?] {
  const played = { landing, move: rater.rate(landing) }
  const [rival] = rater.shortlist()
  if (!rival || isSamePlacement(placementOf(rival), placementOf(landing))) return [played]
  return [played, { landing: rival, move: rater.rate(rival) }]
}

/** @param moments Those of the game from this one on. */
export function reviewMoment(moments: readonly Moment[], isBook: boolean): ReviewedPiece {
  const { ms, start, piece, placement } = moments[0]!
  const rater = new Rater(start)
  const landing = landingAt(rater.offers, piece, placement)
  const [played, better] = comparePuzzleMove(rater.offers, landing) ?? compareMove(rater, landing)
  const isTrusted = isBook && !isLost(played.move)
  const loss = better && !isTrusted ? lossOf(rater, played, better, moments) : 0
  const grade = gradeOf(loss)
  const verdict = { ms, start, played: played.move, loss, grade }
  if (!better || grade === 'best') return { ...verdict, better: null, reasons: [] }
  return { ...verdict, better: better.move, reasons: reasonsFor(start, played, better) }
}
