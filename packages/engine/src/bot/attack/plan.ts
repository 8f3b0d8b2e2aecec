// From a game to the search and back. The engine lists the moves on offer and says which of them
// end the game, so the move that is played is legal under any rules.
import { shapesOf } from '../../field/shape.js'
import { incomingGarbage } from '../../game/selectors.js'
import type { GameState } from '../../game/state.js'
import { PIECES, SPINS, type DealtPiece } from '../../rules/piece.js'
import { forEachRestingPlace } from '../../search/placements.js'
import { imagine, riskOf, type Landing, type Turn } from '../imagine.js'
import { resolveOptions } from '../options.js'
import { planSurvival } from '../plan.js'
import { countBits, ROW_LIMIT } from './columns.js'
import { Judge } from './judge.js'
import { NO_PIECE, Position } from './position.js'
import { Search, type FirstMove } from './search.js'
import { termsOf, type Terms } from './terms.js'
import type { AttackWeights } from './weights.js'

export interface Choice {
  readonly landing: Landing
  readonly positions: number
  readonly depth: number
}

/** No piece is taller. */
const PIECE_ROWS = 4

function indexOf(dealt: DealtPiece | null | undefined): number {
  return dealt ? PIECES.indexOf(dealt.piece) : NO_PIECE
}

function positionOf(game: GameState): Position {
  const position = new Position(game.rules.columns)
  game.board.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] !== '.') position.columns[x]! |= 1 << y
    if (row.includes('X')) position.garbageRows |= 1 << y
  })
  position.cells = position.columns.reduce((sum, column) => sum + countBits(column), 0)
  position.combo = game.clearStreak
  position.backToBack = game.chain
  position.incoming = incomingGarbage(game)
  return position
}

function landingsOf(turns: readonly Turn[]): Landing[] {
  const landings: Landing[] = []
  for (const turn of turns) {
    forEachRestingPlace(turn.game, (shape, x, y, spin) =>
      landings.push({ turn, shape, x, y, spin }),
    )
  }
  return landings
}

/** Whether any lock could end the game, so that the engine must be asked about each. */
function mayEnd(game: GameState, terms: Terms): boolean {
  const reach = game.board.length + incomingGarbage(game) + 2 * PIECE_ROWS
  return game.goal.type !== 'endless' || reach > terms.entryRows
}

/** The moves that win at once or, without any, those that cannot lose at once. */
function soundLandings(landings: readonly Landing[]): Landing[] {
  const outcomes = landings.map((landing) => imagine(landing))
  const winning = landings.filter((_, index) => outcomes[index]!.ending?.won)
  if (winning.length > 0) return winning
  return landings.filter((landing, index) => riskOf(landing, outcomes[index]!) === 0)
}

/** With hold empty, the first preview is the spare: playing it is what the first hold does. */
function spareAfter({ game, upcoming }: Turn): number {
  return game.rules.hold ? indexOf(game.holding ?? upcoming[0]) : NO_PIECE
}

function firstMoveOf({ turn, shape, x, y, spin }: Landing, terms: Terms): FirstMove {
  const { rules, active } = turn.game
  const piece = indexOf(active)
  return {
    piece,
    spare: spareAfter(turn),
    form: terms.movers[piece]!.forms[shapesOf(rules, active!.piece).indexOf(shape)]!,
    x: x + shape.left,
    y: y + shape.bottom,
    spin: SPINS.indexOf(spin),
  }
}

/** Where the search cannot help, because the stack is too tall for it or all seems lost. */
function survive(turns: readonly Turn[]): Landing {
  return planSurvival(turns, resolveOptions({}))
}

export function chooseLanding(
  turns: readonly Turn[],
  effort: number,
  weights: AttackWeights,
): Choice {
  const { game, upcoming } = turns[0]!
  if (game.board.length + PIECE_ROWS > ROW_LIMIT)
    return { landing: survive(turns), positions: 0, depth: 1 }
  const terms = termsOf(game.rules, game.time)
  const landings = mayEnd(game, terms) ? soundLandings(landingsOf(turns)) : landingsOf(turns)
  const moves = landings.map((landing) => firstMoveOf(landing, terms))
  const later = upcoming.slice(game.rules.hold && !game.holding ? 1 : 0).map(indexOf)
  const search = new Search(terms, new Judge(terms, weights), positionOf(game))
  const { move, positions, depth } = search.run(moves, later, effort)
  return {
    landing: move === null ? (landings[0] ?? survive(turns)) : landings[move]!,
    positions,
    depth,
  }
}
