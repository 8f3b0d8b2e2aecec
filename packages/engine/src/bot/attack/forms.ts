// The rules' pictures and kicks, restated for column masks. A form is placed by the bottom left
// corner of its cells, so two rotations with one outline have the same coordinates.
import { shapesOf, type Shape } from '../../field/shape.js'
import { isFarKick, kickTests, rotationAfter, type TurnDirection } from '../../field/turning.js'
import { PIECES, type Cell, type Piece } from '../../rules/piece.js'
import type { Rules } from '../../rules/rules.js'

/** No turn moves a form further sideways than this. */
export const KICK_SPAN = 8

export interface Kick {
  readonly dx: number
  readonly dy: number
  /** Whether it makes any T-spin a full one. */
  readonly far: boolean
}

export interface Turn {
  readonly to: number
  readonly kicks: readonly Kick[]
  /** Bit `KICK_SPAN + dx` is set for each kick. */
  readonly reach: number
}

/** One rotation of a piece. */
export interface Form {
  readonly cells: readonly Cell[]
  /** The cells in each of its columns. */
  readonly masks: Int32Array
  readonly height: number
  /** The first rotation with the same outline. */
  readonly twin: number
  /** For a T, the cells diagonal to its centre, with the two that it points at first. */
  readonly corners: readonly Cell[]
  readonly turns: readonly Turn[]
}

function turnsOf(rules: Rules, piece: Piece, from: number): Turn[] {
  const shapes = shapesOf(rules, piece)
  const directions: TurnDirection[] = ['cw']
  if (rules.counterTurns) directions.push('ccw')
  if (rules.halfTurns) directions.push('half')
  return directions.flatMap((direction) => {
    const to = rotationAfter(from, direction, shapes.length)
    const kicks = kickTests(rules, piece, from, direction).map(([dx, dy], test) => ({
      dx: dx + shapes[to]!.left - shapes[from]!.left,
      dy: dy + shapes[to]!.bottom - shapes[from]!.bottom,
      far: isFarKick(direction, test),
    }))
    const reach = kicks.reduce((mask, { dx }) => mask | (1 << (KICK_SPAN + dx)), 0)
    return to === from ? [] : [{ to, kicks, reach }]
  })
}

function cornersOf(cells: readonly Cell[]): Cell[] {
  // The four cells sum to four times the centre, plus one step in the direction that T points.
  const sumX = cells.reduce((sum, [x]) => sum + x, 0)
  const sumY = cells.reduce((sum, [, y]) => sum + y, 0)
  const [x, y] = [(sumX + 2) >> 2, (sumY + 2) >> 2]
  const ahead = ([cornerX, cornerY]: Cell): number =>
    cornerX * (sumX - 4 * x) + cornerY * (sumY - 4 * y)
  const corners: Cell[] = [
    [x - 1, y - 1],
    [x + 1, y - 1],
    [x - 1, y + 1],
    [x + 1, y + 1],
  ]
  return corners.toSorted((a, b) => ahead(b) - ahead(a))
}

function formOf(shape: Shape, turns: readonly Turn[]): Form {
  const cells = shape.cells.map(([x, y]): Cell => [x - shape.left, y - shape.bottom])
  const masks = new Int32Array(cells.at(-1)![0] + 1)
  for (const [x, y] of cells) masks[x]! |= 1 << y
  const height = Math.max(...cells.map(([, y]) => y)) + 1
  return { cells, masks, height, twin: shape.twin, corners: cornersOf(cells), turns }
}

const tables = new WeakMap<Rules, readonly (readonly Form[])[]>()

/** The rotations of each piece, in the order of `PIECES`. */
export function formsOf(rules: Rules): readonly (readonly Form[])[] {
  let table = tables.get(rules)
  if (!table) {
    table = (PIECES.split('') as Piece[]).map((piece) =>
      shapesOf(rules, piece).map((shape, from) => formOf(shape, turnsOf(rules, piece, from))),
    )
    tables.set(rules, table)
  }
  return table
}
