// Floods every position that the active piece can reach, a whole row of positions at a time.
// A "slot" is one rotation at one height, numbered 4 * y + rotation. Its mask has bit x + PAD set
// for each x of the piece's box.
import { ceilingOf, rowMask } from '../board.js'
import type { ActivePiece, Spin } from '../piece.js'
import { shapesOf, type Shape } from '../shape.js'
import type { GameState } from '../state.js'
import { canSpin, isFarKick, kickTests, rotationAfter, spinAt } from '../turning.js'
import type { TurnDirection } from '../turning.js'

/** A box is at most 5 cells square, so its corner is at most this far outside the field. */
const PAD = 4
/** The furthest that a kick may move a piece along either axis. */
export const KICK_LIMIT = 2
/** Room for the tallest field, 40 visible and 20 hidden rows, with a box and a kick above. */
const SLOTS = 4 * 72
const SPINS: readonly Spin[] = ['none', 'mini', 'full']

// Scratch space, shared by all searches so that none allocates. Each search wipes what it uses.
const free = new Int32Array(SLOTS / 4 + PAD)
const fitting = new Int32Array(SLOTS)
const reached = new Int32Array(SLOTS)
const expanded = new Int32Array(SLOTS)
const turnedInto = new Int32Array(SLOTS)
const farKickedInto = new Int32Array(SLOTS)
/** The results, by (lowest cell's y, twin rotation, spin), with bit x for the leftmost cell. */
const resting = new Int32Array(SLOTS * 3)

/** Works out where the piece fits at heights `from` to `to`, and wipes those slots. */
function prepare(game: GameState, shapes: readonly Shape[], from: number, to: number): void {
  const { rules, board } = game
  const open = ((1 << rules.columns) - 1) << PAD
  for (let y = from; y <= to; y++) {
    const filled = y < board.length ? rowMask(board[y]!) << PAD : 0
    free[y + PAD] = y < ceilingOf(rules) ? open & ~filled : 0
    for (let rotation = 0; rotation < shapes.length; rotation++) {
      const { cells } = shapes[rotation]!
      let mask = -1
      for (let i = 0; i < 4; i++) mask &= free[y + PAD + cells[i]![1]]! >> cells[i]![0]
      const slot = 4 * y + rotation
      fitting[slot] = mask
      reached[slot] = expanded[slot] = turnedInto[slot] = farKickedInto[slot] = 0
    }
  }
}

/** Returns the highest y reached. */
function flood(game: GameState, active: ActivePiece, shapes: readonly Shape[]): number {
  const { rules, board } = game
  const directions: TurnDirection[] = ['cw']
  if (rules.counterTurns) directions.push('ccw')
  if (rules.halfTurns) directions.push('half')
  const canDescend = rules.softDrop !== null || rules.gravity !== null
  // Where gravity is the only way down and locks a piece as it lands, landing ends all movement.
  const landingIsFinal =
    rules.locking.type === 'step' &&
    rules.locking.onLanding &&
    !rules.softDrop &&
    rules.hardDrop !== 'land'

  // Above this height no turn touches the stack, so the rows between offer nothing new.
  let sky = 0
  for (const shape of shapes) sky = Math.max(sky, board.length + KICK_LIMIT - shape.bottom)
  let top = canDescend && sky < active.y && sky < ceilingOf(rules) ? sky : active.y
  prepare(game, shapes, 0, top + KICK_LIMIT)
  reached[4 * top + active.rotation] = 1 << (active.x + PAD)

  // Sweeps downward, and jumps back up whenever a turn opens a slot that is already behind.
  for (let slot = 4 * top + 3; slot >= 0; slot--) {
    const rotation = slot & 3
    if (rotation >= shapes.length || reached[slot] === expanded[slot]) continue
    const y = slot >> 2
    if (y > top) {
      prepare(game, shapes, top + KICK_LIMIT + 1, y + KICK_LIMIT)
      top = y
    }
    let mask = reached[slot]!
    for (let before = 0; mask !== before; mask |= ((mask << 1) | (mask >> 1)) & fitting[slot]!) {
      before = mask
    }
    const fresh = mask & ~expanded[slot]!
    reached[slot] = expanded[slot] = mask
    if (canDescend && y > 0) {
      const stillFalling = landingIsFinal ? (fitting[slot - 8] ?? 0) : -1
      reached[slot - 4]! |= fresh & fitting[slot - 4]! & stillFalling
    }
    let resume = slot
    for (const direction of directions) {
      const after = rotationAfter(rotation, direction, shapes.length)
      if (after === rotation) continue
      const tests = kickTests(rules, active.piece, rotation, direction)
      for (let test = 0, untried = fresh; untried !== 0 && test < tests.length; test++) {
        const dx = tests[test]![0]
        const target = 4 * (y + tests[test]![1]) + after
        if (target < 0) continue
        const landed = (dx < 0 ? untried >> -dx : untried << dx) & fitting[target]!
        untried &= ~(dx < 0 ? landed << -dx : landed >> dx)
        if (isFarKick(direction, test)) farKickedInto[target]! |= landed
        else turnedInto[target]! |= landed
        if (landed & ~reached[target]!) resume = Math.max(resume, target + 1)
        reached[target]! |= landed
      }
    }
    slot = resume
  }
  return top
}

function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask)
}

/** Fills `resting`, merging rotations that cover the same cells. */
function collect(
  game: GameState,
  active: ActivePiece,
  shapes: readonly Shape[],
  top: number,
): void {
  const spins = canSpin(game.rules, active.piece)
  resting.fill(0, 0, 12 * (top + 1))
  shapes.forEach((shape, rotation) => {
    const mark = (y: number, spin: Spin, mask: number): void => {
      const index = 3 * (4 * (y + shape.bottom) + shape.twin) + SPINS.indexOf(spin)
      resting[index]! |= (mask << shape.left) >> PAD
    }
    for (let y = top, falling = 0; y >= -shape.bottom; y--) {
      const slot = 4 * y + rotation
      const here = reached[slot]!
      const dropped = falling & fitting[slot]!
      falling = here | dropped
      const stopped = falling & ~(y > 0 ? fitting[slot - 4]! : 0)
      if (stopped === 0) continue
      mark(y, 'none', spins ? stopped & (dropped | (here << 1) | (here >> 1)) : stopped)
      if (!spins) continue
      if (y === active.y && rotation === active.rotation) {
        mark(y, game.spin, stopped & (1 << (active.x + PAD)))
      }
      for (let far = 0; far < 2; far++) {
        const turns = far ? farKickedInto : turnedInto
        for (let rest = stopped & turns[slot]!; rest !== 0; rest &= rest - 1) {
          const x = lowestBit(rest) - PAD
          mark(y, spinAt(game.rules, game.board, shape, x, y, far === 1), rest & -rest)
        }
      }
    }
  })
}

/**
 * Calls back once for each distinct pair of cells and spin, lowest first, with the position of the
 * shape's box. The callback must not start another search.
 */
export function forEachRestingPlace(
  game: GameState,
  visit: (shape: Shape, x: number, y: number, spin: Spin) => void,
): void {
  const { active } = game
  if (!active) return
  const shapes = shapesOf(game.rules, active.piece)
  const top = flood(game, active, shapes)
  collect(game, active, shapes, top)
  for (let index = 0; index < 12 * (top + 1); index++) {
    for (let mask = resting[index]!; mask !== 0; mask &= mask - 1) {
      const slot = (index / 3) | 0
      const shape = shapes[slot & 3]!
      visit(shape, lowestBit(mask) - shape.left, (slot >> 2) - shape.bottom, SPINS[index % 3]!)
    }
  }
}
