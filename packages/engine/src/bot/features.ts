// The features of Thiery and Scherrer's simulator, mdptetris, measured on one bit mask a row.
import { countBits, lowestBit } from '../base/bits.js'
import type { Rules } from '../rules/rules.js'
import { rowMask } from '../field/board.js'
import type { Shape } from '../field/shape.js'
import { checkGame, type GameState } from '../game/state.js'

/** What a placement does to the field. From `rowTransitions` on, full rows have been cleared. */
export interface Features {
  /** The y of the piece's middle: its bottom row + (its height - 1) / 2. */
  readonly landingHeight: number
  readonly linesCleared: number
  /** Lines cleared, times the piece's own cells in them. */
  readonly erodedCells: number
  /** Changes between filled and empty along each row. Walls are filled: an empty row counts 2. */
  readonly rowTransitions: number
  /** The same up each column, from a filled floor to an empty sky. */
  readonly columnTransitions: number
  /** Empty cells with a filled cell anywhere above. */
  readonly holes: number
  /** For each empty cell with both sides filled, 1 + the run of empty cells right below it. */
  readonly wells: number
  /** Filled cells whose unbroken vertical run sits on an empty cell. */
  readonly holeDepth: number
  readonly rowsWithHoles: number
  /** How many of -2 to 2 occur as the step in height from one column to the next. */
  readonly diversity: number
}

/** The features of a stack as it stands, and the height of each column from the left. */
export interface BoardFeatures extends Omit<
  Features,
  'landingHeight' | 'linesCleared' | 'erodedCells'
> {
  readonly heights: number[]
}

// Scratch space, so that measuring allocates nothing but its result. `rows` has room for the
// tallest field and the empty row above it; bit x is column x.
const rows = new Int32Array(72)
const heights = new Int32Array(24)
let height = 0

function measureDiversity(columns: number): number {
  let steps = 0
  for (let x = 1; x < columns; x++) {
    const step = heights[x]! - heights[x - 1]!
    if (step >= -2 && step <= 2) steps |= 1 << (step + 2)
  }
  return countBits(steps)
}

/** The field that `measure` last left, floor first. */
export function measuredRows(): number[] {
  return Array.from(rows.subarray(0, height))
}

/** The features of `stack`, a mask for each row from the floor, with a shape locked at (x, y). */
export function measure(
  rules: Rules,
  stack: readonly number[],
  { cells, bottom }: Shape,
  x: number,
  y: number,
): Features {
  const full = (1 << rules.columns) - 1
  const end = Math.max(stack.length, y + 1)
  for (let row = 0; row < end; row++) rows[row] = row < stack.length ? stack[row]! : 0
  let top = bottom
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i]!
    rows[y + cell[1]]! |= 1 << (x + cell[0])
    if (cell[1] > top) top = cell[1]
  }
  let ownCellsCleared = 0
  for (let i = 0; i < cells.length; i++) if (rows[y + cells[i]![1]] === full) ownCellsCleared++
  height = 0
  for (let row = 0; row < end; row++) if (rows[row] !== full) rows[height++] = rows[row]!
  const linesCleared = end - height
  return measureRows(rules, y + (bottom + top) / 2, linesCleared, linesCleared * ownCellsCleared)
}

/**
 * The features that `chooseMove` weighs, of any game's stack without its piece in play.
 *
 * @example
 * const { holes, heights } = boardFeatures(reduce(game, { type: 'place', placement }))
 */
export function boardFeatures(state: GameState): BoardFeatures {
  const { rules, board } = checkGame('state', state)
  rows.set(board.map(rowMask))
  height = board.length
  const { rowTransitions, columnTransitions, holes, wells, holeDepth, rowsWithHoles, diversity } =
    measureRows(rules, 0, 0, 0)
  return {
    rowTransitions,
    columnTransitions,
    holes,
    wells,
    holeDepth,
    rowsWithHoles,
    diversity,
    heights: Array.from(heights.subarray(0, rules.columns)),
  }
}

/** Measures the scratch rows. The figures of the placement are passed on, to make one object. */
function measureRows(
  rules: Rules,
  landingHeight: number,
  linesCleared: number,
  erodedCells: number,
): Features {
  const { columns } = rules
  const full = (1 << columns) - 1
  while (height > 0 && rows[height - 1] === 0) height--
  rows[height] = 0

  let rowTransitions = 2 * Math.max(0, rules.rows - height)
  let columnTransitions = countBits(rows[0]! ^ full)
  let holes = 0
  let wells = 0
  let holeDepth = 0
  let rowsWithHoles = 0
  for (let column = 0; column < columns; column++) heights[column] = 0
  for (let row = height - 1, covered = 0; row >= 0; row--) {
    const filled = rows[row]!
    const above = rows[row + 1]!
    const leftFilled = (filled << 1) | 1
    const withRightWall = filled | (1 << columns)
    rowTransitions += countBits(leftFilled ^ withRightWall)
    columnTransitions += countBits(filled ^ above)
    if (covered & ~filled) {
      holes += countBits(covered & ~filled)
      rowsWithHoles++
      for (let up = row + 1, run = above & ~filled; run !== 0; run &= rows[++up]!) {
        holeDepth += countBits(run)
      }
    }
    let well = leftFilled & (withRightWall >> 1)
    for (let down = row; down >= 0 && (well &= ~rows[down]!) !== 0; down--) wells += countBits(well)
    for (let peaks = filled & ~covered; peaks !== 0; peaks &= peaks - 1) {
      heights[lowestBit(peaks)] = row + 1
    }
    covered |= filled
  }
  return {
    landingHeight,
    linesCleared,
    erodedCells,
    rowTransitions,
    columnTransitions,
    holes,
    wells,
    holeDepth,
    rowsWithHoles,
    diversity: measureDiversity(columns),
  }
}
