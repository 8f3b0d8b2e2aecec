// `rotateCw` steps forwards through a piece's pictures, and some rules list them anticlockwise.
import { pieceCells, type Cell, type Rules } from '@tetris/engine'
import type { Control } from './keys.js'

/** How far the cells' weight lies from the middle of their extent. */
function lean(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length
  return mean - (Math.min(...values) + Math.max(...values)) / 2
}

/** Towards the T's flat side, with y upward. */
function heading(rules: Rules, rotation: number): Cell {
  const cells = pieceCells(rules, 'T', rotation)
  return [lean(cells.map(([x]) => x)), lean(cells.map(([, y]) => y))]
}

/** The control whose name and icon tell truly what this one does under these rules. */
export function seenAs<Given extends Control>(
  rules: Rules,
  control: Given,
): Given | 'rotateCw' | 'rotateCcw' {
  if (control !== 'rotateCw' && control !== 'rotateCcw') return control
  const [fromX, fromY] = heading(rules, 0)
  const [toX, toY] = heading(rules, 1)
  const isAnticlockwise = fromX * toY - fromY * toX > 0
  if (!isAnticlockwise) return control
  return control === 'rotateCw' ? 'rotateCcw' : 'rotateCw'
}
