import { createGame, defineRules, guidelineRules, parseBoard, parseQueue } from '@tetris/engine'
import type { Piece, RuleChanges } from '@tetris/engine'
import { fromFumen, positionOf } from '@tetris/engine/fumen'
import type { Params } from '../routing/route.js'

export interface Position {
  readonly board: readonly string[]
  readonly queue: string
  readonly hold?: Piece
}

export const EXAMPLES = {
  spin: { board: ['L..ZZ.S...', 'L...ZZSSOO', 'LL.IIIISOO'], queue: 'TJ' },
  four: { board: ['LLLJJJOOI.', 'LOOZZJOOI.', 'JOOJZZOOI.', 'JJJJJJOOI.'], queue: 'I' },
  empty: { board: [], queue: '' },
} as const satisfies Record<string, Position>

/** A day, the longest that rules allow: in practice a piece waits to be dropped. */
const LOCK_DELAY_MS = 86_400_000

export function practiceRules({ board }: Position): RuleChanges {
  const columns = board[0]?.length ?? guidelineRules.columns
  return {
    gravity: null,
    locking: { type: 'delay', ms: LOCK_DELAY_MS, resets: 15 },
    ...(columns !== guidelineRules.columns && { columns }),
  }
}

export function holdsFumen(text: string): boolean {
  return /[vmd]\d{3}(@|%40)/i.test(text)
}

/**
 * Reads a fumen's first page or a typed board. A fumen's piece or quiz comes before the typed queue.
 *
 * @throws `TetrisError` if no game can be made of it.
 */
export function readPosition(boardText: string, typedQueue: string): Position {
  const page = holdsFumen(boardText) ? fromFumen(boardText)[0] : undefined
  const typed = parseQueue(typedQueue)
  const own: Position = page ? positionOf(page) : { board: parseBoard(boardText), queue: '' }
  const position = {
    board: own.board,
    queue: own.queue + typed.queue,
    hold: own.hold ?? typed.hold,
  }
  createGame({ ...position, rules: defineRules(guidelineRules, practiceRules(position)) })
  return position
}

/** The queue as `parseQueue` reads it: in the quiz form if a piece is in hold. */
export function queueText({ queue, hold }: Position): string {
  return hold ? `[${hold}](${queue.slice(0, 1)})${queue.slice(1)}` : queue
}

/** An empty board is written as one empty row, to tell it from an address with no position. */
export function paramsOf(position: Position): Params {
  const board = position.board.join('-') || '.'.repeat(guidelineRules.columns)
  return { board, queue: queueText(position) }
}

/** The position in an address, or an example and the reason that it could not be read. */
export function positionIn({ board, queue }: Params): { position: Position; error?: unknown } {
  if (board === undefined && queue === undefined) return { position: EXAMPLES.spin }
  try {
    return { position: readPosition(board?.replaceAll('-', '\n') ?? '', queue ?? '') }
  } catch (error) {
    return { position: EXAMPLES.spin, error }
  }
}
