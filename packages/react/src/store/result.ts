import { gameStats, type Ending, type GameState, type GameStats } from '@tetris/engine'

/** The figures of a finished game, and how it ended. */
export interface GameResult extends GameStats, Ending {}

/** The game must be over. */
export function resultOf(game: GameState): GameResult {
  return { ...gameStats(game), ...game.ending! }
}
