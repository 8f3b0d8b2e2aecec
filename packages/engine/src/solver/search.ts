// A depth-first search. Moves are sifted on bit masks, and only those that a plan finds hopeful are
// played, by the engine's own steps, so a solution holds under any rules.
import { lockedAt, placementOf, type Spot } from '../bot/landing.js'
import { untilNextPiece } from '../bot/play-piece.js'
import { rowMask } from '../field/board.js'
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { canHold } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { forEachRestingPlace } from '../search/resting-places.js'
import type { Plan } from './plans.js'
import { roughnessOf, withPiece, type Rows } from './rows.js'

/** The pieces that may be counted on, as letters. The game itself knows more than a player does. */
export interface Supply {
  /** Empty if nothing is held. */
  readonly hold: string
  /** The piece in play first. */
  readonly queue: string
}

export interface Search {
  readonly plan: Plan
  /** Called for each placement that is looked at. It throws to stop the search. */
  readonly spend: () => void
  readonly tried: Set<string>
}

/** A piece that can be played now, with or without using hold. */
interface Choice {
  readonly game: GameState
  readonly actions: readonly Action[]
  readonly rest: Supply
}

interface Candidate extends Spot {
  readonly choice: Choice
  /** The stack afterwards. */
  readonly rows: Rows
  readonly clears: boolean
  readonly roughness: number
}

function choicesOf(game: GameState, { hold, queue }: Supply): Choice[] {
  const choices: Choice[] = []
  // When the queue has ended, the game brings the held piece into play by itself.
  if (queue || (hold && !game.holding)) {
    choices.push({ game, actions: [], rest: { hold: queue && hold, queue: queue.slice(1) } })
  }
  if (canHold(game) && (game.holding ? hold : queue.length > 1)) {
    const rest = { hold: queue.slice(0, 1), queue: queue.slice(hold ? 1 : 2) }
    choices.push({ game: reduce(game, { type: 'hold' }), actions: [{ type: 'hold' }], rest })
  }
  return choices
}

/** With hold, the next pieces played can be any of one more than their number. */
export function usablePieces({ rules }: GameState, { hold, queue }: Supply, count: number): string {
  return (hold + queue.slice(0, count + 1)).slice(0, rules.hold ? count + 1 : count)
}

function candidatesOf(search: Search, game: GameState, supply: Supply, left: number): Candidate[] {
  const before = game.board.map(rowMask)
  const ceiling = search.plan.ceiling(before, left)
  const full = (1 << game.rules.columns) - 1
  const candidates: Candidate[] = []
  for (const choice of choicesOf(game, supply)) {
    forEachRestingPlace(choice.game, (shape, x, y, spin) => {
      search.spend()
      if (shape.cells.some((cell) => y + cell[1] >= ceiling)) return
      const filled = withPiece(before, shape, x, y)
      const clears = filled.includes(full)
      const rows = clears ? filled.filter((row) => row !== full) : filled
      candidates.push({
        choice,
        shape,
        x,
        y,
        spin,
        rows,
        clears,
        roughness: roughnessOf(rows, full),
      })
    })
  }
  return candidates.sort((a, b) => a.roughness - b.roughness)
}

function isSolved({ goal, ending, events }: GameState): boolean {
  if (goal.type === 'clear') return ending?.reason === 'goal'
  return events.some((event) => event.type === 'clear' && event.perfect)
}

function winsAtOnce(candidate: Candidate): boolean {
  return candidate.clears && isSolved(lockedAt(candidate.choice.game, candidate))
}

/** Notes the position as well, since the search ends as soon as one of them wins. */
function isWorthTrying(
  { plan, tried }: Search,
  { choice, rows }: Candidate,
  left: number,
): boolean {
  const { game, rest } = choice
  const position = `${left} ${rest.hold} ${rest.queue.length} ${rows.join()}`
  if (tried.has(position)) return false
  tried.add(position)
  return plan.isHopeful(rows, left, usablePieces(game, rest, left))
}

function actionsOf(candidate: Candidate): Action[] {
  return [...candidate.choice.actions, { type: 'place', placement: placementOf(candidate) }]
}

/** The actions that win with the last of `left` pieces, or `null`. */
export function searchFrom(
  search: Search,
  game: GameState,
  supply: Supply,
  left: number,
): Action[] | null {
  const candidates = candidatesOf(search, game, supply, left)
  if (left === 1) {
    const winner = candidates.find(winsAtOnce)
    return winner ? actionsOf(winner) : null
  }
  for (const candidate of candidates) {
    if (!isWorthTrying(search, candidate, left - 1)) continue
    const { choice } = candidate
    const after = searchOn(search, lockedAt(choice.game, candidate), choice.rest, left - 1)
    if (after) return [...actionsOf(candidate), ...after]
  }
  return null
}

/** Nobody knows where the gaps of rising garbage will be, so no solution lets any rise. */
function searchOn(
  search: Search,
  locked: GameState,
  supply: Supply,
  left: number,
): Action[] | null {
  if (locked.events.some((event) => event.type === 'garbage')) return null
  const waiting = untilNextPiece(locked)
  const game = waiting.reduce(reduce, locked)
  const actions = game.active && searchFrom(search, game, supply, left)
  return actions && [...waiting, ...actions]
}
