import { createFinesseJudge, type JudgedPiece } from '../search/finesse.js'
import { checkIsReplay } from './format.js'
import type { Replay } from './recorder.js'
import { statesOf } from './run.js'

/**
 * Every piece that a replay locks, in order, as `createFinesseJudge` judges it.
 *
 * @throws `TetrisError` with code `invalid-data` if the replay cannot be played, or `too-large`.
 */
export function judgeFinesse(replay: Replay): JudgedPiece[] {
  checkIsReplay(replay)
  const judge = createFinesseJudge()
  const pieces: JudgedPiece[] = []
  for (const game of statesOf(replay)) {
    const piece = judge(game)
    if (piece) pieces.push(piece)
  }
  return pieces
}
