import { activePiece, createGame, gameOptions, gameStats, guidelineRules } from '@tetris/engine'
import { heldPiece, nextPieces, parseBoard, parseQueue, reduce, stackRows } from '@tetris/engine'
import type { GameState, Piece, Rules } from '@tetris/engine'
import { fromFumen, positionOf } from '@tetris/engine/fumen'

/** A stack and the pieces to play on it, as `createGame` takes them. */
export interface Position {
  /** The bottom rows, top row first. Their length is the field's width. */
  readonly board: readonly string[]
  /** The piece in play first. After these, pieces are dealt. */
  readonly queue: string
  readonly hold?: Piece
}

const FUMEN = /[vmd]\d{3}(@|%40)/i
/** A TETR.IO map's cells, up to its `?queue?hold`. */
const MAP_WITH_PIECES = /[\w#@]{100}\?/
const QUEUE_LINE = /^[ \t]*(#Q ?=|queue ?:).*$/im
const MIRRORED: Readonly<Record<string, string>> = { J: 'L', L: 'J', S: 'Z', Z: 'S' }

/** The game from a position, before its start. Rows that are full are cleared first. */
function readyGame(position: Position, rules: Rules, seed?: number | string): GameState {
  const { board, queue, hold } = position
  return createGame({
    rules: { ...rules, columns: board[0]?.length ?? rules.columns },
    board: board.filter((row) => row.includes('.')),
    queue,
    hold,
    seed,
  })
}

export function startedGame(position: Position, rules: Rules, seed?: number | string): GameState {
  return reduce(readyGame(position, rules, seed), { type: 'start' })
}

/** The game with only the pieces that a position names. Without any it has not started. */
export function namedPiecesGame(position: Position, rules: Rules): GameState {
  const { length } = position.queue
  const previews = Math.min(rules.previews, Math.max(0, length - 1))
  return (length > 0 ? startedGame : readyGame)(position, { ...rules, previews })
}

/** Without empty rows on top. An empty board keeps one where that is what tells its width. */
export function withBoard(position: Position, rows: readonly string[], columns: number): Position {
  const top = rows.findIndex((row) => /[^.]/.test(row))
  const isUsualWidth = (rows[0]?.length ?? columns) === columns
  return { ...position, board: top >= 0 ? rows.slice(top) : isUsualWidth ? [] : rows.slice(-1) }
}

/** Where a game stands, with all the pieces that its player knows of. */
export function positionIn(game: GameState, usualColumns: number): Position {
  const { queue: named, hold: heldAtFirst } = gameOptions(game)
  const preset = named.replace(/[^A-Z]/g, '')
  const hold = heldPiece(game)?.piece
  const taken = gameStats(game).pieces + 1 + (hold && !heldAtFirst ? 1 : 0)
  const previews = nextPieces(game).join('')
  const queue = (activePiece(game)?.piece ?? '') + previews + preset.slice(taken + previews.length)
  const rows = ['.'.repeat(game.rules.columns), ...stackRows(game)]
  return withBoard({ board: [], queue, ...(hold && { hold }) }, rows, usualColumns)
}

export function mirrored({ board, queue, hold }: Position): Position {
  const swap = (letters: string): string => letters.replace(/[JLSZ]/g, (one) => MIRRORED[one]!)
  return {
    board: board.map((row) => Array.from(swap(row)).reverse().join('')),
    queue: swap(queue),
    ...(hold && { hold: swap(hold) as Piece }),
  }
}

/** A position's pieces as a fumen's quiz; empty if it has none. */
export function quizOf({ queue, hold }: Position): string {
  return queue || hold ? `#Q=[${hold ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}` : ''
}

/** The rows, and under them the pieces, as `parsePosition` reads them. */
export function printPosition(position: Position, columns: number): string {
  const rows = position.board.length > 0 ? position.board : ['.'.repeat(columns)]
  return [...rows, quizOf(position)].join('\n').trim()
}

function readPosition(text: string): Position {
  if (FUMEN.test(text)) return positionOf(fromFumen(text)[0]!)
  if (MAP_WITH_PIECES.test(text.replace(/\s/g, ''))) {
    return { board: parseBoard(text), ...parseQueue(text) }
  }
  const [line = ''] = QUEUE_LINE.exec(text) ?? []
  return { board: parseBoard(text.replace(line, '')), ...parseQueue(line) }
}

/**
 * Reads whatever a player may paste: a fumen's first page, a TETR.IO map, or a board as
 * `parseBoard` takes it, with a line such as `Queue: TIO` or `#Q=[T](I)OSZ` for its pieces.
 *
 * @throws `TetrisError` if no game can be made of it.
 */
export function parsePosition(text: string): Position {
  const position = readPosition(text)
  readyGame(position, guidelineRules)
  return position
}
