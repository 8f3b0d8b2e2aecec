// The messages of the Tetris Bot Protocol that carry data, as they are named on the wire.
import * as v from 'valibot'
import { fieldsOf } from '../base/records.js'
import { PIECES, type Piece, type Spin } from '../rules/piece.js'
import { flag, list, read, whole, type Schema } from '../schema/parts.js'

export const COLUMNS = 10
export const ROWS = 40
/** In clockwise order. */
export const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const

export interface BotMove {
  /** `x` and `y` locate the piece's centre cell. */
  readonly location: {
    readonly type: Piece
    readonly orientation: (typeof ORIENTATIONS)[number]
    readonly x: number
    readonly y: number
  }
  readonly spin: Spin
}

/** What `start` tells a bot. */
export interface BotPosition {
  /** Floor first. A cell is `null`, a piece's letter or `G`. */
  readonly board: readonly (readonly (string | null)[])[]
  /** The piece in play comes first. */
  readonly queue: readonly Piece[]
  readonly hold: Piece | null
  readonly combo: number
  readonly back_to_back: boolean
}

/** More pieces or moves than any message has a use for. */
const LIST_LIMIT = 10_000
const TEXT_LIMIT = 100

function pieceSchema(): Schema<Piece> {
  return v.picklist(PIECES.split('') as Piece[], `one of ${PIECES}`)
}

function moveSchema(): Schema<BotMove> {
  return v.object({
    location: v.object({
      type: pieceSchema(),
      orientation: v.picklist(ORIENTATIONS, ORIENTATIONS.join(', ')),
      x: whole(0, COLUMNS - 1),
      y: whole(0, ROWS - 1),
    }),
    spin: v.optional(v.picklist(['none', 'mini', 'full'], 'none, mini or full'), 'none'),
  })
}

/** The type of a message, or `undefined` for anything that is not one. */
export function typeOf(message: unknown): string | undefined {
  const { type } = fieldsOf(message)
  return typeof type === 'string' ? type : undefined
}

/** A bot's own words, cut short; empty if the field holds none. */
export function textIn(message: unknown, field: string): string {
  const value = fieldsOf(message)[field]
  return typeof value === 'string' ? value.slice(0, TEXT_LIMIT) : ''
}

// Each of these throws a `TetrisError` that names the field at fault. Unknown fields are dropped.

/** A malformed move is passed over, unless they all are. */
export function readSuggestion(message: unknown): BotMove[] {
  const movesOf = <Move>(move: Schema<Move>): Move[] =>
    read('invalid-data', 'suggestion', v.object({ moves: list(move, 0, LIST_LIMIT) }), message)
      .moves
  const schema = moveSchema()
  const sound = movesOf(v.unknown()).filter((move) => v.is(schema, move))
  return sound.length > 0 ? v.parse(v.array(schema), sound) : movesOf(schema)
}

export function readPlay(message: unknown): BotMove {
  return read('invalid-data', 'play', v.object({ move: moveSchema() }), message).move
}

export function readNewPiece(message: unknown): Piece {
  return read('invalid-data', 'new_piece', v.object({ piece: pieceSchema() }), message).piece
}

export function readStart(message: unknown): BotPosition {
  const row = list(v.nullable(v.string('null or a letter')), COLUMNS, COLUMNS)
  const schema = v.object({
    board: list(row, 0, ROWS),
    queue: list(pieceSchema(), 0, LIST_LIMIT),
    hold: v.nullish(pieceSchema(), null),
    combo: v.optional(whole(0, LIST_LIMIT), 0),
    back_to_back: v.optional(flag(), false),
  })
  return read('invalid-data', 'start', schema, message)
}
