import type { Cell } from '../rules/piece.js'

export type Cells = readonly Readonly<Cell>[]

/** The order of every list of cells that the engine gives: by x, then y. */
export function byColumn(a: Readonly<Cell>, b: Readonly<Cell>): number {
  return a[0] - b[0] || a[1] - b[1]
}

/** Both must be sorted `byColumn`. */
export function hasSameCells(a: Cells, b: Cells): boolean {
  return (
    a.length === b.length && a.every(([x, y], index) => x === b[index]![0] && y === b[index]![1])
  )
}

export function includesCell(cells: Cells, [x, y]: Readonly<Cell>): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y)
}
