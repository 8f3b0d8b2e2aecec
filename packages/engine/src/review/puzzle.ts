// A `clear` goal is won or lost by one exact line, through stacks that look bad. So there the solver
// judges: a move is right if the goal can still be reached after it.
import type { Landing, Offer } from '../bot/landing.js'
import type { Action } from '../game/actions.js'
import { clearIn } from '../game/locks.js'
import { reduce } from '../game/reduce.js'
import { stackRows } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { solveQuickly } from '../solver/solve.js'
import { LOST, WON } from './rater.js'
import { afterLanding, landingAt, ratedMove } from './planned-moves.js'
import type { Candidate, PlannedMove } from './planned-moves.js'

function plannedMoves(start: GameState, solution: readonly Action[]): PlannedMove[] {
  const moves: PlannedMove[] = []
  let game = start
  let first = 0
  solution.forEach((action, index) => {
    const before = game
    game = reduce(game, action)
    if (action.type !== 'place') return
    const actions = solution.slice(first, index + 1)
    moves.push({
      piece: before.active!.piece,
      placement: action.placement,
      rows: stackRows(before),
      actions,
      clear: clearIn(game),
    })
    first = index + 1
  })
  return moves
}

function solutionFrom(game: GameState): PlannedMove[] | 'none' | 'unknown' {
  if (game.ending) return game.ending.won ? [] : 'none'
  const solution = solveQuickly(game)
  if (solution === undefined) return 'unknown'
  return solution ? plannedMoves(game, solution) : 'none'
}

/**
 * The played move and, if it threw the win away, the solver's. `null` where there is no such goal,
 * or it is out of sight and pieces will keep coming.
 */
export function comparePuzzleMove(
  offers: readonly Offer[],
  landing: Landing,
): [Candidate, Candidate?] | null {
  const start = offers[0]!.game
  if (start.goal.type !== 'clear') return null
  const candidate = (
    at: Landing,
    continuation: readonly PlannedMove[],
    value: number,
  ): Candidate => ({
    landing: at,
    move: { ...ratedMove(start, at, null, value), continuation },
  })
  const after = solutionFrom(afterLanding(landing))
  if (typeof after !== 'string') return [candidate(landing, after, WON)]
  const played = candidate(landing, [], after === 'none' ? LOST : 0)
  const before = solutionFrom(start)
  if (typeof before === 'string') return start.setup.afterQueue === 'end' ? [played] : null
  if (after === 'unknown') return [played]
  const { piece, placement } = before[0]!
  return [played, candidate(landingAt(offers, piece, placement), before.slice(1), WON)]
}
