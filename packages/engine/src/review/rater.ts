// A search over all moves names the candidates, but it starves most of them, so its scores cannot
// be compared. Each move is therefore valued by a search of its own, and all get the same effort.
import { aimOf } from '../bot/attack/aim.js'
import { ROW_LIMIT } from '../bot/attack/columns.js'
import { DEFAULT_EFFORT, defaultWeights } from '../bot/attack/options.js'
import { Planner } from '../bot/attack/plan.js'
import type { SearchResult } from '../bot/attack/search.js'
import { attackWeights, type AttackWeights } from '../bot/attack/weights.js'
import { imagine, type Landing, type Offer } from '../bot/landing.js'
import { offersOf } from '../bot/play-piece.js'
import type { GameState } from '../game/state.js'
import { inReach } from './gravity.js'
import { ratedMove, type RatedMove } from './planned-moves.js'

/** Where only a clean stack counts, a soft drop costs nothing. */
function weightsFor(game: GameState): AttackWeights {
  return aimOf(game) === 'stack' ? { ...attackWeights.sprint, tuck: 0 } : defaultWeights(game)
}

/** Positions for the search of one move. */
const EFFORT = 12_000
/** The weights give a row of attack this much. */
const ROW = 100
/** The value of losing at once. No stack that lives is worth less. */
export const LOST = -1000
/** The value of reaching the goal at once. */
export const WON = 1000
/** What each piece is worth by which a loss is put off, or a win brought nearer. */
const PIECE = 1

export function isLost({ value }: RatedMove): boolean {
  return value < LOST / 2
}

/** By how much one move's value falls short of another's. */
export function shortfallOf(played: RatedMove, better: RatedMove): number {
  const winsOutOfSight = better.value > WON / 2 && played.value < WON / 2 && !isLost(played)
  if (!winsOutOfSight) return better.value - played.value
  return PIECE * Math.max(1, played.continuation.length + 1 - better.continuation.length)
}

export class Rater {
  readonly offers: readonly Offer[]
  private readonly start: GameState
  private readonly planner: Planner

  /** @param start A game with a piece in play. */
  constructor(start: GameState) {
    this.start = start
    this.offers = offersOf(start)
    this.planner = new Planner(this.offers, weightsFor(start))
  }

  /** The moves that are in reach and do not lose at once, the most promising first. */
  shortlist(): Landing[] {
    const landings = inReach(this.offers, this.planner.candidates())
    const searchable = landings.filter(isSearchable)
    const { ranking } = this.planner.search(searchable, DEFAULT_EFFORT)
    return [...new Set([...ranking.map((index) => searchable[index]!), ...landings])]
  }

  /** The value of a move and of the stack that it leaves, with no look at the next pieces. */
  rateAlone(landing: Landing): number {
    return this.rate(landing, 1).value
  }

  rate(landing: Landing, effort: number = EFFORT): RatedMove {
    const { ending } = imagine(landing)
    if (ending) {
      return ratedMove(this.start, landing, null, ending.won ? WON : LOST)
    }
    const finding = this.planner.search(isSearchable(landing) ? [landing] : [], effort)
    return ratedMove(this.start, landing, finding.best, valueOf(finding))
  }
}

function isSearchable({ y }: Landing): boolean {
  return y < ROW_LIMIT
}

function valueOf({ best, depth, isDeadEnd }: SearchResult): number {
  if (!best || isDeadEnd) return LOST + PIECE * depth
  return best.rowsToWin <= 0 ? WON - PIECE * (depth - 1) : best.score / ROW
}
