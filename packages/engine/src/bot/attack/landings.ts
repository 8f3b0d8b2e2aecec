// Where a piece that is still to come could rest. Unlike `placements`, this takes the whole sky to
// be in reach and gives each set of cells only its best spin. The move that is played never comes
// from here, so a rare difference costs a little foresight and nothing else.
import type { Cell } from '../../rules/piece.js'
import { COLUMN_LIMIT, heightOf, lifted, lowestRow, ROW_LIMIT, rowsBelow } from './columns.js'
import type { Columns } from './columns.js'
import { KICK_SPAN, type Form } from './forms.js'

/** Indexes into `SPINS`. */
export const NO_SPIN = 0
export const MINI_SPIN = 1
export const FULL_SPIN = 2

/** How one piece moves and spins under the rules. */
export interface Mover {
  readonly forms: readonly Form[]
  /** Whether it can be steered after it has come down. */
  readonly tucks: boolean
  /** Whether three solid corners make a spin, as they do for a T. */
  readonly spinsByCorners: boolean
  /** What it earns for a turn after which it cannot move. */
  readonly stuckSpin: number
}

/** Told of each landing, with the bottom left corner of the form's cells. */
export interface LandingVisitor {
  visit(form: Form, x: number, y: number, spin: number): void
}

// Scratch space. A "lane" is one rotation in one column, and its masks have a bit for each height.
// Lanes beyond the walls stay empty, so that shifts and kicks need no bounds.
const MARGIN = KICK_SPAN
const LANES_PER_ROTATION = COLUMN_LIMIT + MARGIN
const LANES = 4 * LANES_PER_ROTATION + MARGIN
const fitting = new Int32Array(LANES)
const reached = new Int32Array(LANES)
/** Reached, but not yet moved on from. */
const fresh = new Int32Array(LANES)
const turnedInto = new Int32Array(LANES)
const kickedFarInto = new Int32Array(LANES)
const waitingLanes = new Int32Array(LANES)
let waiting = 0
/** For each rotation, bit x is set while that column has room that is yet to be reached. */
const unfinished = new Int32Array(4)
/** How many columns the lanes were last filled for. */
let filledWidth = 0

function laneOf(rotation: number, x: number): number {
  return MARGIN + rotation * LANES_PER_ROTATION + x
}

function resting(lane: number): number {
  return fitting[lane]! & ~(fitting[lane]! << 1)
}

/** Marks what a straight drop reaches. Returns the columns that have room under cover. */
function dropFromSky(columns: Columns, { cells, masks, height }: Form, rotation: number): number {
  const [ax, ay, bx, by] = [cells[0]![0], cells[0]![1], cells[1]![0], cells[1]![1]]
  const [cx, cy, dx, dy] = [cells[2]![0], cells[2]![1], cells[3]![0], cells[3]![1]]
  const inRange = rowsBelow(ROW_LIMIT + 1 - height)
  const first = laneOf(rotation, 0)
  const count = columns.length - masks.length + 1
  let covered = 0
  for (let x = 0; x < count; x++) {
    const blocked =
      (columns[x + ax]! >> ay) |
      (columns[x + bx]! >> by) |
      (columns[x + cx]! >> cy) |
      (columns[x + dx]! >> dy)
    const underCover = rowsBelow(heightOf(blocked))
    fitting[first + x] = inRange & ~blocked
    reached[first + x] = inRange & ~underCover
    if (underCover & inRange & ~blocked) covered |= 1 << x
  }
  for (let x = count; x < columns.length; x++) fitting[first + x] = reached[first + x] = 0
  return covered
}

/** Adds heights to a lane, and all that falling from them leads to. Returns what was new. */
function fallFrom(lane: number, heights: number): number {
  const room = fitting[lane]! & ~reached[lane]!
  let added = heights & room
  for (let before = 0; added !== before; added |= (added >> 1) & room) before = added
  reached[lane]! |= added
  return added
}

/** Shifts in from both sides, which reaches nearly all that is under cover. Returns what is left. */
function slideUnderCover(rotation: number, covered: number): number {
  const first = laneOf(rotation, 0)
  for (let left = covered; left !== 0; left &= left - 1) {
    const lane = first + lowestRow(left)
    fallFrom(lane, reached[lane - 1]!)
  }
  let stillCovered = 0
  for (let x = heightOf(covered) - 1; x >= 0; x = heightOf(covered & rowsBelow(x)) - 1) {
    fallFrom(first + x, reached[first + x + 1]!)
    if (reached[first + x] !== fitting[first + x]) stillCovered |= 1 << x
  }
  return stillCovered
}

function enter(rotation: number, x: number, heights: number): void {
  const lane = laneOf(rotation, x)
  const added = fallFrom(lane, heights)
  if (added === 0) return
  if (reached[lane] === fitting[lane]) unfinished[rotation]! &= ~(1 << x)
  if (fresh[lane] === 0) waitingLanes[waiting++] = lane
  fresh[lane]! |= added
}

