// What a stack is worth. Nothing here knows how the search came to it.
import { countBits, lowestBit } from '../../base/bits.js'
import { heightOf, removeRows, ROW_LIMIT, rowsBelow, withoutRows } from './columns.js'
import { edgesIn, emptyCellsIn, type Columns } from './columns.js'
import { digValue, mindsDigging } from './dig-value.js'
import type { Position } from './position.js'
import { SpinSlot } from './spin-slot.js'
import type { SearchRules } from './search-rules.js'
import type { AttackWeights } from './weights.js'

/** How far under the top `weights.high` and `weights.critical` begin to count. */
const HIGH_ROWS = 12
const CRITICAL_ROWS = 6
/** Taller than any column, as a wall is. */
const WALL = 32

/** 1 or 0. */
function isNegative(value: number): number {
  return value >>> 31
}

function lesser(a: number, b: number): number {
  return b + ((a - b) & -isNegative(a - b))
}

/** The value of a step between neighbouring columns, by its rise plus `WALL`. */
function stepValues({ step1, step2, step3, cliff }: AttackWeights): Float64Array {
  return Float64Array.from({ length: 2 * WALL + 1 }, (_, index) => {
    const rows = Math.abs(index - WALL)
    return [0, step1, step2][rows] ?? step3 + cliff * (rows - 3)
  })
}

export class StackEvaluator {
  private readonly searchRules: SearchRules
  private readonly weights: AttackWeights
  private readonly steps: Float64Array
  /** Weights that value no slot will not play its spin, so they must not count on one. */
  private readonly seeksSlots: boolean
  private readonly slot = new SpinSlot()
  /** The stack as the T-spins that are ready would leave it. */
  private readonly afterSpins: Columns

  // What `survey` found.
  private readonly heights: Int32Array
  private tallest = 0
  private well = 0
  /** A bit for each column, and for each row, that has a covered cell. */
  private roofedColumns = 0
  private holeRows = 0
  /** The rows that lack one cell. */
  private readyRows = 0

  constructor(searchRules: SearchRules, weights: AttackWeights) {
    this.searchRules = searchRules
    this.weights = weights
    this.steps = stepValues(weights)
    const { slot0, slot1, slot2, slot3 } = weights
    this.seeksSlots = searchRules.slotsPay && [slot0, slot1, slot2, slot3].some(Boolean)
    this.afterSpins = new Int32Array(searchRules.columns)
    this.heights = new Int32Array(searchRules.columns)
  }

  /**
   * `-Infinity` if the next piece could not enter.
   *
   * @param wanted The value under which the caller has no use for the exact figure.
   */
  value(position: Position, tsInSight: number, wanted: number): number {
    const { weights, searchRules, slot, heights, afterSpins } = this
    let { columns, garbageRows } = position
    this.survey(columns)
    let value = this.danger(position)
    if (value === -Infinity) return value

    // One T will always come; further slots count only with a T in sight for each.
    for (let spins = 0; this.seeksSlots && spins <= tsInSight; spins++) {
      if (!slot.find(columns, heights, this.roofedColumns, searchRules.kicks)) break
      if (slot.lines < 2) {
        value += slot.lines === 0 ? weights.slot0 : weights.slot1
        break
      }
      value += slot.lines === 2 ? weights.slot2 : weights.slot3
      if (spins < tsInSight) value += weights.slotWithT
      for (let x = 0; x < columns.length; x++) afterSpins[x] = columns[x]!
      columns = afterSpins
      slot.fill(columns)
      removeRows(columns, slot.fullRows)
      garbageRows = withoutRows(garbageRows, slot.fullRows)
      this.survey(columns)
    }

    value += weights.height * this.tallest + this.surface() + this.wellValue()
    if (weights.rowEdge !== 0) {
      value += weights.rowEdge * edgesIn(columns, rowsBelow(this.tallest) & ~garbageRows)
    }
    if (this.holeRows === 0) return value
    value += weights.holeRow * countBits(this.holeRows)
    // The rest is the slowest part, and with any sensible weights it only takes away.
    const atBest = value + weights.roof * countBits(this.roofedColumns)
    if (atBest <= wanted) return atBest
    value += this.holes(columns, garbageRows)
    if (value <= wanted || !mindsDigging(weights)) return value
    return value + digValue(weights, columns, garbageRows, this.holeRows)
  }

