// The rules' pictures and kicks, restated for column masks. A form is placed by the bottom left
// corner of its cells, so two rotations with one outline have the same coordinates.
import { shapesOf, type Shape } from '../../field/shape.js'
import { isFarKick, turnsOf } from '../../field/turning.js'
import { PIECES, type Cell, type Piece } from '../../rules/piece.js'
import type { Rules } from '../../rules/rules.js'

/** No turn moves a form further sideways than this. */
export const KICK_SPAN = 8

interface Kick {
  readonly dx: number
  readonly dy: number
  /** Whether it makes any T-spin a full one. */
  readonly far: boolean
}

/** A turn that ends in some form. */
interface TurnInto {
  readonly from: number
  /** The first rotation with the same outline as `from`. */
  readonly fromTwin: number
  readonly kicks: readonly Kick[]
}

/** One rotation of a piece. */
export interface Form {
  readonly cells: readonly Cell[]
  /** The same as x, y, x, y and so on, which is quicker to read. */
  readonly offsets: Int32Array
  /** The cells in each of its columns. */
  readonly masks: Int32Array
  readonly height: number
  /** The first rotation with the same outline. */
  readonly twin: number
  /** For a T, the cells diagonal to its centre, with the two that it points at first. */
  readonly corners: readonly Cell[]
  readonly turnsInto: readonly TurnInto[]
}

function turnsInto(rules: Rules, piece: Piece, to: number): TurnInto[] {
  const shapes = shapesOf(rules, piece)
  const turns = turnsOf(rules, piece)
  return shapes.flatMap(({ left, bottom, twin }, from) =>
    turns[from]!.flatMap(({ direction, tests, to: end }) => {
      if (end !== to) return []
      const kicks = tests.map(([dx, dy], test) => ({
        dx: dx + shapes[to]!.left - left,
        dy: dy + shapes[to]!.bottom - bottom,
        far: isFarKick(direction, test),
      }))
      // A square that turns on the spot gets nowhere.
      const staysPut = twin === shapes[to]!.twin && kicks[0]!.dx === 0 && kicks[0]!.dy === 0
      return staysPut ? [] : [{ from, fromTwin: twin, kicks }]
    }),
  )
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

function formOf(shape: Shape, turnsInto: readonly TurnInto[]): Form {
  const cells = shape.cells.map(([x, y]): Cell => [x - shape.left, y - shape.bottom])
  const masks = new Int32Array(cells.at(-1)![0] + 1)
  for (const [x, y] of cells) masks[x]! |= 1 << y
  const height = Math.max(...cells.map(([, y]) => y)) + 1
  const offsets = Int32Array.from(cells.flat())
  return { cells, offsets, masks, height, twin: shape.twin, corners: cornersOf(cells), turnsInto }
}

const tables = new WeakMap<Rules, readonly (readonly Form[])[]>()

/** The rotations of each piece, in the order of `PIECES`. */
export function formsOf(rules: Rules): readonly (readonly Form[])[] {
  let table = tables.get(rules)
  if (!table) {
    table = (PIECES.split('') as Piece[]).map((piece) =>
      shapesOf(rules, piece).map((shape, to) => formOf(shape, turnsInto(rules, piece, to))),
    )
    tables.set(rules, table)
  }
  return table
}
