import { createGame, defineRules, guidelineRules, parseBoard } from '@tetris/engine'
import type { RuleChanges } from '@tetris/engine'
import { fromFumen } from '@tetris/engine/fumen'
import type { Params } from '../routing/route.js'

export interface Position {
  readonly board: readonly string[]
  readonly queue: string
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

/**
 * Reads a fumen's first page or a typed board. A fumen's piece comes first if there is no queue.
 *
 * @throws `TetrisError` if no game can be made of it.
 */
export function readPosition(boardText: string, queueText: string): Position {
  const page = /[vmd]\d{3}(@|%40)/i.test(boardText) ? fromFumen(boardText)[0] : undefined
  const position = {
    board: page?.board ?? parseBoard(boardText),
    queue: queueText.replace(/[\s,]/g, '').toUpperCase() || (page?.piece?.piece ?? ''),
  }
  createGame({ ...position, rules: defineRules(guidelineRules, practiceRules(position)) })
  return position
}

/** An empty board is written as one empty row, to tell it from an address with no position. */
export function paramsOf({ board, queue }: Position): Params {
  return { board: board.join('-') || '.'.repeat(guidelineRules.columns), queue }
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
