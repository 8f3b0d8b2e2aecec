import { incomingGarbage, stackRows, type GameState } from '@tetris/engine'

/** The share of the field's height past which a stack is in danger. */
const DANGER = 0.75

/** Whether the stack of a running game, with the garbage on its way, is near the top. */
export function isInDanger(game: GameState): boolean {
  const height = stackRows(game).length + incomingGarbage(game)
  return game.status === 'playing' && height > game.rules.rows * DANGER
}
