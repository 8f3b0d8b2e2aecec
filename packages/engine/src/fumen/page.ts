import type { Piece } from '../rules/piece.js'

/** One page of a fumen, whose field is 10 columns by 23 rows. */
export interface FumenPage {
  /** The rows from the top of the stack down, before the page's piece, as `createGame` takes them. */
  readonly board: readonly string[]
  readonly comment?: string
  /** The piece shown over the board. Its `[x, y]` cells are sorted as `activeCells` sorts them. */
  readonly piece?: {
    readonly piece: Piece
    readonly cells: readonly (readonly [x: number, y: number])[]
  }
}

export const COLUMNS = 10
export const ROWS = 23

/**
 * Characters of data. tetris-fumen takes each from the front of an array, which is slow on a long
 * one, and makes a whole field from as few as three; so the limit is far below that of other text.
 */
export const DATA_LIMIT = 32_000