function turnFrom(rotation: number, x: number, heights: number, mover: Mover): void {
  for (const { to, kicks, reach } of mover.forms[rotation]!.turns) {
    // A turn into room that is known tells nothing new, unless it may be a spin.
    if (!mover.spinsByCorners && !(unfinished[to]! & lifted(reach, x - MARGIN))) continue
    for (let test = 0, untried = heights; untried !== 0 && test < kicks.length; test++) {
      const { dx, dy, far } = kicks[test]!
      const target = laneOf(to, x + dx)
      const landed = lifted(untried, dy) & fitting[target]!
      if (landed === 0) continue
      untried &= ~lifted(landed, -dy)
      turnedInto[target]! |= landed
      if (far) kickedFarInto[target]! |= landed
      if (landed & ~reached[target]!) enter(to, x + dx, landed)
    }
  }
}

/** Gives each rotation the lanes of its twin, since the two differ only in how they turn. */
function copyTwins(width: number, forms: readonly Form[]): void {
  for (let rotation = 1; rotation < forms.length; rotation++) {
    const { twin } = forms[rotation]!
    unfinished[rotation] = unfinished[twin]!
    for (let x = 0; twin !== rotation && x < width; x++) {
      fitting[laneOf(rotation, x)] = fitting[laneOf(twin, x)]!
      reached[laneOf(rotation, x)] = reached[laneOf(twin, x)]!
    }
  }
}

/** Follows shifts, turns and falls from everything that has been reached. */
function flood(columns: Columns, mover: Mover): void {
  const { forms } = mover
  let stack = 0
  for (let x = 0; x < columns.length; x++) stack |= columns[x]!
  const nearStack = rowsBelow(heightOf(stack) + 1)
  copyTwins(columns.length, forms)
  for (let rotation = 0; rotation < forms.length; rotation++) {
    for (let x = 0; x + forms[rotation]!.masks.length <= columns.length; x++) {
      const lane = laneOf(rotation, x)
      if (unfinished[rotation]! & (1 << x)) enter(rotation, x, reached[lane - 1]!)
      turnFrom(rotation, x, reached[lane]! & nearStack, mover)
    }
  }
  while (waiting > 0) {
    const lane = waitingLanes[--waiting]!
    const rotation = ((lane - MARGIN) / LANES_PER_ROTATION) | 0
    const x = lane - laneOf(rotation, 0)
    const heights = fresh[lane]!
    fresh[lane] = 0
    enter(rotation, x - 1, heights)
    enter(rotation, x + 1, heights)
    turnFrom(rotation, x, heights, mover)
  }
  for (let rotation = 1; rotation < forms.length; rotation++) {
    const { twin } = forms[rotation]!
    for (let x = 0; twin !== rotation && x < columns.length; x++) {
      reached[laneOf(twin, x)]! |= reached[laneOf(rotation, x)]!
    }
  }
}

/** Fills the lanes of each rotation that is its own twin. */
function reachAll(columns: Columns, mover: Mover): void {
  const { forms, tucks, spinsByCorners } = mover
  if (filledWidth !== columns.length) {
    fitting.fill(0)
    reached.fill(0)
    filledWidth = columns.length
  }
  if (spinsByCorners) {
    turnedInto.fill(0)
    kickedFarInto.fill(0)
  }
  let covered = 0
  for (let rotation = 0; rotation < forms.length; rotation++) {
    if (forms[rotation]!.twin !== rotation) continue
    const underCover = dropFromSky(columns, forms[rotation]!, rotation)
    covered |= unfinished[rotation] = tucks ? slideUnderCover(rotation, underCover) : 0
  }
  if (tucks && (covered !== 0 || spinsByCorners)) flood(columns, mover)
}

/** The heights of a form in column `x` at which the cell `[dx, dy]` from its corner is solid. */
function solidAt(columns: Columns, x: number, corner: Readonly<Cell>): number {
  const column = x + corner[0]
  if (column < 0 || column >= columns.length) return -1
  return corner[1] < 0 ? (columns[column]! << 1) | 1 : columns[column]! >> corner[1]
}

/** Calls the visitor once for each set of cells where the piece can rest. It must not search. */
export function forEachLanding(columns: Columns, mover: Mover, visitor: LandingVisitor): void {
  const { forms, spinsByCorners, stuckSpin } = mover
  reachAll(columns, mover)
  for (let rotation = forms.length - 1; rotation >= 0; rotation--) {
    const form = forms[rotation]!
    if (form.twin !== rotation) continue
    for (let x = 0; x + form.masks.length <= columns.length; x++) {
      const lane = laneOf(rotation, x)
      const landings = reached[lane]! & resting(lane)
      let mini = 0
      let full = 0
      if (spinsByCorners) {
        const frontA = solidAt(columns, x, form.corners[0]!)
        const frontB = solidAt(columns, x, form.corners[1]!)
        const backA = solidAt(columns, x, form.corners[2]!)
        const backB = solidAt(columns, x, form.corners[3]!)
        const three = (frontA & frontB & (backA | backB)) | (backA & backB & (frontA | frontB))
        mini = three & turnedInto[lane]!
        full = mini & ((frontA & frontB) | kickedFarInto[lane]!)
      }
      if (stuckSpin !== NO_SPIN) {
        const stuck = ~(fitting[lane - 1]! | fitting[lane + 1]! | (fitting[lane]! >> 1))
        if (stuckSpin === FULL_SPIN) full |= stuck
        else mini |= stuck
      }
      for (let left = landings; left !== 0; left &= left - 1) {
        const bit = left & -left
        const spin = full & bit ? FULL_SPIN : mini & bit ? MINI_SPIN : NO_SPIN
        visitor.visit(form, x, lowestRow(bit), spin)
      }
    }
  }
}
