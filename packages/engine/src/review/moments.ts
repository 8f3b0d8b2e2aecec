// The choices in a replay: what the player saw as each piece came into play, and what they did.
import type { Placement } from '../game/actions.js'
import type { ClearEvent } from '../game/events.js'
import { clearIn } from '../game/locks.js'
import { withKeysUp, type GameState } from '../game/state.js'
import type { Replay } from '../replay/recorder.js'
import { statesOf } from '../replay/run.js'
import type { Piece } from '../rules/piece.js'

export interface Moment {
  /** The time played when the piece locked. */
  readonly ms: number
  /** Garbage that was sent after this is not held against the player. */
  readonly start: GameState
  readonly piece: Piece
  readonly placement: Placement
  readonly clear: ClearEvent | null
}

/** Whether a step put another choice before the player than the one that they had in `start`. */
function changesChoice(start: GameState, game: GameState): boolean {
  const bringsUnseenPiece = game.holding && !start.holding && start.queue.length === 0
  return Boolean(bringsUnseenPiece) || game.board !== start.board || game.rules !== start.rules
}

export function momentsOf(replay: Replay): Moment[] {
  const moments: Moment[] = []
  let start: GameState | null = null
  for (const game of statesOf(replay)) {
    const lock = game.events.find((event) => event.type === 'lock')
    if (lock && start) {
      const placement = { cells: lock.cells, spin: lock.spin }
      const { piece } = lock
      moments.push({ ms: game.time / 1000, start, piece, placement, clear: clearIn(game) })
    }
    if (lock || !start || changesChoice(start, game)) {
      start = game.active && game.status === 'playing' ? withKeysUp(game) : null
    }
  }
  return moments
}
