import { TetrisError } from '../../base/error.js'
import type { Action, Placement } from '../../game/actions.js'
import { lockIn } from '../../game/locks.js'
import { reduce } from '../../game/reduce.js'
import type { GameState } from '../../game/state.js'

/** What is to be done with a piece, apart from how and when. */
export interface Plan {
  readonly holds: boolean
  readonly target: Placement
}

/** Tries the actions on a copy to see where they put the piece. `null` if there are none. */
export function planOf(asked: GameState, actions: readonly Action[]): Plan | null {
  let game = asked
  let holds = false
  for (const action of actions) {
    game = reduce(game, action)
    holds ||= game.events.some(({ type }) => type === 'hold')
    const target = lockIn(game)
    if (!target) continue
    // Throws for a target that the actions reached only by changing the game, which no keys could.
    reduce(holds ? reduce(asked, { type: 'hold' }) : asked, { type: 'place', placement: target })
    return { holds, target }
  }
  if (actions.length === 0) return null
  const message = "A bot's actions must lock the piece, as place and hardDrop do"
  throw new TetrisError('invalid-action', message)
}
