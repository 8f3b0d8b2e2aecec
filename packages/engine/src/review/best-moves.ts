import { checkInteger } from '../base/checks.js'
import { placementOf, type Landing } from '../bot/landing.js'
import { checkGame, type GameState } from '../game/state.js'
import { Rater } from './rater.js'
import type { RatedMove } from './planned-moves.js'
import { checkCanJudge } from './scope.js'

const MOST_MOVES = 20
/** How many more moves are valued than were asked for, since the shortlist's order is rough. */
const RESERVE = 2

/** Keeps the first of the landings that fill the same cells. */
function withDistinctCells(landings: readonly Landing[]): Landing[] {
  const keys = landings.map((landing) => placementOf(landing).cells.join())
  return landings.filter((_, index) => keys.indexOf(keys[index]!) === index)
}

/**
 * The best moves by the game's own goal, best first, each on other cells. There are none unless a
 * piece is in play, and a move that loses at once is never among them.
 *
 * @param count From 1 to 20.
 * @throws `TetrisError` with code `invalid-rules`, naming a rule that it cannot judge.
 */
export function bestMoves(state: GameState, count: number = 3): RatedMove[] {
  const game = checkGame('state', state)
  checkInteger('invalid-option', 'count', count, 1, MOST_MOVES)
  checkCanJudge(game.rules)
  if (game.status !== 'playing' || !game.active) return []
  const rater = new Rater(game)
  return withDistinctCells(rater.shortlist())
    .slice(0, count + RESERVE)
    .map((landing) => rater.rate(landing))
    .toSorted((a, b) => b.value - a.value)
    .slice(0, count)
}
