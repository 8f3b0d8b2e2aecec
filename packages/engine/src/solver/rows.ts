import { countBits } from '../base/bits.js'
import { rowMask } from '../field/board.js'
import type { Shape } from '../field/shape.js'
import type { GameState } from '../game/state.js'
import type { Rules } from '../rules/rules.js'

/** A stack as bit masks, floor first: bit x is set where column x is filled. */
export type Rows = readonly number[]

export function countCells(rows: Rows): number {
  return rows.reduce((sum, row) => sum + countBits(row), 0)
}

export function withPiece(before: Rows, { cells }: Shape, x: number, y: number): Rows {
  const rows = before.slice()
  for (const cell of cells) {
    while (rows.length <= y + cell[1]) rows.push(0)
    rows[y + cell[1]]! |= 1 << (x + cell[0])
  }
  return rows
}

/** The edges between filled and empty cells, covered ones counting most. Smooth stacks go first. */
export function roughnessOf(rows: Rows, full: number): number {
  const COVERED = 4
  const walls = ((full + 1) << 1) | 1
  let roughness = 0
  for (let y = 0; y < rows.length; y++) {
    const walled = (rows[y]! << 1) | walls
    roughness += countBits(walled ^ (walled >> 1)) - 3
    roughness += COVERED * countBits((rows[y + 1] ?? 0) & ~rows[y]!)
  }
  return roughness
}

/** The rows under a height that are yet to be cleared. */
export function rowsToClear(state: GameState, lines: number): Rows {
  const { board, rules } = state
  const full = (1 << rules.columns) - 1
  return Array.from({ length: lines }, (_, y) => rowMask(board[y] ?? '')).filter(
    (row) => row !== full,
  )
}

/** How many pieces fill them. It is no whole number if none can. */
export function piecesToFill(rows: Rows, rules: Rules): number {
  return (rows.length * rules.columns - countCells(rows)) / 4
}
