import { checkInteger, checkKeys } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { untilNextPiece } from '../bot/play-piece.js'
import { isFull, rowMask } from '../field/board.js'
import { requireSeven } from '../field/tetrominoes.js'
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { stackRows } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import type { ClearGoal } from '../rules/goal.js'
import { knownPieces } from '../search/known-pieces.js'
import { plansFor } from './plans.js'
import { searchFrom, usablePieces } from './search.js'

/** How hard `solve` may try. */
export interface SolveOptions {
  /** The most placements to look at: 2,000,000 by default. Using them all takes seconds. */
  readonly budget?: number
}

const DEFAULT_BUDGET = 2_000_000
/** A few tenths of a second at most. */
const QUICK_BUDGET = 50_000
/** Every position that is looked at may be remembered, so this bounds the memory too. */
const BUDGET_LIMIT = 10_000_000
/** Of a longer preset queue, only so many pieces are counted on. */
const PIECE_LIMIT = 100
const PERFECT_CLEAR: ClearGoal = { type: 'clear', perfect: true }

/** What it takes to have a piece in play. */
function untilInPlay(state: GameState): Action[] {
  if (state.status === 'ready') return [{ type: 'start' }]
  if (state.status !== 'paused') return untilNextPiece(state)
  return [{ type: 'resume' }, ...untilNextPiece(reduce(state, { type: 'resume' }))]
}

/** A game keeps rows that are full from the start until a piece locks. solution-finder does not. */
export function clearingFullRows(game: GameState): Action[] {
  const rows = stackRows(game).filter((row) => !isFull(row))
  return rows.length < game.board.length ? [{ type: 'setBoard', rows }] : []
}

function goalOf({ goal }: GameState): ClearGoal {
  return goal.type === 'clear' ? goal : PERFECT_CLEAR
}

/**
 * The actions that win a game's `clear` goal or, under any other goal, make a perfect clear, with
 * the fewest pieces. It counts only on known pieces: the one in play, hold, the previews and the
 * rest of a preset queue. The actions are `hold` and `place`, after a `start`, `resume` or `tick`
 * where the game needs one. For a perfect clear, a `setBoard` first takes away any full rows.
 *
 * @returns `null` if there is no way.
 * @throws `TetrisError` with code `too-large` if the budget runs out before either is known.
 * @example
 * const won = solve(game)?.reduce(reduce, game)
 */
export function solve(state: GameState, options: SolveOptions = {}): Action[] | null {
  checkKeys('invalid-option', 'options', options, ['budget'])
  const { budget = DEFAULT_BUDGET } = options
  checkInteger('invalid-option', 'budget', budget, 1, BUDGET_LIMIT)
  const { perfect, lines } = goalOf(checkGame('state', state))
  return solveAfter(perfect && !lines ? clearingFullRows(state) : [], state, budget)
}

/** `solve` for a moment, with only a player's moves. `undefined` if that is too short to tell. */
export function solveQuickly(game: GameState): Action[] | null | undefined {
  try {
    return solveAfter([], game, QUICK_BUDGET)
  } catch (error) {
    if (error instanceof TetrisError && error.code === 'too-large') return undefined
    throw error
  }
}

/** `solve`, with some actions to take once a piece is in play. */
function solveAfter(
  preparation: readonly Action[],
  state: GameState,
  budget: number,
): Action[] | null {
  requireSeven(state.rules, 'The solver')
  let unspent = budget
  function spend(): void {
    if (--unspent >= 0) return
    const message = `solve ran out of its budget of ${budget} placements; there may still be a way`
    throw new TetrisError('too-large', message)
  }

  const opening = [...untilInPlay(state), ...preparation]
  const game = opening.reduce(reduce, state)
  if (!game.active) return null
  // The opening may have shown one more preview than was known before it.
  const known = [...(state.active ? [state.active] : []), ...knownPieces(state, PIECE_LIMIT)]
  const queue = known.map(({ piece }) => piece).join('')
  const supply = { hold: state.holding?.piece ?? '', queue }
  const goal = goalOf(game)
  const stack = game.board.map(rowMask)

  for (const plan of plansFor(game.rules, goal, stack, supply.hold.length + queue.length)) {
    if (!plan.isHopeful(stack, plan.pieces, usablePieces(game, supply, plan.pieces))) continue
    const actions = searchFrom({ plan, spend, tried: new Set() }, game, supply, plan.pieces)
    if (actions) return [...opening, ...actions]
  }
  return null
}
