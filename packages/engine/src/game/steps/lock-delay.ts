// The wait before a resting piece locks. A shift or a turn restarts it, a limited number of times,
// and reaching a new lowest row gives them all back. Every function needs a piece in play.
import { fits } from '../../field/board.js'
import { shapeOf } from '../../field/shape.js'
import { micros } from '../../rules/rules.js'
import type { Draft, GameState } from '../state.js'
import { levelDelays } from './speeds.js'

export function isResting({ rules, board, active }: GameState): boolean {
  return !fits(rules, board, shapeOf(rules, active!), active!.x, active!.y - 1)
}

export function isInLockDelay(game: GameState): boolean {
  return game.rules.locking.type === 'delay' && isResting(game)
}

function wholeDelay(game: GameState, { ms }: { readonly ms: number }): number {
  return micros(levelDelays(game)?.lockMs ?? ms)
}

/** After a change of rules. It gives no time back, or a timer that changed them would stop all locks. */
export function shortenLockDelay(game: Draft): void {
  const { locking } = game.rules
  if (locking.type !== 'delay') return
  game.resets = Math.min(game.resets, locking.resets)
  game.lockLeft = Math.min(game.lockLeft || 1, wholeDelay(game, locking))
}

/** For a shift or a turn, before `noteArrival`. Moves count only once the piece has touched down. */
export function restartLockDelay(game: Draft, moves: number): void {
  const { locking } = game.rules
  if (locking.type !== 'delay' || !game.touchedDown || game.resets >= locking.resets) return
  game.resets = Math.min(locking.resets, game.resets + moves)
  game.lockLeft = wholeDelay(game, locking)
}

/**
 * For any change of the piece's position, or of what lies under it.
 *
 * @param hasLanded Spares a look under a piece that is known to rest.
 */
export function noteArrival(game: Draft, hasLanded = false): void {
  const { locking } = game.rules
  if (locking.type !== 'delay') return
  const active = game.active!
  const shape = shapeOf(game.rules, active)
  const bottom = active.y + shape.bottom
  if (bottom < game.lowest) {
    game.lowest = bottom
    game.touchedDown = false
    game.resets = 0
    game.lockLeft = wholeDelay(game, locking)
  }
  if (!hasLanded && fits(game.rules, game.board, shape, active.x, active.y - 1)) return
  game.touchedDown = true
  // Rules that allow no restarts still give the first wait.
  const isSpent = game.resets > 0 && game.resets === locking.resets
  // The least time there is, so that the next tick locks it and this action does not.
  if (isSpent || game.lockLeft === 0) game.lockLeft = 1
}
