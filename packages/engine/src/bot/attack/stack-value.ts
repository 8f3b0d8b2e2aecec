// What a stack is worth. Nothing here knows how the search came to it.
import { countBits, heightOf, lowestRow, removeRows, rowsBelow, withoutRows } from './columns.js'
import type { Columns } from './columns.js'
import type { Position } from './position.js'
import { Slot } from './slots.js'
import type { Terms } from './terms.js'
import type { AttackWeights } from './weights.js'

/** How far under the top `weights.high` and `weights.critical` begin to count. */
const HIGH_ROWS = 12
const CRITICAL_ROWS = 6
/** Taller than any column, as a wall is. */
const WALL = 64

export class StackJudge {
  private readonly terms: Terms
  private readonly weights: AttackWeights
  private readonly slot = new Slot()
  /** The stack as the T-spins that are ready would leave it. */
  private readonly afterSpins: Columns

  // What `survey` found.
  private readonly heights: Int32Array
  private tallest = 0
  private well = 0
  /** A bit for each column, and for each row, that has a covered cell. */
  private roofedColumns = 0
  private holeRows = 0

  constructor(terms: Terms, weights: AttackWeights) {
    this.terms = terms
    this.weights = weights
    this.afterSpins = new Int32Array(terms.columns)
    this.heights = new Int32Array(terms.columns)
  }

  /** `-Infinity` if the next piece could not enter. */
  value(position: Position, tsInSight: number): number {
    const { weights, terms, slot, heights, afterSpins } = this
    let { columns, garbageRows } = position
    this.survey(columns)
    let value = this.danger(position)
    if (value === -Infinity) return value

    // One T will always come; further slots count only with a T in sight for each.
    for (let spins = 0; terms.slotsPay && spins <= tsInSight; spins++) {
      if (!slot.find(columns, heights, this.roofedColumns, terms.kicks)) break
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

    value += weights.height * this.tallest + this.surface() + this.wellValue(columns)
    return this.holeRows === 0 ? value : value + this.holes(columns, garbageRows)
  }

  private survey(columns: Columns): void {
    const { heights } = this
    let stack = 0
    let lowest = WALL
    let well = 0
    let roofedColumns = 0
    let holeRows = 0
    for (let x = 0; x < columns.length; x++) {
      const column = columns[x]!
      const height = heightOf(column)
      const holes = rowsBelow(height) ^ column
      heights[x] = height
      stack |= column
      holeRows |= holes
      if (holes !== 0) roofedColumns |= 1 << x
      if (height < lowest) {
        lowest = height
        well = x
      }
    }
    this.tallest = heightOf(stack)
    this.well = well
    this.roofedColumns = roofedColumns
    this.holeRows = holeRows
  }

  private danger({ risen, incoming }: Position): number {
    const { weights, heights, tallest } = this
    const { entryColumn, entryRows, stackRows } = this.terms
    const high = tallest + risen + incoming - Math.max(entryRows - HIGH_ROWS, entryRows >> 2)
    if (high <= 0) return 0
    let entry = 0
    for (let x = entryColumn; x < entryColumn + 4; x++) entry = Math.max(entry, heights[x]!)
    if (entry + risen > entryRows || tallest + risen > stackRows) return -Infinity
    const critical = Math.max(0, entry + risen + incoming - (entryRows - CRITICAL_ROWS))
    return weights.high * high * high + weights.critical * critical * critical
  }

  private surface(): number {
    const { weights, heights, well } = this
    let value = 0
    let previous = -1
    /** How far the previous column lies under the one before it. */
    let descent = WALL
    for (let x = 0; x < heights.length; x++) {
      if (x === well) continue
      const height = heights[x]!
      if (previous >= 0) {
        const rise = height - previous
        const step = Math.abs(rise)
        if (step === 1) value += weights.step1
        else if (step === 2) value += weights.step2
        else if (step > 2) value += weights.step3 + weights.cliff * (step - 3)
        if (descent >= 2 && rise >= 2) value += weights.pit
        descent = -rise
      }
      previous = height
    }
    return descent >= 2 ? value + weights.pit : value
  }

  private wellValue(columns: Columns): number {
    const { weights, heights, well } = this
    const last = columns.length - 1
    const floor = heights[well]!
    let others = -1
    for (let x = 0; x <= last; x++) if (x !== well) others &= columns[x]!
    const ready = lowestRow(~(others >> floor))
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
    let value = weights.holeRow * countBits(holeRows)
    let rowsInTheWay = 0
    for (let roofed = this.roofedColumns; roofed !== 0; roofed &= roofed - 1) {
      const x = lowestRow(roofed)
      const column = columns[x]!
      const holes = rowsBelow(heights[x]!) ^ column
      // A piece needs two columns beside a cell to come down and slide in.
      const left = x < 2 ? WALL : Math.max(heights[x - 1]!, heights[x - 2]!)
      const right = x + 2 > last ? WALL : Math.max(heights[x + 1]!, heights[x + 2]!)
      const closed = holes & rowsBelow(Math.min(left, right, 30))
      if (closed !== 0) value += weights.hole * countBits(closed)
      if (closed !== holes) value += weights.overhang * countBits(holes ^ closed)
      for (let tops = holes & (column >> 1); tops !== 0; tops &= tops - 1) {
        const above = lowestRow(tops) + 1
        const cover = countBits((column & ~garbageRows) >> above)
        const rank = countBits(holeRows >> above)
        value += weights.roof + cover * (weights.cover + weights.nearCover / (1 + rank))
      }
      rowsInTheWay |= column & -(holes & -holes)
    }
    let emptyCells = 0
    for (let x = 0; x <= last; x++) emptyCells += countBits(rowsInTheWay & ~columns[x]!)
    return value + weights.digCell * emptyCells
  }
}
