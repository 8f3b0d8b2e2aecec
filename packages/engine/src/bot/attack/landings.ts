// Where a piece that is still to come could rest. Unlike `placements`, this takes the whole sky to
// be in reach and gives each set of cells only its best spin. The move that is played never comes
// from here, so a rare difference costs a little foresight and nothing else.
import { lowestBit } from '../../base/bits.js'
import type { Cell } from '../../rules/piece.js'
import { COLUMN_LIMIT, heightOf, lifted, ROW_LIMIT, rowsBelow } from './columns.js'
import type { Columns } from './columns.js'
import { KICK_SPAN, type Form } from './forms.js'

/** Indexes into `SPINS`. */
export const NO_SPIN = 0
const MINI_SPIN = 1
export const FULL_SPIN = 2

/** How one piece moves and spins under the rules. */
export interface Movement {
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
/** Rotations with one outline share the lanes of the first in these two. */
const fitting = new Int32Array(LANES)
const reached = new Int32Array(LANES)
/** What each rotation has reached in the pockets. Empty between searches. */
const turnedIn = new Int32Array(LANES)
/** For each outline, bit x is set where that column has room that no drop or slide reaches. */
const pockets = new Int32Array(4)
/** How many columns the lanes were last filled for. */
let filledWidth = 0

function laneOf(rotation: number, x: number): number {
  return MARGIN + rotation * LANES_PER_ROTATION + x
}

/** Marks what a straight drop reaches. Returns the columns that have room under cover. */
function dropFromSky(columns: Columns, { offsets, masks, height }: Form, rotation: number): number {
  // The first cell is the lowest of the leftmost column.
  const ay = offsets[1]!
  const bx = offsets[2]!
  const by = offsets[3]!
  const cx = offsets[4]!
  const cy = offsets[5]!
  const dx = offsets[6]!
  const dy = offsets[7]!
  const inRange = rowsBelow(ROW_LIMIT + 1 - height)
  const first = laneOf(rotation, 0)
  const count = columns.length - masks.length + 1
  let covered = 0
  for (let x = 0; x < count; x++) {
    const blocked =
      (columns[x]! >> ay) |
      (columns[x + bx]! >> by) |
      (columns[x + cx]! >> cy) |
      (columns[x + dx]! >> dy)
    const underCover = rowsBelow(heightOf(blocked))
    fitting[first + x] = inRange & ~blocked
    reached[first + x] = inRange & ~underCover
    if (underCover !== blocked) covered |= 1 << x
  }
  for (let x = count; x < columns.length; x++) fitting[first + x] = reached[first + x] = 0
  return covered
}

/** The heights that are in `room`, and all of it that falling from them leads to. */
function fallenThrough(room: number, heights: number): number {
  let spread = heights & room
  for (let before = 0; spread !== before; spread |= (spread >> 1) & room) before = spread
  return spread
}

/** Shifts in from both sides, which reaches nearly all that is under cover. Returns what is left. */
function slideUnderCover(rotation: number, covered: number): number {
  const first = laneOf(rotation, 0)
  for (let left = covered; left !== 0; left &= left - 1) {
    const lane = first + lowestBit(left)
    reached[lane]! |= fallenThrough(fitting[lane]! & ~reached[lane]!, reached[lane - 1]!)
  }
  let stillCovered = 0
  for (let x = heightOf(covered) - 1; x >= 0; x = heightOf(covered & rowsBelow(x)) - 1) {
    const lane = first + x
    reached[lane]! |= fallenThrough(fitting[lane]! & ~reached[lane]!, reached[lane + 1]!)
    if (reached[lane] !== fitting[lane]) stillCovered |= 1 << x
  }
  return stillCovered
}

/**
 * Those of the wanted heights in column `x` that some turn ends in. Asking backwards from the few
 * places of interest costs far less than turning from everywhere.
 */
function turnedInto(form: Form, x: number, wanted: number, farOnly: boolean): number {
  const { turnsInto, twin } = form
  let found = 0
  for (let turn = 0; turn < turnsInto.length; turn++) {
    const { from, fromTwin, kicks } = turnsInto[turn]!
    for (let test = 0; test < kicks.length; test++) {
      const { dx, dy, far } = kicks[test]!
      if (farOnly && !far) continue
      const before = reached[laneOf(fromTwin, x - dx)]! | turnedIn[laneOf(from, x - dx)]!
      let sources = lifted(wanted, -dy) & before
      // A turn takes the first kick that fits.
      for (let earlier = 0; sources !== 0 && earlier < test; earlier++) {
        const kick = kicks[earlier]!
        sources &= ~lifted(fitting[laneOf(twin, x - dx + kick.dx)]!, -kick.dy)
      }
      found |= lifted(sources, dy)
    }
  }
  return found
}

/** Takes one more step into each pocket, by a shift or a turn. Returns whether any was new. */
function stepIntoPockets(forms: readonly Form[]): boolean {
  let isFurther = false
  for (let rotation = 0; rotation < forms.length; rotation++) {
    const form = forms[rotation]!
    for (let left = pockets[form.twin]!; left !== 0; left &= left - 1) {
      const x = lowestBit(left)
      const own = laneOf(rotation, x)
      const shared = laneOf(form.twin, x)
      const room = fitting[shared]! & ~(reached[shared]! | turnedIn[own]!)
      if (room === 0) continue
      const beside =
        reached[shared - 1]! | reached[shared + 1]! | turnedIn[own - 1]! | turnedIn[own + 1]!
      const added = fallenThrough(room, beside | turnedInto(form, x, room, false))
      turnedIn[own]! |= added
      if (added !== 0) isFurther = true
    }
  }
  return isFurther
}

function enterPockets(forms: readonly Form[]): void {
  if (!stepIntoPockets(forms)) return
  while (stepIntoPockets(forms));
  for (let rotation = 0; rotation < forms.length; rotation++) {
    const { twin } = forms[rotation]!
    for (let left = pockets[twin]!; left !== 0; left &= left - 1) {
      const x = lowestBit(left)
      reached[laneOf(twin, x)]! |= turnedIn[laneOf(rotation, x)]!
      turnedIn[laneOf(rotation, x)] = 0
    }
  }
}

/** Fills the lanes of each rotation that is its own twin. */
function reachAll(columns: Columns, { forms, tucks }: Movement): void {
  if (filledWidth !== columns.length) {
    fitting.fill(0)
    reached.fill(0)
    filledWidth = columns.length
  }
  let anyPockets = 0
  for (let rotation = 0; rotation < forms.length; rotation++) {
    if (forms[rotation]!.twin !== rotation) continue
    const covered = dropFromSky(columns, forms[rotation]!, rotation)
    anyPockets |= pockets[rotation] = tucks && covered ? slideUnderCover(rotation, covered) : 0
  }
  if (anyPockets !== 0) enterPockets(forms)
}

/** The heights of a form in column `x` at which the cell `[dx, dy]` from its corner is solid. */
function solidAt(columns: Columns, x: number, corner: Readonly<Cell>): number {
  const column = x + corner[0]
  if (column < 0 || column >= columns.length) return -1
  return corner[1] < 0 ? (columns[column]! << 1) | 1 : columns[column]! >> corner[1]
}

/** The best spin with which a form can come to rest at one height, given as its bit. */
function spinAt(
  columns: Columns,
  movement: Movement,
  form: Form,
  x: number,
  height: number,
): number {
  const lane = laneOf(form.twin, x)
  const room = fitting[lane - 1]! | fitting[lane + 1]! | (fitting[lane]! >> 1)
  const stuckSpin = room & height ? NO_SPIN : movement.stuckSpin
  if (!movement.spinsByCorners || !movement.tucks || stuckSpin === FULL_SPIN) return stuckSpin
  const frontA = solidAt(columns, x, form.corners[0]!)
  const frontB = solidAt(columns, x, form.corners[1]!)
  const backA = solidAt(columns, x, form.corners[2]!)
  const backB = solidAt(columns, x, form.corners[3]!)
  const three = (frontA & frontB & (backA | backB)) | (backA & backB & (frontA | frontB))
  if (!(three & height) || !turnedInto(form, x, height, false)) return stuckSpin
  return frontA & frontB & height || turnedInto(form, x, height, true) ? FULL_SPIN : MINI_SPIN
}

/** Calls the visitor once for each set of cells where the piece can rest. It must not search. */
export function forEachLanding(
  columns: Columns,
  movement: Movement,
  visitor: LandingVisitor,
): void {
  const { forms } = movement
  const spins = movement.spinsByCorners || movement.stuckSpin !== NO_SPIN
  reachAll(columns, movement)
  for (let rotation = forms.length - 1; rotation >= 0; rotation--) {
    const form = forms[rotation]!
    if (form.twin !== rotation) continue
    const first = laneOf(rotation, 0)
    const count = columns.length - form.masks.length + 1
    for (let x = 0; x < count; x++) {
      // Whatever fits under a place that is reached is reached too.
      const heights = reached[first + x]!
      for (let left = heights & ~(heights << 1); left !== 0; left &= left - 1) {
        const spin = spins ? spinAt(columns, movement, form, x, left & -left) : NO_SPIN
        visitor.visit(form, x, lowestBit(left), spin)
      }
    }
  }
}
