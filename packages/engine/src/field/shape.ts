import { checkChoice, refuse } from '../base/checks.js'
import { CELL_LIMIT } from '../base/limits.js'
import { fieldsOf } from '../base/records.js'
import { PIECE_LETTER, type ActivePiece, type Cell, type Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import { byColumn } from './cells.js'

/** Cells side by side from (x, y), as the letters that they leave in a row. */
export interface Run {
  readonly x: number
  readonly y: number
  readonly letters: string
  /** By column, the rows that it has made of an empty one, kept to be used again. */
  readonly alone: string[]
}

/** One picture as offsets from the top left corner of its box; y is 0 or less. */
export interface Shape {
  readonly piece: Piece
  /** Sorted by x, then y. */
  readonly cells: readonly Cell[]
  /** The same cells, from the top down. */
  readonly runs: readonly Run[]
  readonly left: number
  readonly right: number
  readonly bottom: number
  /** The width that is centred in the field as the piece enters. */
  readonly entryWidth: number
  /** The first rotation of this piece that has the same outline. */
  readonly twin: number
  /** Whether it is the T tetromino, under whatever letter, and so spins by its corners. */
  readonly isT: boolean
}

interface PieceSet {
  readonly pieces: Rules['pieces']
  /** In the order of the alphabet, so that the order of the rules' keys never changes a game. */
  readonly letters: string
  /** By the letter's character code, which is quicker to look up than the letter. */
  readonly shapes: readonly (readonly Shape[])[]
  /** How many cells each picture has. */
  readonly sizes: readonly number[]
}

/** The cells of a picture such as `.X./XXX`, as a `Shape` has them. */
export function cellsOfPicture(picture: string): Cell[] {
  return picture
    .split('/')
    .flatMap((row, depth) =>
      Array.from(row.matchAll(/X/g), ({ index }): Cell => [index, 0 - depth]),
    )
    .sort(byColumn)
}

/** The cells moved against the left wall and the floor, sorted. Equal outlines join to equal text. */
export function outlineOf(cells: readonly Cell[]): Cell[] {
  const left = Math.min(...cells.map(([x]) => x))
  const bottom = Math.min(...cells.map(([, y]) => y))
  return cells.map(([x, y]): Cell => [x - left, y - bottom]).sort(byColumn)
}

function parsePictures(piece: Piece, pictures: unknown): Shape[] {
  const field = `rules.pieces.${piece}`
  if (!Array.isArray(pictures) || ![1, 2, 4].includes(pictures.length)) {
    refuse('invalid-option', field, 'a list of 1, 2 or 4 pictures', pictures)
  }
  const outlines: string[] = []
  let size = 0
  return Array.from(pictures, (picture: unknown, rotation) => {
    const reject = (accepts: string): never =>
      refuse('invalid-option', `${field}[${rotation}]`, accepts, picture)
    const rows = typeof picture === 'string' ? picture.split('/') : ['']
    const width = rows[0]!.length
    if (rows.length > CELL_LIMIT || rows.some((row) => !/^[.X]{1,8}$/.test(row))) {
      reject('up to 8 rows of up to 8 . or X')
    }
    if (rows.some((row) => row.length !== width)) reject('rows of one length')
    const cells = cellsOfPicture(picture as string)
    size ||= cells.length
    if (!size || size > CELL_LIMIT) reject('1 to 8 X')
    if (cells.length !== size) reject(`${size} X, like the first picture`)
    const outline = outlineOf(cells).join()
    outlines.push(outline)
    const touchesThree = ([x, y]: Cell): boolean =>
      cells.filter(([a, b]) => Math.abs(a - x) + Math.abs(b - y) === 1).length === 3
    return {
      piece,
      cells,
      runs: rows.flatMap((row, depth) =>
        Array.from(row.matchAll(/X+/g), ({ 0: { length }, index: x }) => ({
          x,
          y: 0 - depth,
          letters: piece.repeat(length),
          alone: [],
        })),
      ),
      left: cells[0]![0],
      right: cells.at(-1)![0],
      bottom: Math.min(...cells.map(([, y]) => y)),
      // The classic games start every tetromino's box in one column, whatever its width.
      entryWidth: size === 4 && width <= 5 ? 4 : width,
      twin: outlines.indexOf(outline),
      isT: size === 4 && cells.some(touchesThree),
    }
  })
}

function parseSet(pieces: Rules['pieces']): PieceSet {
  const letters = Object.keys(fieldsOf(pieces)).sort()
  const shapes: Shape[][] = []
  if (letters.length === 0) refuse('invalid-option', 'rules.pieces', 'one piece or more', pieces)
  for (const letter of letters) {
    if (!PIECE_LETTER.test(letter)) {
      refuse('invalid-option', 'each name in rules.pieces', 'a capital letter but X', letter)
    }
    shapes[letter.charCodeAt(0)] = parsePictures(letter as Piece, pieces[letter])
  }
  const sizes = shapes.flat().map(({ cells }) => cells.length)
  return { pieces, letters: letters.join(''), shapes, sizes }
}

// A state holds pictures, which are plain JSON; their parsed form is cached beside it.
const sets = new WeakMap<Rules['pieces'], PieceSet>()
/** Every move asks, nearly always for the same set. */
let latest: PieceSet | undefined

function changeSet(pieces: Rules['pieces']): PieceSet {
  latest = sets.get(pieces) ?? parseSet(pieces)
  sets.set(pieces, latest)
  return latest
}

function setOf({ pieces }: Pick<Rules, 'pieces'>): PieceSet {
  return latest && latest.pieces === pieces ? latest : changeSet(pieces)
}

/**
 * The letters of a rule set's pieces, in the order of the alphabet, such as `'IJLOSTZ'`.
 *
 * @throws `TetrisError` if the rules have a picture that is no piece.
 */
export function pieceLetters(rules: Pick<Rules, 'pieces'>): string {
  return setOf(rules).letters
}

export function hasPieceOfSize(rules: Pick<Rules, 'pieces'>, cells: number): boolean {
  return setOf(rules).sizes.includes(cells)
}

/** Every move asks for the shapes of the piece in play several times. */
let inPlay:
  | { readonly pieces: Rules['pieces']; readonly piece: Piece; readonly shapes: readonly Shape[] }
  | undefined

export function shapesOf(rules: Pick<Rules, 'pieces'>, piece: Piece): readonly Shape[] {
  if (inPlay?.piece === piece && inPlay.pieces === rules.pieces) return inPlay.shapes
  return lookUp(rules, piece)
}

function lookUp(rules: Pick<Rules, 'pieces'>, piece: Piece): readonly Shape[] {
  inPlay = { pieces: rules.pieces, piece, shapes: setOf(rules).shapes[piece.charCodeAt(0)]! }
  return inPlay.shapes
}

/**
 * The cells of a piece after some clockwise turns from its first picture, moved against the left
 * wall and the floor, and sorted by x, then y.
 *
 * @throws `TetrisError` if the rules have no such piece.
 */
export function pieceCells(
  rules: Pick<Rules, 'pieces'>,
  piece: Piece,
  rotation: number = 0,
): Cell[] {
  const shapes = shapesOf(rules, checkPiece('piece', piece, rules))
  return outlineOf(shapes.at(rotation % shapes.length)!.cells)
}

export function checkPiece(field: string, value: unknown, rules: Pick<Rules, 'pieces'>): Piece {
  return checkChoice('invalid-option', field, value, pieceLetters(rules).split('') as Piece[])
}

export function shapeOf(rules: Rules, active: ActivePiece): Shape {
  return shapesOf(rules, active.piece)[active.rotation]!
}

function movedCells(cells: readonly Cell[], x: number, y: number): Cell[] {
  return cells.map((cell) => [x + cell[0], y + cell[1]])
}

export function cellsAt({ cells }: Shape, x: number, y: number): Cell[] {
  if (cells.length !== 4) return movedCells(cells, x, y)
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
