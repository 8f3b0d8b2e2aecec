// Floods every position that the active piece can reach. `slots.ts` explains the masks.
import { lowestBit } from '../base/bits.js'
import { SPINS, type ActivePiece, type Spin } from '../rules/piece.js'
import { descentOf, type Rules } from '../rules/rules.js'
import type { Position } from '../field/walk.js'
import { ceilingOf, rowMask, type Board } from '../field/board.js'
import { shapesOf, type Shape } from '../field/shape.js'
import { beside, heightOf, PAD, rotationOf, ROW, shifted } from './slots.js'
import { slidThrough, slotAt, SLOTS } from './slots.js'
import { canSpin, isFarKick, spinAt, turnsOf } from '../field/turning.js'
import { isCenterBlocked, type Turn, type Turns } from '../field/turning.js'

/** The places where one rotation can come to rest at one height, with one spin. */
export interface RestingRow {
  readonly shape: Shape
  readonly rotation: number
  /** The top of the box. */
  readonly y: number
  readonly spin: Spin
  /** Bit x is set where the leftmost cell can be in column x. */
  columns: number
}

interface Search {
  readonly rules: Rules
  readonly board: Board
  readonly shapes: readonly Shape[]
  readonly turns: Turns
  readonly spins: boolean
  readonly canDescend: boolean
  readonly landingIsFinal: boolean
  /** The highest y that is searched. It stands for all those above it. */
  readonly top: number
  /** How many slots have room that the piece has yet to reach. */
  unfinished: number
  /** No slot above this has positions that are yet to be turned from. */
  highestUnturned: number
}

// Allocating these would cost more than a search, so all searches share them. `markRoom` wipes what
// a search uses, and slots under the floor stay 0.
/** By y + PAD: the empty cells of a row. */
const emptyCells = new Int32Array(SLOTS / ROW)
/** By slot: where the piece fits. */
const room = new Int32Array(SLOTS)
/** By slot: where it can get to. */
const reached = new Int32Array(SLOTS)
/** By slot: reached, but not yet turned from. */
const unturned = new Int32Array(SLOTS)
/** By rotation: its share of `Search.unfinished`. */
const unfinishedOf = new Int32Array(ROW)
/** By `spinIndex`: where the piece can be left with that spin. */
const spun = new Int32Array(SLOTS * SPINS.length)

/** Numbers each spin of each slot, or of anything else that is numbered from 0. */
export function spinIndex(slot: number, spin: Spin): number {
  return 3 * slot + (spin === 'none' ? 0 : spin === 'mini' ? 1 : 2)
}

/** No turn from the sky touches the stack, so one row of sky stands for all those above it. */
function skyline(board: Board, shapes: readonly Shape[], kick: number): number {
  let sky = 0
  for (const shape of shapes) sky = Math.max(sky, board.length + kick - shape.bottom)
  return sky
}

/** The furthest that any of a piece's turns moves it up or down. */
const kickHeights = new WeakMap<Turns, number>()

function measureKicks(turns: Turns): number {
  const heights = turns.flat().flatMap(({ tests }) => tests.map(([, dy]) => Math.abs(dy)))
  const height = Math.max(0, ...heights)
  kickHeights.set(turns, height)
  return height
}

function newSearch(rules: Rules, board: Board, { piece }: ActivePiece): Search {
  const shapes = shapesOf(rules, piece)
  const { canDescend, landingIsFinal } = descentOf(rules)
  const turns = turnsOf(rules, piece)
  const kick = kickHeights.get(turns) ?? measureKicks(turns)
  const sky = skyline(board, shapes, kick)
  const ceiling = ceilingOf(rules)
  return {
    rules,
    board,
    shapes,
    turns,
    spins: canSpin(rules, piece),
    canDescend,
    landingIsFinal,
    top: canDescend && sky + kick < ceiling ? sky : ceiling + PAD,
    unfinished: 0,
    highestUnturned: 0,
  }
}

function markEmptyCells({ rules, board, top }: Search): void {
  const ceiling = ceilingOf(rules)
  const wholeRow = (1 << rules.columns) - 1
  for (let y = 0; y <= top; y++) {
    const filled = y < board.length ? rowMask(board[y]!) : 0
    emptyCells[y + PAD] = y < ceiling ? (wholeRow - filled) << PAD : 0
  }
}

/** A rotation fits where each of its cells is empty. The first four are written out, for speed. */
function markRoom(search: Search, rotation: number): void {
  const { cells } = search.shapes[rotation]!
  const { 0: ax, 1: ay } = cells[0]!
  const { 0: bx, 1: by } = cells[1] ?? cells[0]!
  const { 0: cx, 1: cy } = cells[2] ?? cells[0]!
  const { 0: dx, 1: dy } = cells[3] ?? cells[0]!
  let unfinished = 0
  for (let y = 0; y <= search.top; y++) {
    const slot = slotAt(y, rotation)
    let fits = roomAt(ax, y + ay) & roomAt(bx, y + by) & roomAt(cx, y + cy) & roomAt(dx, y + dy)
    for (let i = 4; i < cells.length; i++) fits &= roomAt(cells[i]![0], y + cells[i]![1])
    if (fits) unfinished++
    room[slot] = fits
    reached[slot] = unturned[slot] = 0
    spun[spinIndex(slot, 'none')] = 0
    if (search.spins) spun[spinIndex(slot, 'mini')] = spun[spinIndex(slot, 'full')] = 0
  }
  search.unfinished += unfinishedOf[rotation] = unfinished
}

