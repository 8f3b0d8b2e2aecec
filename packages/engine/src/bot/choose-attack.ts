import type { Action } from '../game/actions.js'
import { checkGame, type GameState } from '../game/state.js'
import { resolveAttackOptions, type AttackOptions } from './attack/options.js'
import { chooseLanding } from './attack/plan.js'
import { plainStrategy, suitsAttackSearch } from './other-pieces.js'
import { planSurvival } from './plan.js'
import { playPiece } from './play-piece.js'

/** A choice of `chooseAttack`, and the work that went into it. */
export interface AttackPlan {
  readonly actions: Action[]
  /** How many positions were made and valued. Fewer than the effort where the choice was plain. */
  readonly positions: number
  /** How many pieces ahead it looked, this one included. */
  readonly depth: number
}

/** `chooseAttack`, with figures about its search. */
export function planAttack(state: GameState, options: AttackOptions = {}): AttackPlan {
  const game = checkGame('state', state)
  const { effort, weights } = resolveAttackOptions(game, options)
  let work = { positions: 0, depth: 0 }
  const actions = playPiece(game, (offers) => {
    if (!suitsAttackSearch(game.rules)) return planSurvival(offers, plainStrategy(effort, weights))
    const { landing, ...spent } = chooseLanding(offers, effort, weights)
    work = spent
    return landing
  })
  return { actions, ...work }
}

/**
 * The actions that play one piece, as `chooseMove` gives them, from a bot that fights. It looks
 * through the previews and hold for the most attack that the game's rules allow, digs, and plays
 * safe under incoming garbage. It is pure, and knows only what a player could see. With other
 * pieces than the seven it only keeps a low, clean stack, as `chooseMove` does.
 *
 * @throws `TetrisError` with code `invalid-option`, naming the option at fault.
 * @example
 * game = chooseAttack(game, { effort: 5000 }).reduce(reduce, game)
 */
export function chooseAttack(state: GameState, options: AttackOptions = {}): Action[] {
  return planAttack(state, options).actions
}
