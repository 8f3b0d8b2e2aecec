// The bot at a keyboard, to make replays that are the size of a quick person's.
import { createGame, createRecorder, movesTo } from '@tetris/engine'
import type { GameOptions, Input, Replay } from '@tetris/engine'
import { chooseMove } from '@tetris/engine/bot'

/** Taps each key for 20 to 45 ms, 40 to 160 ms apart, until the goal is reached. */
export function recordGame(options: GameOptions): Replay {
  const recorder = createRecorder(createGame(options))
  let bits = 1
  const wait = (least: number, most: number): void => {
    bits = (Math.imul(bits, 1664525) + 1013904223) >>> 0
    recorder.dispatch({ type: 'tick', ms: least + Math.round((bits / 2 ** 32) * (most - least)) })
  }
  const tap = (input: Input): void => {
    wait(40, 160)
    recorder.dispatch({ type: 'press', input })
    wait(20, 45)
    recorder.dispatch({ type: 'release', input })
  }
  recorder.dispatch({ type: 'start' })
  while (!recorder.game.ending) {
    const action = chooseMove(recorder.game, { lookahead: false })[0]!
    const moves = action.type === 'place' ? movesTo(recorder.game, action.placement) : [action]
    for (const { type } of moves) tap(type as Input)
  }
  if (!recorder.game.ending.won) throw new Error('The bot lost the game that it was recording')
  return recorder.replay()
}
