import type { Action } from '../game/actions.js'
import { checkGame, type GameState } from '../game/state.js'
import { resolveOptions, type BotOptions } from './options.js'
import { planSurvival } from './plan.js'
import { playPiece } from './play-piece.js'

/**
 * The actions that play one piece: perhaps `hold`, then `place`. In an entry delay they begin with
 * the `tick` that waits it out. Empty unless the game is playing. The bot is pure, and knows only
 * what a player could see.
 *
 * @throws `TetrisError` with code `invalid-option`, naming the option at fault.
 * @example
 * game = chooseMove(game).reduce(reduce, game)
 */
export function chooseMove(state: GameState, options: BotOptions = {}): Action[] {
  const game = checkGame('state', state)
  const strategy = resolveOptions(options)
  return playPiece(game, (offers) => planSurvival(offers, strategy))
}
