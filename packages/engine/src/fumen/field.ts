// A fumen's field: cell numbers from the top left, with the row of rising garbage last.
import { cellsOfPicture } from '../field/shape.js'
import type { Cell, Tetromino } from '../rules/piece.js'
import { Damaged } from './digits.js'
import { COLUMNS, ROWS, type FumenPage } from './page.js'

type ShownPiece = NonNullable<FumenPage['piece']>

/** By the number that a fumen gives each. */
const CELLS = '.ILOZTJSX'
const STACK_CELLS = ROWS * COLUMNS
export const FIELD_CELLS: number = STACK_CELLS + COLUMNS

/**
 * By a fumen's rotations: upside down, right, flat and left. The position that it stores is that of
 * the second cell in the second row.
 */
const PICTURES: Record<Tetromino, readonly string[]> = {
  I: ['/XXXX', '.X/.X/.X/.X'],
  O: ['/.XX/.XX'],
  S: ['/.XX/XX', 'X/XX/.X'],
  Z: ['/XX/.XX', '..X/.XX/.X'],
  T: ['/XXX/.X', '.X/.XX/.X', '.X/XXX', '.X/XX/.X'],
  L: ['/XXX/X', '.X/.X/.XX', '..X/XXX', 'XX/.X/.X'],
  J: ['/XXX/..X', '.XX/.X/.X', 'X/XXX', '.X/.X/XX'],
}

/** The piece with this number at this index of the field, if the number is a piece's. */
export function pieceAt(number: number, rotation: number, index: number): ShownPiece | undefined {
  if (number === 0) return undefined
  const piece = CELLS[number] as Tetromino
  const picture = PICTURES[piece][rotation % PICTURES[piece].length]!
  const [left, top] = [(index % COLUMNS) - 1, ROWS - Math.floor(index / COLUMNS)]
  const cells = cellsOfPicture(picture).map(([x, y]): Cell => [left + x, top + y])
  if (cells.some(([x, y]) => x < 0 || x >= COLUMNS || y < 0 || y >= ROWS)) {
    throw new Damaged('has its piece outside the field')
  }
  return { piece, cells }
}

function rowsOf(field: readonly number[]): number[][] {
  return Array.from({ length: ROWS + 1 }, (_, row) =>
    field.slice(row * COLUMNS, (row + 1) * COLUMNS),
  )
}

/** From the top of the stack down. */
export function stackOf(field: readonly number[]): string[] {
  const top = field.findIndex((cell) => cell !== 0)
  if (top < 0) return []
  const letterOf = (cell: number): string => {
    if (!CELLS[cell]) throw new Damaged('has an unknown cell')
    return CELLS[cell]
  }
  const rows = rowsOf(field).slice(Math.floor(top / COLUMNS), ROWS)
  return rows.map((row) => row.map(letterOf).join(''))
}

/** Locks the piece, clears the full rows, and then raises the garbage and mirrors, if asked. */
export function afterLock(
  field: readonly number[],
  shown: ShownPiece | undefined,
  { rises, mirrors }: { readonly rises: boolean; readonly mirrors: boolean },
): number[] {
  const emptyRow = (): number[] => Array<number>(COLUMNS).fill(0)
  const all = rowsOf(field)
  for (const [x, y] of shown?.cells ?? []) all[ROWS - 1 - y]![x] = CELLS.indexOf(shown!.piece)
  const garbage = all.pop()!
  const rows = all.filter((row) => row.includes(0))
  while (rows.length < ROWS) rows.unshift(emptyRow())
  const stack = rises ? [...rows.slice(1), garbage] : rows
  if (mirrors) for (const row of stack) row.reverse()
  return ([] as number[]).concat(...stack, rises ? emptyRow() : garbage)
}
