import { createGame, reduce, type Action, type GameOptions, type GameState } from '@tetris/engine'
import type { Workload } from './measure.js'

const STEERING: readonly Action[] = [
  { type: 'moveLeft' },
  { type: 'rotateCw' },
  { type: 'moveRight' },
  { type: 'rotateCcw' },
]

export function begin(options: GameOptions): GameState {
  return reduce(createGame(options), { type: 'start' })
}

/** Left, clockwise, right and back again, so that every action moves the piece. */
export function steering(start: GameState, count: number): Workload {
  return () => {
    let game = start
    for (let i = 0; i < count; i++) game = reduce(game, STEERING[i & 3]!)
    if (game.events.length === 0) throw new Error('The piece is stuck')
    return count
  }
}

/** Restarts at top-out, with a new seed; only the drops are counted. */
export function hardDrops(start: GameState, count: number): Workload {
  const drop: Action = { type: 'hardDrop' }
  return () => {
    let game = start
    for (let i = 0; i < count; i++) {
      game = reduce(game, drop)
      if (game.status === 'over') game = reduce(game, { type: 'restart', seed: i })
    }
    return count
  }
}
