import { countBits } from '../../base/bits.js'
import { fullRows, withoutRows, type Columns } from './columns.js'
import type { Form } from './forms.js'

/** In place of a piece's index in `PIECES`. */
export const NO_PIECE = -1

/** What the search knows of a game after some moves. A beam reuses those that it drops. */
export class Position {
  readonly columns: Columns
  /** How many cells are filled. */
  cells = 0
  /** The rows that hold garbage. */
  garbageRows = 0
  /** The piece that could be played in place of the next one. */
  spare: number = NO_PIECE
  /** Clears in a row, and clears in the back-to-back chain. */
  combo = 0
  backToBack = 0
  /** Rows of garbage that wait to rise. */
  incoming = 0
  /** Rows that rose on the way here. Their gaps are unknown, so they only lift the stack. */
  risen = 0
  /** The rows that are left to clear to reach the goal. */
  rowsToWin = 0
  /** The position before, and the move from there: a form's bottom left corner, and its spin. */
  parent: Position | null = null
  piece: number = NO_PIECE
  form: Form | null = null
  x = 0
  y = 0
  spin = 0
  /** Which of the moves on offer now leads here. */
  firstMove = 0
  /** The value of the moves on the way here. */
  earned = 0
  /** `earned`, and the value of the position itself. */
  score = 0

  constructor(width: number) {
    this.columns = new Int32Array(width)
  }

  /** Becomes a copy of `parent` with a piece's columns added. Returns the rows that are full. */
  follow(parent: Position, form: Form, left: number, bottom: number): number {
    const { masks } = form
    const { columns } = this
    const before = parent.columns
    for (let x = 0; x < columns.length; x++) columns[x] = before[x]!
    for (let x = 0; x < masks.length; x++) columns[left + x]! |= masks[x]! << bottom
    this.cells = parent.cells + 4
    this.garbageRows = parent.garbageRows
    this.combo = parent.combo
    this.backToBack = parent.backToBack
    this.incoming = parent.incoming
    this.risen = parent.risen
    this.rowsToWin = parent.rowsToWin
    this.firstMove = parent.firstMove
    this.parent = parent
    this.form = form
    this.x = left
    this.y = bottom
    return fullRows(columns)
  }

  /** Returns whether the field is now empty. */
  clear(rows: number): boolean {
    const { columns } = this
    let filled = this.risen
    for (let x = 0; x < columns.length; x++) filled |= columns[x] = withoutRows(columns[x]!, rows)
    this.cells -= countBits(rows) * columns.length
    this.garbageRows = withoutRows(this.garbageRows, rows)
    return filled === 0
  }

  /** Equal for positions with the same future. It has 30 bits, which any engine keeps unboxed. */
  hash(): number {
    const { columns } = this
    let hash = this.spare + 8 * this.combo + 512 * this.backToBack + 65_536 * this.incoming
    for (let x = 0; x < columns.length; x++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + columns[x]!
    }
    return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> 2
  }
}
