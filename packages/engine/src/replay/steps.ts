import { reduce } from '../game/reduce.js'
import type { GameState } from '../game/state.js'
import { untilDeadline } from '../game/steps/time.js'
import { micros } from '../rules/rules.js'
import type { Replay } from './recorder.js'
import { tickTo } from './run.js'

/** A place in a replay: the game, and how many of the inputs it has had. */
export interface Cursor {
  readonly game: GameState
  readonly inputsDone: number
}

/**
 * The next input or deadline after a cursor, or `null` once all is done up to `time` (microseconds).
 * A step has only a few events, where one long tick could hold those of a whole game. The replay
 * must be known to play.
 */
export function stepUntil({ inputs }: Replay, cursor: Cursor, time: number): Cursor | null {
  const { game, inputsDone } = cursor
  const input = inputs[inputsDone]
  const inputTime = input ? micros(input.ms) : Infinity
  if (inputTime <= game.time)
    return { game: reduce(game, input!.action), inputsDone: inputsDone + 1 }
  if (game.time >= time || game.status !== 'playing') return null
  const next = Math.min(time, inputTime, game.time + untilDeadline(game))
  return { game: tickTo(game, next), inputsDone }
}
