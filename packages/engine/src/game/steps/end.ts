import type { Ending } from '../../rules/goal.js'
import type { Draft } from '../state.js'

export function endGame(
  game: Draft,
  reason: Ending['reason'],
  won: boolean = reason === 'goal',
): void {
  game.status = 'over'
  game.ending = { reason, won }
  game.active = null
  game.held = game.direction = 0
  game.events.push({ type: 'gameOver', reason, won })
}
