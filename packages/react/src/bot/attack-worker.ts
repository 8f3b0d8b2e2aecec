// The whole of the worker: one answer for each question.
import type { GameState } from '@tetris/engine'
import { chooseAttack, type AttackOptions } from '@tetris/engine/bot'

addEventListener('message', ({ data }: MessageEvent<[GameState, AttackOptions]>) => {
  postMessage(chooseAttack(...data))
})
