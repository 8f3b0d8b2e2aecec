// The two shapes that T-spins are built from, each drawn here with its roof on the right:
//
//   . . #      . . #
//   T T T      . . .
//   # T #      . # T
//              ? T T
//              ? # T
import { countBits } from '../../base/bits.js'
import type { Columns } from './columns.js'

/** A T in a slot: its cells in three neighbouring columns, and the rows that it would fill. */
export class SpinSlot {
  center = 0
  /** Toward the roof: 1 or -1. */
  side = 0
  openCells = 0
  centerCells = 0
  roofCells = 0
  fullRows = 0
  /** -1 while there is no slot. */
  lines = -1

  /** Finds the slot that clears the most. `roofed` has a bit for each column with a covered cell. */
  find(columns: Columns, heights: Int32Array, roofed: number, kicks: boolean): boolean {
    this.lines = -1
    for (let x = 0; roofed >> x !== 0; x++) {
      if (((roofed >> x) & 1) === 0) continue
      if (x >= 2) this.tryBeside(columns, heights, x - 1, 1, kicks)
      if (x + 2 < columns.length) this.tryBeside(columns, heights, x + 1, -1, kicks)
    }
    return this.lines >= 0
  }

  fill(columns: Columns): void {
    columns[this.center - this.side]! |= this.openCells
    columns[this.center]! |= this.centerCells
    columns[this.center + this.side]! |= this.roofCells
  }

  private tryBeside(
    columns: Columns,
    heights: Int32Array,
    center: number,
    side: number,
    kicks: boolean,
  ): void {
    const roof = columns[center + side]!
    const openHeight = heights[center - side]!
    const centerHeight = heights[center]!
    if (centerHeight < openHeight) {
      const y = openHeight - 1
      if (((roof >> y) & 0b111) !== 0b101) return
      this.consider(columns, center, side, 0b10 << y, 0b11 << y, 0b10 << y)
    } else if (kicks && centerHeight >= 3) {
      const y = centerHeight - 3
      const inner = columns[center]! >> y
      if (((roof >> y) & 0b11111) !== 0b10000 || inner & 0b10) return
      const behindX = center + 2 * side
      const behind = behindX < 0 || behindX >= columns.length ? -1 : columns[behindX]! >> y
      const corners = 1 + (inner & 1) + (behind & 1) + ((behind >> 2) & 1)
      if (corners >= 3) this.consider(columns, center, side, 0, 0b10 << y, 0b111 << y)
    }
  }

  private consider(
    columns: Columns,
    center: number,
    side: number,
    openCells: number,
    centerCells: number,
    roofCells: number,
  ): void {
    let full = centerCells | roofCells
    for (let x = 0; x < columns.length; x++) {
      const offset = (x - center) * side
      const added =
        offset === 0 ? centerCells : offset === 1 ? roofCells : offset === -1 ? openCells : 0
      full &= columns[x]! | added
    }
    const lines = countBits(full)
    if (lines <= this.lines) return
    this.center = center
    this.side = side
    this.openCells = openCells
    this.centerCells = centerCells
    this.roofCells = roofCells
    this.fullRows = full
    this.lines = lines
  }
}
