// Whether the empty cells under a height could be filled by some pieces, order and reach aside.
// Most stacks fail this, and it costs far less than trying the moves.
import { countBits, lowestBit } from '../base/bits.js'
import { dividesEvenly } from '../bot/attack/perfect.js'
import { shapesOf, type Shape } from '../field/shape.js'
import { PIECES, type Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import type { Rows } from './rows.js'

/** A piece is at most this wide, so a tiling looks at this many columns at a time. */
const WINDOW = 4
/** A column is one mask. */
const TALLEST_COLUMN = 30
/** The window's columns share 32 bits. */
const TALLEST_TILED = 8
/** Enough for a few pieces. An open field has far more partial tilings to rule out. */
const QUICK_STEPS = 400

/**
 * The ways for each piece to lie in the window, by the piece and then by the row of its first cell,
 * which is the lowest in its leftmost column. Bit `x * height + y` is set for each cell.
 */
type Tiles = readonly (readonly Int32Array[])[]

/** Every rising list of so many rows below a height. */
function rowChoices(count: number, height: number): number[][] {
  if (count === 0) return [[]]
  return Array.from({ length: height }, (_, top) =>
    rowChoices(count - 1, top).map((lower) => [...lower, top]),
  ).flat()
}

/** Rows that are cleared before a piece comes may lie between its own, so it can be split. */
function masksOf({ cells, left, bottom }: Shape, height: number): number[] {
  const rowCount = Math.max(...cells.map(([, y]) => y - bottom + 1))
  return rowChoices(rowCount, height).map((rows) =>
    cells.reduce((mask, [x, y]) => mask | (1 << ((x - left) * height + rows[y - bottom]!)), 0),
  )
}

function tilesOf(rules: Rules, height: number): Tiles {
  return Array.from(PIECES, (letter) => {
    const masks = shapesOf(rules, letter as Piece).flatMap((shape) => masksOf(shape, height))
    const distinct = Int32Array.from(new Set(masks))
    return Array.from({ length: height }, (_, y) =>
      distinct.filter((mask) => lowestBit(mask) === y),
    )
  })
}

/** Bit y is set where row y is filled. */
function columnsOf(rows: Rows, width: number): number[] {
  const columns: number[] = []
  for (let x = 0; x < width; x++) {
    let column = 0
    for (let y = 0; y < rows.length; y++) column |= ((rows[y]! >> x) & 1) << y
    columns.push(column)
  }
  return columns
}

/**
 * Every J and L puts three cells in the even columns or three in the odd ones. Only a T can do the
 * same, so without one their number is odd just if the even columns lead by 2, 6, 10 and so on.
 */
function breaksParity(columns: readonly number[], height: number, pieces: string): boolean {
  if (pieces.includes('T')) return false
  let empty = 0
  let lead = 0
  columns.forEach((column, x) => {
    const cells = height - countBits(column)
    empty += cells
    lead += x % 2 === 0 ? cells : -cells
  })
  const hasSpare = 4 * pieces.length > empty
  return !hasSpare && (lead + 2 * pieces.replace(/[^JL]/g, '').length) % 4 !== 0
}

export class Tiler {
  /** How many it has taken in all, as a measure of its work. */
  steps = 0
  private readonly rules: Rules
  private readonly tilesByHeight: Tiles[] = []

  constructor(rules: Rules) {
    this.rules = rules
  }

  /**
   * `false` means that no choice among `pieces` can fill the rows up to `height`; `true`, that
   * they may, or that `stepLimit` steps could not tell.
   */
  canFill(rows: Rows, height: number, pieces: string, stepLimit: number = QUICK_STEPS): boolean {
    if (height === 0 || height > TALLEST_COLUMN) return true
    const columns = columnsOf(rows, this.rules.columns)
    if (!dividesEvenly(columns, height) || breaksParity(columns, height, pieces)) return false
    return height > TALLEST_TILED || this.canTile(columns, height, pieces, stepLimit)
  }

  private canTile(
    columns: readonly number[],
    height: number,
    pieces: string,
    stepLimit: number,
  ): boolean {
    const tiles = (this.tilesByHeight[height] ??= tilesOf(this.rules, height))
    const full = (1 << height) - 1
    const stock = Array<number>(PIECES.length).fill(0)
    for (const piece of pieces) stock[PIECES.indexOf(piece)]!++
    let steps = 0
    // Most answers come too soon for it to pay to remember what has been tried.
    let tried: Set<string> | undefined

    /** The window holds the columns just before `next`. Its first empty cell must be covered. */
    function fill(firstWindow: number, firstNext: number): boolean {
      let window = firstWindow
      let next = firstNext
      while ((window & full) === full) {
        if (next === columns.length + WINDOW - 1) return true
        window = (window >>> height) | ((columns[next++] ?? full) << ((WINDOW - 1) * height))
      }
      if (++steps > stepLimit) return true
      if (steps > QUICK_STEPS) {
        const key = String.fromCharCode(next, window, window >>> 16, ...stock)
        if ((tried ??= new Set()).has(key)) return false
        tried.add(key)
      }
      const y = lowestBit(~window)
      for (let piece = 0; piece < stock.length; piece++) {
        if (stock[piece] === 0) continue
        const masks = tiles[piece]![y]!
        stock[piece]!--
        for (let index = 0; index < masks.length; index++) {
          if (!(window & masks[index]!) && fill(window | masks[index]!, next)) return true
        }
        stock[piece]!++
      }
      return false
    }
    // It starts inside the left wall, where every column is full.
    const mayFill = fill(-1 >>> (32 - WINDOW * height), 0)
    this.steps += steps
    return mayFill
  }
}
