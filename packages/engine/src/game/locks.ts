// What the last action did with a piece, for code that watches states go by.
import { hasSameCells } from '../field/cells.js'
import type { Placement } from './actions.js'
import type { ClearEvent } from './events.js'
import type { GameState } from './state.js'

/** Where a piece locked, if one did. */
export function lockIn({ events }: GameState): Placement | undefined {
  const lock = events.find((event) => event.type === 'lock')
  return lock && { cells: lock.cells, spin: lock.spin }
}

export function clearIn({ events }: GameState): ClearEvent | null {
  return events.find((event) => event.type === 'clear') ?? null
}

/** Their cells must be sorted, as the engine gives them. */
export function isSamePlacement(a: Placement, b: Placement): boolean {
  return a.spin === b.spin && hasSameCells(a.cells, b.cells)
}
