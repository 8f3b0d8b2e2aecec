import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { canHold, msUntilChange } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import { crowdsSpawn, type Turn } from './imagine.js'
import { resolveOptions, type BotOptions, type Strategy } from './options.js'
import { placementOf, plan } from './plan.js'

function actionsFor(game: GameState, strategy: Strategy): Action[] {
  if (game.status !== 'playing') return []
  const beginWith = (action: Action): Action[] => [
    action,
    ...actionsFor(reduce(game, action), strategy),
  ]
  if (!game.active) return beginWith({ type: 'tick', ms: msUntilChange(game) })

  const hold: Action = { type: 'hold' }
  const turns: Turn[] = [{ game, upcoming: game.queue }]
  if (canHold(game)) {
    if (game.holding || game.queue.length > 0) {
      const swapped = reduce(game, hold)
      const upcoming = game.queue.slice(game.holding ? 0 : 1)
      if (swapped.active) turns.push({ game: swapped, upcoming })
    } else if (!crowdsSpawn(game)) {
      // With no preview, the first hold brings an unseen piece: commit to it, and then look.
      return beginWith(hold)
    }
  }
  const lookahead = strategy.lookahead && turns.every((turn) => turn.upcoming.length > 0)
  const best = plan(turns, strategy, lookahead)
  const place: Action = { type: 'place', placement: placementOf(best) }
  return best.turn.game === game ? [place] : [hold, place]
}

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
  return actionsFor(checkGame('state', state), resolveOptions(options))
}