  /** Written without branches, which a processor could not predict here. */
  private survey(columns: Columns): void {
    const { heights } = this
    let stack = 0
    let roofedColumns = 0
    let holeRows = 0
    let fullSoFar = -1
    let lackingOne = 0
    // A column's height and then its x, so that the least is the lowest column.
    let lowest = WALL * WALL
    for (let x = 0; x < columns.length; x++) {
      const column = columns[x]!
      const height = heightOf(column)
      const holes = rowsBelow(height) ^ column
      heights[x] = height
      stack |= column
      holeRows |= holes
      roofedColumns |= isNegative(-holes) << x
      lackingOne = (lackingOne & column) | (fullSoFar & ~column)
      fullSoFar &= column
      lowest = lesser(lowest, height * WALL + x)
    }
    this.tallest = heightOf(stack)
    this.well = lowest % WALL
    this.roofedColumns = roofedColumns
    this.holeRows = holeRows
    this.readyRows = lackingOne
  }

  private danger({ risen, incoming }: Position): number {
    const { weights, heights, tallest } = this
    const { entryColumn, entryRows, stackRows } = this.searchRules
    const high = tallest + risen + incoming - Math.max(entryRows - HIGH_ROWS, entryRows >> 2)
    if (high <= 0) return 0
    let entry = 0
    for (let x = entryColumn; x < entryColumn + 4; x++) entry = Math.max(entry, heights[x]!)
    if (entry + risen > entryRows || tallest + risen > stackRows) return -Infinity
    const critical = Math.max(0, entry + risen + incoming - (entryRows - CRITICAL_ROWS))
    return weights.high * high * high + weights.critical * critical * critical
  }

  /** Steps and pits, as if the well were not there. */
  private surface(): number {
    const { heights, well, steps } = this
    let value = 0
    let pits = 0
    let previous = heights[well === 0 ? 1 : 0]!
    let cameDown = 1
    for (let index = 1; index < heights.length - 1; index++) {
      const height = heights[index + isNegative(well - 1 - index)]!
      const rise = height - previous
      value += steps[rise + WALL]!
      pits += cameDown & isNegative(1 - rise)
      cameDown = isNegative(rise + 1)
      previous = height
    }
    return value + this.weights.pit * (pits + cameDown)
  }

  private wellValue(): number {
    const { weights, heights, well } = this
    const last = heights.length - 1
    const floor = heights[well]!
    const ready = lowestBit(~(this.readyRows >> floor))
    const left = well === 0 ? WALL : heights[well - 1]!
    const right = well === last ? WALL : heights[well + 1]!
    const fromWall = Math.min(well, last - well)
    return (
      weights.wellRow * Math.min(ready, 4) +
      weights.wellUnready * (Math.min(left, right) - floor - ready) +
      (fromWall === 0 ? weights.wellAtWall : fromWall === 1 ? weights.wellNearWall : 0) +
      (left === right && left > floor ? weights.wellLevel : 0)
    )
  }

  private holes(columns: Columns, garbageRows: number): number {
    const { weights, heights, holeRows } = this
    const last = columns.length - 1
    let value = 0
    let rowsInTheWay = 0
    for (let roofed = this.roofedColumns; roofed !== 0; roofed &= roofed - 1) {
      const x = lowestBit(roofed)
      const column = columns[x]!
      const holes = rowsBelow(heights[x]!) ^ column
      // A piece needs two columns beside a cell to come down and slide in.
      const left = x < 2 ? WALL : Math.max(heights[x - 1]!, heights[x - 2]!)
      const right = x + 2 > last ? WALL : Math.max(heights[x + 1]!, heights[x + 2]!)
      const closed = holes & rowsBelow(Math.min(left, right, ROW_LIMIT))
      if (closed !== 0) value += weights.hole * countBits(closed)
      if (closed !== holes) value += weights.overhang * countBits(holes ^ closed)
      for (let tops = holes & (column >> 1); tops !== 0; tops &= tops - 1) {
        const above = lowestBit(tops) + 1
        const cover = countBits((column & ~garbageRows) >> above)
        const rank = countBits(holeRows >> above)
        value += weights.roof + cover * (weights.cover + weights.nearCover / (1 + rank))
      }
      rowsInTheWay |= column & -(holes & -holes)
    }
    if (weights.digCell !== 0) value += weights.digCell * emptyCellsIn(columns, rowsInTheWay)
    return value
  }
}
