// What both bots do around their choice: wait for a piece, offer hold, and turn the result into actions.
import { cellsAt } from '../field/shape.js'
import type { Action, Placement } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { canHold, msUntilChange } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { crowdsSpawn, type Landing, type Turn } from './imagine.js'

export function placementOf({ shape, x, y, spin }: Landing): Placement {
  return { cells: cellsAt(shape, x, y), spin }
}

/** @param choose Is given the piece in play and then, if there is one, the piece that hold brings. */
export function playPiece(game: GameState, choose: (turns: readonly Turn[]) => Landing): Action[] {
  if (game.status !== 'playing') return []
  const beginWith = (action: Action): Action[] => [
    action,
    ...playPiece(reduce(game, action), choose),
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
  const best = choose(turns)
  const place: Action = { type: 'place', placement: placementOf(best) }
  return best.turn.game === game ? [place] : [hold, place]
}
