import { placementOf, type Landing } from '../bot/landing.js'
import { isSamePlacement } from '../game/locks.js'
import type { GameState } from '../game/state.js'
import { Appraiser, isLost } from './appraiser.js'
import { gradeOf, type Grade } from './grades.js'
import { landingAt, type Option, type RatedMove } from './lines.js'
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
function compareMove(appraiser: Appraiser, landing: Landing): [Option, Option?] {
  const played = { landing, move: appraiser.rate(landing) }
  const [rival] = appraiser.shortlist()
  if (!rival || isSamePlacement(placementOf(rival), placementOf(landing))) return [played]
  return [played, { landing: rival, move: appraiser.rate(rival) }]
}

/** @param moments Those of the game from this one on. */
export function reviewMoment(moments: readonly Moment[], isBook: boolean): ReviewedPiece {
  const { ms, start, piece, placement } = moments[0]!
  const appraiser = new Appraiser(start)
  const landing = landingAt(appraiser.turns, piece, placement)
  const [played, better] =
    comparePuzzleMove(appraiser.turns, landing) ?? compareMove(appraiser, landing)
  const isTrusted = isBook && !isLost(played.move)
  const loss = better && !isTrusted ? lossOf(appraiser, played, better, moments) : 0
  const grade = gradeOf(loss)
  const verdict = { ms, start, played: played.move, loss, grade }
  if (!better || grade === 'best') return { ...verdict, better: null, reasons: [] }
  return { ...verdict, better: better.move, reasons: reasonsFor(start, played, better) }
}
