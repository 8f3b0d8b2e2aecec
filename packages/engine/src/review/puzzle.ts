// A `clear` goal is won or lost by one exact line, through stacks that look bad. So there the solver
// judges: a move is right if the goal can still be reached after it.
import type { Landing, Turn } from '../bot/landing.js'
import type { Action } from '../game/actions.js'
import { clearIn } from '../game/locks.js'
import { reduce } from '../game/reduce.js'
import { stackRows } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { solveQuickly } from '../solver/solve.js'
import { LOST, WON } from './appraiser.js'
import { afterLanding, landingAt, ratedMove } from './lines.js'
import type { Option, PlannedMove } from './lines.js'

function plannedMoves(start: GameState, way: readonly Action[]): PlannedMove[] {
  const moves: PlannedMove[] = []
  let game = start
  let first = 0
  way.forEach((action, index) => {
    const before = game
    game = reduce(game, action)
    if (action.type !== 'place') return
    const actions = way.slice(first, index + 1)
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

function wayFrom(game: GameState): PlannedMove[] | 'none' | 'unknown' {
  if (game.ending) return game.ending.won ? [] : 'none'
  const way = solveQuickly(game)
  if (way === undefined) return 'unknown'
  return way ? plannedMoves(game, way) : 'none'
}

/**
 * The played move and, if it threw the win away, the solver's. `null` where there is no such goal,
 * or it is out of sight and pieces will keep coming.
 */
export function comparePuzzleMove(
  turns: readonly Turn[],
  landing: Landing,
): [Option, Option?] | null {
  const start = turns[0]!.game
  if (start.goal.type !== 'clear') return null
  const option = (at: Landing, continuation: readonly PlannedMove[], value: number): Option => ({
    landing: at,
    move: { ...ratedMove(start, at, null, value), continuation },
  })
  const after = wayFrom(afterLanding(landing))
  if (typeof after !== 'string') return [option(landing, after, WON)]
  const played = option(landing, [], after === 'none' ? LOST : 0)
  const before = wayFrom(start)
  if (typeof before === 'string') return start.setup.afterQueue === 'end' ? [played] : null
  if (after === 'unknown') return [played]
  const { piece, placement } = before[0]!
  return [played, option(landingAt(turns, piece, placement), before.slice(1), WON)]
}
