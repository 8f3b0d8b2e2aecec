import { createFinesseJudge, type JudgedPiece } from '../search/finesse.js'
import { checkIsReplay } from './format.js'
import type { Replay } from './recorder.js'
import { openingOf, runReplay } from './run.js'
import { stepUntil, type Cursor } from './steps.js'

/**
 * Every piece that a replay locks, in order, as `createFinesseJudge` judges it.
 *
 * @throws `TetrisError` with code `invalid-data` if the replay cannot be played, or `too-large`.
 */
export function judgeFinesse(replay: Replay): JudgedPiece[] {
  checkIsReplay(replay)
  const end = runReplay(replay)
  const judge = createFinesseJudge()
  const pieces: JudgedPiece[] = []
  let cursor: Cursor | null = { game: openingOf(replay), inputsDone: 0 }
  for (; cursor; cursor = stepUntil(replay, cursor, end.time)) {
    const piece = judge(cursor.game)
    if (piece) pieces.push(piece)
  }
  return pieces
}
