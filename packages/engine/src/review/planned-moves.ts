// A line that the search found, played out by the engine, so that all that is said of it is true.
import type { Position } from '../bot/attack/position.js'
import { lockedAt, placementOf, type Landing, type Offer } from '../bot/landing.js'
import { actionsTo, untilNextPiece } from '../bot/play-piece.js'
import { hasSameCells } from '../field/cells.js'
import { cellsAt, shapesOf } from '../field/shape.js'
import type { Action, Placement } from '../game/actions.js'
import type { ClearEvent } from '../game/events.js'
import { clearIn, isSamePlacement } from '../game/locks.js'
import { reduce } from '../game/reduce.js'
import { stackRows } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { PIECES, SPINS, type Piece } from '../rules/piece.js'
import { placements } from '../search/placements.js'

/** One piece of a line of play. */
export interface PlannedMove {
  readonly piece: Piece
  readonly placement: Placement
  /** The stack that it is placed on, as `stackRows` gives it. */
  readonly rows: readonly string[]
  /** What plays it after the move before: any `tick` and `hold`, then `place`. */
  readonly actions: readonly Action[]
  readonly clear: ClearEvent | null
}

/** A move, and the best play that a search found after it. */
export interface RatedMove extends PlannedMove {
  /** Higher is better, and 1 is about a row of attack. Compare only moves of one position. */
  readonly value: number
  /** As far as the previews showed. */
  readonly continuation: readonly PlannedMove[]
}

/** A move, as the search and as a reader know it. */
export interface Candidate {
  readonly landing: Landing
  readonly move: RatedMove
}

/** A placement as a landing of the offer that has its piece. It needs no route there. */
export function landingAt(
  offers: readonly Offer[],
  piece: Piece,
  { cells, spin }: Placement,
): Landing {
  const offer = offers.find(({ game }) => game.active!.piece === piece) ?? offers[0]!
  const [left, low] = cells[0]!
  return shapesOf(offer.game.rules, piece)
    .map((shape) => ({
      offer,
      shape,
      x: left - shape.cells[0]![0],
      y: low - shape.cells[0]![1],
      spin,
    }))
    .find(({ shape, x, y }) => hasSameCells(cellsAt(shape, x, y), cells))!
}

export function afterLanding(landing: Landing): GameState {
  return lockedAt(landing.offer.game, landing)
}

function rowsRisenIn({ events }: GameState): number {
  return events.reduce((sum, event) => sum + (event.type === 'garbage' ? event.rows : 0), 0)
}

/** The search's moves after its first, in order. */
function laterSteps(end: Position | null): Position[] {
  return end?.parent?.parent ? [...laterSteps(end.parent), end] : []
}

/** It stops where the engine disagrees, as when garbage has brought a gap that the search could not see. */
function continuationFrom(first: GameState, end: Position | null): PlannedMove[] {
  const moves: PlannedMove[] = []
  let game = first
  let risen = rowsRisenIn(first)
  for (const step of laterSteps(end)) {
    const piece = PIECES[step.piece] as Piece
    const actions: Action[] = []
    const play = (action: Action): void => {
      actions.push(action)
      game = reduce(game, action)
      risen += rowsRisenIn(game)
    }
    untilNextPiece(game).forEach(play)
    if (game.active?.piece !== piece) play({ type: 'hold' })
    const cells = step.form!.cells.map(([x, y]) => [step.x + x, step.y + y + risen] as const)
    const wanted = { cells, spin: SPINS[step.spin]! }
    const placement = placements(game).find((each) => isSamePlacement(each, wanted))
    if (!placement) break
    const rows = stackRows(game)
    play({ type: 'place', placement })
    moves.push({ piece, placement, rows, actions, clear: clearIn(game) })
  }
  return moves
}

export function ratedMove(
  start: GameState,
  landing: Landing,
  end: Position | null,
  value: number,
): RatedMove {
  const after = afterLanding(landing)
  return {
    piece: landing.shape.piece,
    placement: placementOf(landing),
    rows: stackRows(start),
    actions: actionsTo(start, landing),
    clear: clearIn(after),
    value,
    continuation: continuationFrom(after, end),
  }
}
