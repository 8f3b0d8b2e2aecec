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

/** In characters. A page takes from three to some thousands, so each limit needs the other. */
export const DATA_LIMIT = 4_000_000
export const PAGE_LIMIT = 20_000
