import { refuse } from '../base/checks.js'
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { checkGame, type GameState } from '../game/state.js'
import type { Mechanic, Outcome } from './mechanic.js'

export function checkMechanics(mechanics: readonly Mechanic[]): void {
  if (!Array.isArray(mechanics) || !mechanics.every((mechanic?: Mechanic) => mechanic?.play)) {
    refuse('invalid-option', 'mechanics', 'a list of what defineMechanic returns', mechanics)
  }
}

/**
 * `reduce` under mechanics, with the actions that they answered with, for a store that keeps its
 * own replay.
 *
 * @throws `TetrisError` as `reduce` does, or with code `mechanic-failed`.
 */
export function playAction(
  game: GameState,
  action: Action,
  mechanics: readonly Mechanic[],
): Outcome {
  checkMechanics(mechanics)
  return mechanics[0]?.play(mechanics, game, action) ?? { game: reduce(game, action), answers: [] }
}

/**
 * A reducer like `reduce`, and as pure, in which these mechanics act. If one throws or never
 * settles, it throws a `TetrisError` with code `mechanic-failed`, and the state passed stays valid.
 */
export function withMechanics(
  mechanics: readonly Mechanic[],
): (game: GameState, action: Action) => GameState {
  checkMechanics(mechanics)
  return (game, action) => playAction(checkGame('game', game), action, mechanics).game
}
