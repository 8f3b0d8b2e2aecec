// Floods every position that the active piece can reach, a whole row of positions at a time.
// A "slot" is one rotation at one height, numbered 4 * (y + PAD) + rotation. Its mask has bit
// x + PAD set for each x of the piece's box.
import { ceilingOf, rowMask, type Board } from './board.js'
import type { ActivePiece, Cell, Spin } from '../rules/piece.js'
import { shapesOf, type Shape } from './shape.js'
import type { Rules } from '../rules/rules.js'
import { canSpin, isFarKick, kickTests, rotationAfter, spinAt } from './turning.js'
import type { TurnDirection } from './turning.js'

/** A box is at most 5 cells square, so its corner is at most this far from any of its cells. */
const PAD = 4
/** The furthest that a kick may move a piece along either axis. */
export const KICK_LIMIT = 2
/** Room for the tallest field, 40 visible and 20 hidden rows, padded above and below. */
const SLOTS = 4 * 72
export const SPINS: readonly Spin[] = ['none', 'mini', 'full']

// Scratch space, shared by all searches. Each wipes what it uses; slots under the floor stay 0.
const free = new Int32Array(SLOTS)
const fitting = new Int32Array(SLOTS)
const reached = new Int32Array(SLOTS)
/** Reached, but not yet turned from. */
const unturned = new Int32Array(SLOTS)
/** Where a turn, or no move at all, leaves the piece with a spin: 3 * slot + the spin's index. */
const spun = new Int32Array(SLOTS * 3)

type FourCells = [Cell, Cell, Cell, Cell]

function slotAt(y: number, rotation: number): number {
  return 4 * (y + PAD) + rotation
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask)
}

/** The places where one rotation can come to rest at one height, with one spin. */
export interface RestingRow {
  readonly shape: Shape
  readonly rotation: number
  /** The top of the box. */
  readonly y: number
  readonly spin: Spin
  /** Bit x is set where the leftmost cell can be in column x. */
  readonly columns: number
}

/** Everywhere that the piece in play can come to rest. Rotations with one outline overlap. */
export function restingRows(game: {
  rules: Rules
  board: Board
  active: ActivePiece | null
  spin: Spin
}): RestingRow[] {
  const { rules, board, active } = game
  const found: RestingRow[] = []
  if (!active) return found
  const shapes = shapesOf(rules, active.piece)
  const spins = canSpin(rules, active.piece)
  const canDescend = rules.softDrop || rules.gravity
  // Where gravity is the only way down and locks a piece as it lands, landing ends all movement.
  const landingIsFinal =
    rules.locking.type === 'step' &&
    rules.locking.onLanding &&
    !rules.softDrop &&
    rules.hardDrop !== 'land'
  const directions: TurnDirection[] = ['cw']
  if (rules.counterTurns) directions.push('ccw')
  if (rules.halfTurns) directions.push('half')

  // No turn from the sky touches the stack, so one row of sky stands for all those above it.
  const ceiling = ceilingOf(rules)
  let sky = 0
  for (const shape of shapes) sky = Math.max(sky, board.length + KICK_LIMIT - shape.bottom)
  const top = canDescend && sky + KICK_LIMIT < ceiling ? sky : ceiling + PAD

  /** Slots with room that the piece has yet to reach. */
  let unfinished = 0
  for (let y = 0; y <= top; y++) {
    const filled = y < board.length ? rowMask(board[y]!) : 0
    free[y + PAD] = y < ceiling ? ((1 << rules.columns) - 1 - filled) << PAD : 0
  }
  for (let rotation = 0; rotation < shapes.length; rotation++) {
    const [[ax, ay], [bx, by], [cx, cy], [dx, dy]] = shapes[rotation]!.cells as FourCells
    for (let row = PAD; row <= top + PAD; row++) {
      const slot = 4 * row + rotation
      const mask =
        (free[row + ay]! >> ax) &
        (free[row + by]! >> bx) &
        (free[row + cy]! >> cx) &
        (free[row + dy]! >> dx)
      if (mask) unfinished++
      fitting[slot] = mask
      reached[slot] = unturned[slot] = spun[3 * slot] = spun[3 * slot + 1] = spun[3 * slot + 2] = 0
    }
  }

  /** The highest slot that may have something to turn. */
  let next = 0
  /** Adds positions, and all that shifting and falling lead to. */
  const enter = (slot: number, mask: number): void => {
    for (; (mask &= fitting[slot]! & ~reached[slot]!); slot -= 4) {
      const room = fitting[slot]! & ~reached[slot]!
      for (let before = 0; mask !== before; mask |= ((mask << 1) | (mask >> 1)) & room) {
        before = mask
      }
      if (mask === room) unfinished--
      reached[slot]! |= mask
      unturned[slot]! |= mask
      if (slot > next) next = slot
      if (!canDescend) break
      if (landingIsFinal) mask &= fitting[slot - 8]!
    }
  }
  const start = slotAt(Math.min(active.y, top), active.rotation)
  enter(start, (spun[3 * start + SPINS.indexOf(game.spin)] = 1 << (active.x + PAD)))

  // Most searches fill every slot after a turn or two; then further turns can only find spins.
  while (next > 0 && (unfinished > 0 || spins)) {
    const slot = next--
    const positions = unturned[slot]!
    if (!positions || (slot & 3) >= shapes.length) continue
    unturned[slot] = 0
    for (const direction of directions) {
      const after = rotationAfter(slot & 3, direction, shapes.length)
      if (after === (slot & 3)) continue
      const tests = kickTests(rules, active.piece, slot & 3, direction)
      for (let test = 0, untried = positions; untried && test < tests.length; test++) {
        const shift = tests[test]![0] + KICK_LIMIT
        const y = (slot >> 2) - PAD + tests[test]![1]
        const target = slotAt(Math.min(y, top), after)
        const landed = ((untried << shift) >>> KICK_LIMIT) & fitting[target]!
        if (!landed) continue
        untried &= ~((landed << KICK_LIMIT) >> shift)
        enter(target, landed)
        for (let rest = spins ? landed & ~fitting[target - 4]! : 0; rest; rest &= rest - 1) {
          const x = lowestBit(rest) - PAD
          const spin = spinAt(rules, board, shapes[after]!, x, y, isFarKick(direction, test))
          spun[3 * target + SPINS.indexOf(spin)]! |= rest & -rest
        }
      }
    }
  }

  for (let rotation = 0; rotation < shapes.length; rotation++) {
    const shape = shapes[rotation]!
    for (let y = top, slot = slotAt(y, rotation), falling = 0; y >= 0; y--, slot -= 4) {
      const here = reached[slot]!
      const dropped = falling & fitting[slot]!
      falling = here | dropped
      const resting = falling & ~fitting[slot - 4]!
      if (!resting) continue
      // A drop or a shift into place is no spin.
      spun[3 * slot]! |= spins ? dropped | (here << 1) | (here >> 1) : falling
      for (let spin = 0; spin < 3; spin++) {
        const columns = ((resting & spun[3 * slot + spin]!) << shape.left) >> PAD
        if (columns) found.push({ shape, rotation, y, spin: SPINS[spin]!, columns })
      }
    }
  }
  return found
}