/** Where a box can be, for the cell in its column `x` to be empty at height `y`. */
function roomAt(x: number, y: number): number {
  return emptyCells[y + PAD]! >> x
}

/** Adds positions, and all that shifting and falling lead to. */
function enter(search: Search, firstSlot: number, positions: number): void {
  for (let slot = firstSlot, arriving = positions; ; slot -= ROW) {
    const unreached = room[slot]! & ~reached[slot]!
    if (!(arriving & unreached)) return
    const added = slidThrough(unreached, arriving & unreached)
    if (added === unreached) {
      search.unfinished--
      unfinishedOf[rotationOf(slot)]!--
    }
    reached[slot]! |= added
    unturned[slot]! |= added
    if (slot > search.highestUnturned) search.highestUnturned = slot
    if (!search.canDescend) return
    arriving = search.landingIsFinal ? added & room[slot - 2 * ROW]! : added
  }
}

/** Notes the spin of each of these positions, just turned into, from which the piece cannot fall. */
function markSpins(search: Search, slot: number, y: number, landed: number, isFar: boolean): void {
  const { rules, board, shapes } = search
  // Where one turn made no spin, no other will.
  const unknown = landed & ~spun[spinIndex(slot, 'none')]!
  for (let resting = unknown & ~room[slot - ROW]!; resting; resting &= resting - 1) {
    const bit = lowestBit(resting)
    const spin = spinAt(rules, board, shapes[rotationOf(slot)]!, bit - PAD, y, isFar)
    spun[spinIndex(slot, spin)]! |= 1 << bit
  }
}

/** Turns all of these positions at once. Each takes the first kick that fits. */
function turnFrom(search: Search, slot: number, positions: number, turn: Turn): void {
  const { rules, board, shapes, top } = search
  const { direction, to, tests } = turn
  let untried = positions
  for (let left = rules.centerBlocksKicks ? positions : 0; left; left &= left - 1) {
    const bit = lowestBit(left)
    if (isCenterBlocked(rules, board, shapes[to]!, bit - PAD, heightOf(slot))) untried ^= 1 << bit
  }
  for (let test = 0; untried && test < tests.length; test++) {
    const kick = tests[test]!
    const y = heightOf(slot) + kick[1]
    const target = slotAt(Math.min(y, top), to)
    const landed = shifted(untried, kick[0]) & room[target]!
    if (!landed) continue
    untried &= ~shifted(landed, -kick[0])
    enter(search, target, landed)
    if (search.spins) markSpins(search, target, y, landed, isFarKick(direction, test))
  }
}

/** Most searches fill every slot after a turn or two; then further turns can only find spins. */
function turnEverywhere(search: Search): void {
  const { turns, spins } = search
  while (search.highestUnturned > 0 && (search.unfinished > 0 || spins)) {
    const slot = search.highestUnturned--
    const positions = unturned[slot]!
    if (!positions || rotationOf(slot) >= turns.length) continue
    unturned[slot] = 0
    const own = turns[rotationOf(slot)]!
    for (let at = 0; at < own.length; at++) {
      if (spins || unfinishedOf[own[at]!.to]) turnFrom(search, slot, positions, own[at]!)
    }
  }
}

/** Drops every reached position of one rotation, and lists where each stops. */
function listResting({ shapes, spins, top }: Search, rotation: number, found: RestingRow[]): void {
  const shape = shapes[rotation]!
  for (let y = top, falling = 0; y >= 0; y--) {
    const slot = slotAt(y, rotation)
    const dropped = falling & room[slot]!
    falling = reached[slot]! | dropped
    const resting = falling & ~room[slot - ROW]!
    if (!resting) continue
    // A drop or a shift into place is no spin.
    spun[spinIndex(slot, 'none')]! |= spins ? dropped | beside(reached[slot]!) : falling
    for (let kind = 0; kind < (spins ? SPINS.length : 1); kind++) {
      const columns = ((resting & spun[spinIndex(slot, 'none') + kind]!) << shape.left) >> PAD
      if (columns) found.push({ shape, rotation, y, spin: SPINS[kind]!, columns })
    }
  }
}

/** Everywhere that the piece in play can come to rest. Rotations with one outline overlap. */
export function restingRows({ rules, board, active, spin }: Position): RestingRow[] {
  if (!active) return []
  const search = newSearch(rules, board, active)
  const rotations = search.shapes.length
  markEmptyCells(search)
  for (let rotation = 0; rotation < rotations; rotation++) markRoom(search, rotation)

  const start = slotAt(Math.min(active.y, search.top), active.rotation)
  const position = 1 << (active.x + PAD)
  enter(search, start, position)
  turnEverywhere(search)
  // The piece may also stay as it is.
  spun[spinIndex(start, spin)]! |= position

  const found: RestingRow[] = []
  for (let rotation = 0; rotation < rotations; rotation++) listResting(search, rotation, found)
  return found
}
