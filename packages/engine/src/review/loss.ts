// What a move is charged. The search plays far better than people do, and its bare verdict would
// call a sixth of a strong player's moves mistakes, so the charge leans on what a player can see.
import { aimOf, seeksBigClears } from '../bot/attack/aim.js'
import { isLost, shortfallOf, type Rater } from './rater.js'
import { LEAST_LOSS } from './grades.js'
import type { Candidate } from './planned-moves.js'
import type { Moment } from './moments.js'
import { cellsBuried } from './reasons.js'
import { isFilledInFirstBag, isPartOfOpener, isPartOfSetup } from './setups.js'
import { cellsCovered } from './stack-facts.js'

/** Losing the game costs this much, and nothing costs more. */
const GREATEST_LOSS = 10
/** The share that counts of a loss that shows only pieces later, where the search errs most too. */
const FORESIGHT = 0.4
/** And the most that it adds, unless the game is thrown away: no blunder is out of sight. */
const GREATEST_UNSEEN_LOSS = 3
/** The most that a step of a finished setup costs, which keeps it `good`. */
const SETUP_LOSS = 1

/** How far a setup may fall short, and in the first two bags, where openers are played by heart. */
const SETUP_SHORTFALL = 1
const OPENER_SHORTFALL = 3
const OPENER_PIECES = 14
/** And a roof that is only tucked under. The search sees that far, so more is a real loss. */
const TUCK_SHORTFALL = 2
/** The search can mend almost any hole, by play that few people find. So holes must earn this. */
const HOLE_PRICE = 1

function leastForHoles(played: Candidate, better: Candidate, shortfall: number): number {
  const buried = cellsBuried(played.landing).length
  if (buried <= cellsBuried(better.landing).length) return 0
  if (buried > 1) return shortfall > -HOLE_PRICE ? LEAST_LOSS.mistake : 0
  return shortfall > 0 ? LEAST_LOSS.inaccuracy : 0
}

/** A hole that costs much was a mistake, even if clever play then made something of it. */
function isExcused(played: Candidate, shortfall: number, moments: readonly Moment[]): boolean {
  const { start } = moments[0]!
  const covered = cellsCovered(played.landing)
  const limit = start.pieces < OPENER_PIECES ? OPENER_SHORTFALL : SETUP_SHORTFALL
  const isCostlyHole = shortfall > limit && covered.length > 1
  if (!seeksBigClears(aimOf(start)) || isCostlyHole) return false
  if (shortfall <= TUCK_SHORTFALL && isFilledInFirstBag(moments, covered)) return true
  return isPartOfSetup(moments, covered) || isPartOfOpener(moments, covered)
}

/** @param moments Those of the game from the played move on. */
export function lossOf(
  rater: Rater,
  played: Candidate,
  better: Candidate,
  moments: readonly Moment[],
): number {
  const shortfall = shortfallOf(played.move, better.move)
  const shortfallAlone = rater.rateAlone(better.landing) - rater.rateAlone(played.landing)
  const seen = Math.max(0, Math.min(shortfall, shortfallAlone))
  const least = leastForHoles(played, better, shortfall)
  const unseen = FORESIGHT * (shortfall - seen)
  const counted = isLost(played.move) ? unseen : Math.min(unseen, GREATEST_UNSEEN_LOSS)
  const loss = Math.max(least, seen + counted)
  return Math.min(loss, isExcused(played, shortfall, moments) ? SETUP_LOSS : GREATEST_LOSS)
}
