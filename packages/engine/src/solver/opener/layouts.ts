// From the pictures of a fumen to the pieces that make them.
import { isFull } from '../../field/board.js'
import { byColumn } from '../../field/cells.js'
import { outlineOf, shapesOf } from '../../field/shape.js'
import { checkSize, invalidData } from '../../formats/text.js'
import type { FumenPage } from '../../fumen/page.js'
import { fromFumen } from '../../fumen/read.js'
import type { Cell, Piece } from '../../rules/piece.js'
import type { Rules } from '../../rules/rules.js'

/** A piece and its cells, sorted by x, then y. */
export interface PlacedPiece {
  readonly piece: Piece
  readonly cells: readonly Cell[]
}

/** One way to build an opener. Heights are those of its picture, in which no row is cleared. */
export interface Layout {
  /** Floor first. Grey cells are there from the start. */
  readonly picture: readonly string[]
  readonly pieces: readonly PlacedPiece[]
  readonly isMirror: boolean
}

/** Three bags. */
const PIECE_LIMIT = 21
/** Mirrors included. Each is tried with every first bag. */
const LAYOUT_LIMIT = 64
const PAGE_LIMIT = 200
const MIRRORED: Readonly<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' }

/** A picture's grey cells alone, floor first. */
export function baseOf(picture: readonly string[]): string[] {
  const rows = picture.map((row) => row.replace(/[^X]/g, '.'))
  return rows.slice(0, rows.findLastIndex((row) => row.includes('X')) + 1)
}

function pictureOf({ board, piece }: FumenPage): string[] {
  const rows = board.toReversed()
  for (const [x, y] of piece?.cells ?? []) {
    while (rows.length <= y) rows.push('..........')
    rows[y] = rows[y]!.slice(0, x) + piece!.piece + rows[y]!.slice(x + 1)
  }
  return rows
}

function mirrorOf(picture: readonly string[]): string[] {
  return picture.map((row) =>
    Array.from(row, (cell) => MIRRORED[cell] ?? cell)
      .reverse()
      .join(''),
  )
}

/** Sorted by x, then y. */
function colouredCells(picture: readonly string[]): Cell[] {
  return picture
    .flatMap((row, y) => Array.from(row.matchAll(/[^.X]/g), ({ index }): Cell => [index, y]))
    .sort(byColumn)
}

function choices<Item>(items: readonly Item[], count: number): Item[][] {
  if (count === 0) return [[]]
  return items.flatMap((item, at) =>
    choices(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
  )
}

/** A piece may be split by rows that are cleared before it comes. */
function isWhole(rules: Rules, picture: readonly string[], { piece, cells }: PlacedPiece): boolean {
  const stays = (row: string, y: number): boolean =>
    !isFull(row) || cells.some((cell) => cell[1] === y)
  const joined = cells.map(([x, y]): Cell => [x, picture.slice(0, y).filter(stays).length])
  const outline = outlineOf(joined).join()
  return shapesOf(rules, piece).some((shape) => outlineOf(shape.cells).join() === outline)
}

/** Every way to cut some cells into pieces of their own colours. */
function* cutsOf(
  rules: Rules,
  picture: readonly string[],
  [first, ...others]: readonly Cell[],
): Generator<PlacedPiece[]> {
  if (!first) return yield []
  const piece = picture[first[1]]![first[0]] as Piece
  const near = others.filter(([x, y]) => picture[y]![x] === piece && x - first[0] < 4)
  for (const three of choices(near, 3)) {
    const placed = { piece, cells: [first, ...three] }
    if (!isWhole(rules, picture, placed)) continue
    const left = others.filter((cell) => !three.includes(cell))
    for (const rest of cutsOf(rules, picture, left)) yield [placed, ...rest]
  }
}

/** Refuses more of one piece than three bags have, which also bounds the ways to cut. */
function checkPieceCount(picture: readonly string[]): void {
  const cells = picture.join('').replace(/[.X]/g, '')
  checkSize('the opener', Math.ceil(cells.length / 4), PIECE_LIMIT, 'pieces')
  for (const piece of new Set(cells)) {
    const count = Math.ceil((cells.split(piece).length - 1) / 4)
    checkSize('the opener', count, PIECE_LIMIT / 7, `${piece} pieces`)
  }
}

/** The pages that show the shape or a step towards it, up to the first that goes on from it. */
function picturesOf(fumen: string): string[][] {
  const pictures: string[][] = []
  for (const page of fromFumen(fumen).slice(0, PAGE_LIMIT)) {
    const picture = pictureOf(page)
    if (colouredCells(picture).length === 0) continue
    if (baseOf(picture).join() !== baseOf(pictures[0] ?? picture).join()) break
    pictures.push(picture)
    if (page.piece && picture.some(isFull)) break
  }
  const isStepTo = (step: string[], whole: string[]): boolean =>
    step.join() !== whole.join() &&
    colouredCells(step).every(([x, y]) => whole[y]?.[x] === step[y]![x])
  return pictures.filter((step) => !pictures.some((whole) => isStepTo(step, whole)))
}

/** The layouts that a fumen shows, and then their mirrors. */
export function layoutsOf(fumen: string, rules: Rules): Layout[] {
  const drawn = picturesOf(fumen)
  if (drawn.length === 0) invalidData('the opener has no coloured pieces; grey cells are its base')
  const layouts: Layout[] = []
  const seen = new Set<string>()
  for (const [index, picture] of [...drawn, ...drawn.map(mirrorOf)].entries()) {
    if (seen.has(picture.join())) continue
    seen.add(picture.join())
    checkPieceCount(picture)
    for (const pieces of cutsOf(rules, picture, colouredCells(picture))) {
      layouts.push({ picture, pieces, isMirror: index >= drawn.length })
      checkSize('the opener', layouts.length, LAYOUT_LIMIT, 'layouts or more')
    }
    if (layouts.length === 0) invalidData("the opener's coloured cells do not make whole pieces")
  }
  return layouts
}
