// From a game to the search and back. The engine lists the moves on offer and says which of them
// end the game, so the move that is played is legal under any rules.
import { countBits } from '../../base/bits.js'
import { shapesOf } from '../../field/shape.js'
import { goalRemaining, goalUnit } from '../../game/goals/goals.js'
import { incomingGarbage } from '../../game/selectors.js'
import type { GameState } from '../../game/state.js'
import { PIECES, SPINS, type DealtPiece } from '../../rules/piece.js'
import { forEachRestingPlace } from '../../search/resting-places.js'
import { imagine, riskOf, type Landing, type Offer } from '../landing.js'
import { resolveOptions } from '../options.js'
import { planSurvival } from '../plan.js'
import { ROW_LIMIT } from './columns.js'
import { Evaluator } from './evaluator.js'
import { NO_PIECE, Position } from './position.js'
import { Search, type SearchResult, type FirstMove } from './search.js'
import { searchRulesOf, type SearchRules } from './search-rules.js'
import type { AttackWeights } from './weights.js'

interface Choice {
  readonly landing: Landing
  readonly positions: number
  readonly depth: number
}

/** No piece is taller. */
export const PIECE_ROWS = 4

function indexOf(dealt: DealtPiece | null | undefined): number {
  return dealt ? PIECES.indexOf(dealt.piece) : NO_PIECE
}

/** More rows than a search could clear. */
const FAR_FROM_GOAL = 1000

function positionOf(game: GameState, searchRules: SearchRules): Position {
  const position = new Position(game.rules.columns)
  game.board.slice(0, ROW_LIMIT).forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] !== '.') position.columns[x]! |= 1 << y
    if (row.includes('X')) position.garbageRows |= 1 << y
  })
  position.cells = position.columns.reduce((sum, column) => sum + countBits(column), 0)
  position.combo = game.clearStreak
  position.backToBack = game.chain
  position.incoming = incomingGarbage(game)
  const countsRows = searchRules.winsByDigging || goalUnit(game.goal) === 'lines'
  position.rowsToWin = countsRows ? goalRemaining(game)! : FAR_FROM_GOAL
  return position
}

function landingsOf(offers: readonly Offer[]): Landing[] {
  const landings: Landing[] = []
  for (const offer of offers) {
    forEachRestingPlace(offer.game, (shape, x, y, spin) =>
      landings.push({ offer, shape, x, y, spin }),
    )
  }
  return landings
}

/** Whether any lock could end the game, so that the engine must be asked about each. */
function mayEnd(game: GameState, searchRules: SearchRules): boolean {
  const reach = game.board.length + incomingGarbage(game) + 2 * PIECE_ROWS
  return game.goal.type !== 'endless' || reach > searchRules.entryRows
}

/** The moves that win at once or, without any, those that cannot lose at once. */
function soundLandings(landings: readonly Landing[]): Landing[] {
  const outcomes = landings.map((landing) => imagine(landing))
  const winning = landings.filter((_, index) => outcomes[index]!.ending?.won)
  if (winning.length > 0) return winning
  return landings.filter((landing, index) => riskOf(landing, outcomes[index]!) === 0)
}

/** With hold empty, the first preview is the spare: playing it is what the first hold does. */
function spareAfter({ game, upcoming }: Offer): number {
  return game.rules.hold ? indexOf(game.holding ?? upcoming[0]) : NO_PIECE
}

function firstMoveOf({ offer, shape, x, y, spin }: Landing, searchRules: SearchRules): FirstMove {
  const { rules, active } = offer.game
  const piece = indexOf(active)
  return {
    piece,
    spare: spareAfter(offer),
    form: searchRules.movements[piece]!.forms[shapesOf(rules, active!.piece).indexOf(shape)]!,
    x: x + shape.left,
    y: y + shape.bottom,
    spin: SPINS.indexOf(spin),
  }
}

/** Where the search cannot help, because the stack is too tall for it or all seems lost. */
function survive(offers: readonly Offer[]): Landing {
  return planSurvival(offers, resolveOptions({}))
}

/** Searches from one moment of a game, as often as asked. */
export class Planner {
  private readonly offers: readonly Offer[]
  private readonly searchRules: SearchRules
  private readonly evaluator: Evaluator

  constructor(offers: readonly Offer[], weights: AttackWeights) {
    this.offers = offers
    this.searchRules = searchRulesOf(offers[0]!.game)
    this.evaluator = new Evaluator(this.searchRules, weights)
  }

  /** The moves that are worth a search. It is empty if they all lose. */
  candidates(): Landing[] {
    const landings = landingsOf(this.offers)
    return mayEnd(this.offers[0]!.game, this.searchRules) ? soundLandings(landings) : landings
  }

  search(landings: readonly Landing[], effort: number): SearchResult {
    const { searchRules } = this
    const { game, upcoming } = this.offers[0]!
    const moves = landings.map((landing) => firstMoveOf(landing, searchRules))
    const later = upcoming.slice(game.rules.hold && !game.holding ? 1 : 0).map(indexOf)
    return new Search(searchRules, this.evaluator, positionOf(game, searchRules)).run(
      moves,
      later,
      effort,
    )
  }
}

export function chooseLanding(
  offers: readonly Offer[],
  effort: number,
  weights: AttackWeights,
): Choice {
  if (offers[0]!.game.board.length + PIECE_ROWS > ROW_LIMIT)
    return { landing: survive(offers), positions: 0, depth: 1 }
  const planner = new Planner(offers, weights)
  const landings = planner.candidates()
  const { ranking, positions, depth } = planner.search(landings, effort)
  return { landing: landings[ranking[0] ?? 0] ?? survive(offers), positions, depth }
}
