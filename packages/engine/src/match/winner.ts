import type { GameState } from '../game/state.js'

/** The games that have the most of something. */
function leaders(games: readonly GameState[], measure: (game: GameState) => number): GameState[] {
  const most = Math.max(...games.map(measure))
  return games.filter((game) => measure(game) === most)
}

/**
 * Who has won among games played against each other, as an index; `null` while it is open. It is
 * whoever reached the goal, or else the last one standing. Those who last out a time goal compare
 * scores, and then lines.
 */
export function matchWinner(games: readonly GameState[]): number | 'draw' | null {
  const standing = games.filter(({ ending }) => !ending)
  let best = games.filter(({ ending }) => ending?.won)
  if (best.length === 0 && standing.length > 1) return null
  if (best.length === 0) best = standing
  else if (best[0]!.goal.type === 'time') {
    best = leaders(
      leaders(best, ({ score }) => score),
      ({ lines }) => lines,
    )
  }
  return best.length === 1 ? games.indexOf(best[0]!) : 'draw'
}
