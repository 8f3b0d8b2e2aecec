import type { ActivePiece, Cell, Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'

/** One picture as offsets from the top left corner of its box; y is 0 or less. */
export interface Shape {
  /** Sorted by x, then y. */
  readonly cells: readonly Cell[]
  readonly left: number
  readonly bottom: number
  /** The first rotation of this piece that has the same outline. */
  readonly twin: number
}

type ShapeTable = Record<Piece, readonly Shape[]>

// A state holds pictures, which are plain JSON; their parsed form is cached beside it.
const tables = new WeakMap<Rules['pieces'], ShapeTable>()

function parsePictures(pictures: readonly string[]): Shape[] {
  const outlines: string[] = []
  return pictures.map((picture) => {
    const cells: Cell[] = []
    picture.split('/').forEach((row, depth) => {
      for (let x = 0; x < row.length; x++) if (row[x] === 'X') cells.push([x, -depth | 0])
    })
    cells.sort((a, b) => a[0] - b[0] || a[1] - b[1])
    const left = cells[0]![0]
    const bottom = Math.min(...cells.map((cell) => cell[1]))
    const outline = cells.map(([x, y]) => [x - left, y - bottom]).join()
    outlines.push(outline)
    return { cells, left, bottom, twin: outlines.indexOf(outline) }
  })
}

export function shapesOf({ pieces }: Rules, piece: Piece): readonly Shape[] {
  let table = tables.get(pieces)
  if (!table) {
    const entries = Object.entries(pieces).map(([name, list]) => [name, parsePictures(list)])
    table = Object.fromEntries(entries) as ShapeTable
    tables.set(pieces, table)
  }
  return table[piece]
}

export function shapeOf(rules: Rules, active: ActivePiece): Shape {
  return shapesOf(rules, active.piece)[active.rotation]!
}

export function cellsAt({ cells }: Shape, x: number, y: number): Cell[] {
  // Written out because the placement search builds millions of these.
  const a = cells[0]!
  const b = cells[1]!
  const c = cells[2]!
  const d = cells[3]!
  return [
    [x + a[0], y + a[1]],
    [x + b[0], y + b[1]],
    [x + c[0], y + c[1]],
    [x + d[0], y + d[1]],
  ]
}
