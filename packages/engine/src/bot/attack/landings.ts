// Where a piece that is still to come could rest. Unlike `placements`, this takes the whole sky to
// be in reach and gives each set of cells only its best spin. The move that is played never comes
// from here, so a rare difference costs a little foresight and nothing else.
import type { Cell } from '../../rules/piece.js'
import { COLUMN_LIMIT, heightOf, lifted, lowestRow, ROW_LIMIT, rowsBelow } from './columns.js'
import type { Columns } from './columns.js'
import type { Form } from './forms.js'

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
const MARGIN = 8
const LANES_PER_ROTATION = COLUMN_LIMIT + MARGIN
const LANES = 4 * LANES_PER_ROTATION + MARGIN
const fitting = new Int32Array(LANES)
const reached = new Int32Array(LANES)
/** Reached, but not yet moved on from. */
const fresh = new Int32Array(LANES)
const turnedInto = new Int32Array(LANES)
const kickedFarInto = new Int32Array(LANES)
const waitingLanes: number[] = []
/** How many lanes have room that is yet to be reached. */
let unfinished = 0

function laneOf(rotation: number, x: number): number {
  return MARGIN + rotation * LANES_PER_ROTATION + x
}

function resting(lane: number): number {
  return fitting[lane]! & ~(fitting[lane]! << 1)
}

/** Marks what a straight drop reaches. */
function dropFromSky(columns: Columns, forms: readonly Form[]): void {
  unfinished = waitingLanes.length = 0
  fitting.fill(0)
  for (let rotation = 0; rotation < forms.length; rotation++) {
    const { cells, masks, height } = forms[rotation]!
    const a = cells[0]!
    const b = cells[1]!
    const c = cells[2]!
    const d = cells[3]!
    const inRange = rowsBelow(ROW_LIMIT + 1 - height)
    for (let x = 0, lane = laneOf(rotation, 0); x + masks.length <= columns.length; x++, lane++) {
      const blocked =
        (columns[x + a[0]]! >> a[1]) |
        (columns[x + b[0]]! >> b[1]) |
        (columns[x + c[0]]! >> c[1]) |
        (columns[x + d[0]]! >> d[1])
      const underCover = rowsBelow(heightOf(blocked))
      fitting[lane] = inRange & ~blocked
      reached[lane] = inRange & ~underCover
      fresh[lane] = turnedInto[lane] = kickedFarInto[lane] = 0
      if (underCover & ~blocked) unfinished++
    }
  }
}

/** Adds heights to a lane, and all that falling from them leads to. */
function enter(lane: number, heights: number): void {
  const room = fitting[lane]! & ~reached[lane]!
  let added = heights & room
  if (added === 0) return
  for (let before = 0; added !== before; added |= (added >> 1) & room) before = added
  if (added === room) unfinished--
  reached[lane]! |= added
  if (fresh[lane] === 0) waitingLanes.push(lane)
  fresh[lane]! |= added
}

function moveOnFrom(lane: number, forms: readonly Form[], heights: number): void {
  const rotation = ((lane - MARGIN) / LANES_PER_ROTATION) | 0
  enter(lane - 1, heights)
  enter(lane + 1, heights)
  for (const { to, kicks } of forms[rotation]!.turns) {
    const turnedLane = lane + (to - rotation) * LANES_PER_ROTATION
    for (let test = 0, untried = heights; untried !== 0 && test < kicks.length; test++) {
      const { dx, dy, far } = kicks[test]!
      const target = turnedLane + dx
      const landed = lifted(untried, dy) & fitting[target]!
      if (landed === 0) continue
      untried &= ~lifted(landed, -dy)
      turnedInto[target]! |= landed
      if (far) kickedFarInto[target]! |= landed
      enter(target, landed)
    }
  }
}

/** Shifts in from both sides, which reaches nearly all that is under cover. */
function slideUnderCover(width: number, rotations: number): void {
  for (let rotation = 0; rotation < rotations && unfinished > 0; rotation++) {
    const first = laneOf(rotation, 0)
    const last = first + width - 1
    for (let lane = first; lane < last; lane++) enter(lane + 1, reached[lane]! & fitting[lane]!)
    for (let lane = last; lane > first; lane--) enter(lane - 1, reached[lane]! & fitting[lane]!)
  }
}

/** Follows shifts, turns and falls from everything that has been reached. */
function flood(columns: Columns, forms: readonly Form[]): void {
  let stack = 0
  for (let x = 0; x < columns.length; x++) stack |= columns[x]!
  const nearStack = rowsBelow(heightOf(stack) + 1)
  for (let rotation = 0; rotation < forms.length; rotation++) {
    for (let x = 0; x + forms[rotation]!.masks.length <= columns.length; x++) {
      const lane = laneOf(rotation, x)
      moveOnFrom(lane, forms, reached[lane]! & nearStack)
    }
  }
  while (waitingLanes.length > 0) {
    const lane = waitingLanes.pop()!
    const heights = fresh[lane]!
    fresh[lane] = 0
    moveOnFrom(lane, forms, heights)
  }
}

/** The heights of a form in column `x` at which the cell `[dx, dy]` from its corner is solid. */
function solidAt(columns: Columns, x: number, corner: Readonly<Cell>): number {
  const column = x + corner[0]
  if (column < 0 || column >= columns.length) return -1
  return corner[1] < 0 ? (columns[column]! << 1) | 1 : columns[column]! >> corner[1]
}

/** Calls the visitor once for each set of cells where the piece can rest. It must not search. */
export function forEachLanding(columns: Columns, mover: Mover, visitor: LandingVisitor): void {
  const { forms, tucks, spinsByCorners, stuckSpin } = mover
  dropFromSky(columns, forms)
  if (tucks) slideUnderCover(columns.length, forms.length)
  if (tucks && (unfinished > 0 || spinsByCorners)) flood(columns, forms)
  for (let rotation = forms.length - 1; rotation >= 0; rotation--) {
    const form = forms[rotation]!
    for (let x = 0; x + form.masks.length <= columns.length; x++) {
      const lane = laneOf(rotation, x)
      if (form.twin !== rotation) {
        reached[laneOf(form.twin, x)]! |= reached[lane]!
        continue
      }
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
