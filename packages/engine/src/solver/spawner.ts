import { fits, type Board } from '../field/board.js'
import { shapeOf } from '../field/shape.js'
import { createGame } from '../game/create.js'
import { reduce } from '../game/reduce.js'
import type { GameState } from '../game/state.js'
import type { Rules } from '../rules/rules.js'
import { cached } from './cached.js'

/** A game with a piece just spawned over a board, to list its placements. `null` if it has no room. */
export type Spawner = (piece: string, board: Board) => GameState | null

export function createSpawner(rules: Rules): Spawner {
  const started = new Map<string, GameState>()
  return (queue, board) => {
    const start = (): GameState => reduce(createGame({ rules, queue }), { type: 'start' })
    const game = cached(started, queue, start)
    const active = game.active!
    return fits(rules, board, shapeOf(rules, active), active.x, active.y)
      ? { ...game, board }
      : null
  }
}
