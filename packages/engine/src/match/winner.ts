import { demand, list, optional } from '../base/field-checks.js'
import { goalUnit } from '../game/goals/goals.js'
import type { GameState } from '../game/state.js'
import { checkSide } from './series.js'

/** The games that have the most of something. */
function leaders(games: readonly GameState[], measure: (game: GameState) => number): GameState[] {
  const most = Math.max(...games.map(measure))
  return games.filter((game) => measure(game) === most)
}

/** Those who reached the goal, or else those who stand, or else those who fell last. */
function bestOf(games: readonly GameState[]): GameState[] {
  const winners = games.filter(({ ending }) => ending?.won)
  if (winners[0] && goalUnit(winners[0].goal) === 'ms') {
    return leaders(
      leaders(winners, ({ score }) => score),
      ({ lines }) => lines,
    )
  }
  if (winners.length > 0) return winners
  const standing = games.filter(({ ending }) => !ending)
  return standing.length > 0 ? standing : leaders(games, ({ time }) => time)
}

/**
 * Who has won among games played against each other; `null` while it is open. It is whoever
 * reached the goal, or else the last one standing. Those who last out a time goal compare scores,
 * and then lines.
 *
 * @param sides For each game, the team that it is played for, which is then the answer. By default
 * each plays for itself, and the answer is its index.
 */
export function matchWinner(
  games: readonly GameState[],
  sides?: readonly number[],
): number | 'draw' | null {
  demand(
    Array.isArray(games) && games.every((game) => game?.setup),
    'games',
    'a list of games',
    games,
  )
  optional(list(checkSide, games.length, games.length))('sides', sides)
  const best = bestOf(games)
  const sideOfSeat = sides ?? [...games.keys()]
  const bestSides = new Set(sideOfSeat.filter((_, seat) => best.includes(games[seat]!)))
  if (bestSides.size === 1) return [...bestSides][0]!
  return best.some(({ ending }) => !ending) ? null : 'draw'
}
