import { TetrisError } from '../base/error.js'
import {
  activePiece,
  canHold,
  heldPiece,
  nextPieces,
  stackRows,
  streaks,
} from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { COLUMNS, ROWS, type BotMove, type BotPosition } from './messages.js'
import { cellsOf } from './moves.js'

function padded(rows: BotPosition['board']): (string | null)[][] {
  return Array.from({ length: ROWS }, (_, y) => [...(rows[y] ?? Array<null>(COLUMNS).fill(null))])
}

/** A game with a piece in play, as a bot is told it. */
export function positionOf(game: GameState): BotPosition {
  const { piece } = activePiece(game)!
  const { combo, backToBack } = streaks(game)
  const rows = stackRows(game)
    .toReversed()
    .map((row) => row.split('').map((cell) => (cell === '.' ? null : cell === 'X' ? 'G' : cell)))
  return {
    board: padded(rows),
    queue: [piece, ...nextPieces(game)],
    // The protocol cannot forbid hold, but a bot that holds the same piece has nothing to swap.
    hold: canHold(game) ? (heldPiece(game)?.piece ?? null) : piece,
    combo,
    back_to_back: backToBack > 0,
  }
}

/** What a bot believes after `play`. A piece other than the one in play comes by way of hold. */
export function afterMove(position: BotPosition, { location, spin }: BotMove): BotPosition {
  const [inPlay, ...queue] = position.queue
  let { hold } = position
  if (location.type !== inPlay) {
    if (!inPlay || location.type !== (hold ?? queue.shift())) {
      throw new TetrisError(
        'invalid-data',
        `play has ${location.type}, which is neither in play nor what hold brings`,
      )
    }
    hold = inPlay
  }
  const board = padded(position.board)
  for (const [x, y] of cellsOf(location)) {
    if (board[y]?.[x] !== null) {
      throw new TetrisError('invalid-data', `play covers [${x}, ${y}], which is not an empty cell`)
    }
    board[y][x] = location.type
  }
  const kept = board.filter((row) => row.includes(null))
  const lines = ROWS - kept.length
  return {
    board: padded(kept),
    queue,
    hold,
    combo: lines > 0 ? position.combo + 1 : 0,
    back_to_back: lines > 0 ? lines >= 4 || spin !== 'none' : position.back_to_back,
  }
}

/** Whether `actual` is `believed` with nothing but more previews. */
export function follows(believed: BotPosition, actual: BotPosition): boolean {
  const summary = ({ board, queue, hold, combo, back_to_back }: BotPosition): string =>
    JSON.stringify([board, queue.slice(0, believed.queue.length), hold, combo, back_to_back])
  return summary(believed) === summary(actual)
}
