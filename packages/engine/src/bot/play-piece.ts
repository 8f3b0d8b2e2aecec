// What both bots do around their choice: wait for a piece, offer hold, and turn the result into actions.
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { canHold, msUntilChange } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { crowdsSpawn, placementOf, type Landing, type Offer } from './landing.js'

/** Waits out an entry delay, if there is one. */
export function untilNextPiece(game: GameState): Action[] {
  return game.active || game.status !== 'playing' ? [] : [{ type: 'tick', ms: msUntilChange(game) }]
}

/** The piece in play and then, if it is known, the piece that hold brings. */
export function offersOf(game: GameState): Offer[] {
  const offers: Offer[] = [{ game, upcoming: game.queue }]
  if (canHold(game) && (game.holding || game.queue.length > 0)) {
    const swapped = reduce(game, { type: 'hold' })
    const upcoming = game.queue.slice(game.holding ? 0 : 1)
    if (swapped.active) offers.push({ game: swapped, upcoming })
  }
  return offers
}

/** The actions that take `game` to a landing of one of its offers. */
export function actionsTo(game: GameState, landing: Landing): Action[] {
  const place: Action = { type: 'place', placement: placementOf(landing) }
  return landing.offer.game === game ? [place] : [{ type: 'hold' }, place]
}

/** @param choose Is given `offersOf` the game. */
export function playPiece(
  game: GameState,
  choose: (offers: readonly Offer[]) => Landing,
): Action[] {
  if (game.status !== 'playing') return []
  const beginWith = (action: Action): Action[] => [
    action,
    ...playPiece(reduce(game, action), choose),
  ]
  if (!game.active) return beginWith(untilNextPiece(game)[0]!)

  // With no preview, the first hold brings an unseen piece: commit to it, and then look.
  if (canHold(game) && !game.holding && game.queue.length === 0 && !crowdsSpawn(game)) {
    return beginWith({ type: 'hold' })
  }
  return actionsTo(game, choose(offersOf(game)))
}
