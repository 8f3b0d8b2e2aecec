// A plan is one bounded attempt: so many pieces, and a test that rules out hopeless stacks. Between
// them, a position's plans cover every way to win, shortest first.
import { countBits } from '../base/bits.js'
import { canSpin } from '../field/turning.js'
import type { ClearGoal } from '../rules/goal.js'
import type { Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import { countCells, type Rows } from './rows.js'
import { Tiler } from './tiling.js'

export interface Plan {
  readonly pieces: number
  /** The first row that the next piece may not enter. */
  readonly ceiling: (rows: Rows, piecesLeft: number) => number
  /** `usable` lists the pieces from which the next `piecesLeft` will be taken. */
  readonly isHopeful: (rows: Rows, piecesLeft: number, usable: string) => boolean
}

function plansUpTo(mostPieces: number, tests: Omit<Plan, 'pieces'>): Plan[] {
  return Array.from({ length: mostPieces }, (_, index) => ({ pieces: index + 1, ...tests }))
}

/** So many pieces clear the field only if they fill it exactly, up to some height. */
function perfectPlans(rules: Rules, stack: Rows, mostPieces: number): Plan[] {
  const tiler = new Tiler(rules)
  const ceiling = (rows: Rows, left: number): number =>
    (countCells(rows) + 4 * left) / rules.columns
  const isHopeful: Plan['isHopeful'] = (rows, left, usable) =>
    tiler.canFill(rows, ceiling(rows, left), usable)
  return plansUpTo(mostPieces, { ceiling, isHopeful })
    .filter(({ pieces }) => Number.isInteger(ceiling(stack, pieces)))
    .filter(({ pieces }) => ceiling(stack, pieces) >= stack.length)
}

function clearPlans(rules: Rules, { lines = 1, spin }: ClearGoal, mostPieces: number): Plan[] {
  const needsSpin = spin !== undefined && spin !== 'none'
  const isHopeful: Plan['isHopeful'] = (rows, left, usable) => {
    if (needsSpin && !Array.from(usable).some((piece) => canSpin(rules, piece as Piece)))
      return false
    const gaps = rows.map((row) => rules.columns - countBits(row)).sort((a, b) => a - b)
    let cellsNeeded = 0
    for (let line = 0; line < lines; line++) cellsNeeded += gaps[line] ?? rules.columns
    return cellsNeeded <= 4 * left
  }
  return plansUpTo(mostPieces, { ceiling: () => Infinity, isHopeful })
}

export function plansFor(rules: Rules, goal: ClearGoal, stack: Rows, mostPieces: number): Plan[] {
  return goal.perfect ? perfectPlans(rules, stack, mostPieces) : clearPlans(rules, goal, mostPieces)
}
