// Finesse is judged from outside the reducer, by watching its states go by.
import { INPUTS, type Placement } from '../game/actions.js'
import { lockIn } from '../game/locks.js'
import { checkGame, withKeysUp, type GameState } from '../game/state.js'
import { costOfKeys, finesseCost, keysFromAbove, type KeyPress } from './key-search.js'

/** How one piece was played. */
export interface JudgedPiece {
  /** The time played when it locked. */
  readonly ms: number
  /** The game as the piece came into play, with no key held: load it to try the piece again. */
  readonly start: GameState
  readonly placement: Placement
  /** False for a tuck or a spin, which a hard drop alone could not have placed. */
  readonly isJudged: boolean
  /** Fewer keys that reach the same place, if it took more than it needed; otherwise `null`. */
  readonly better: readonly KeyPress[] | null
}

interface Attempt {
  readonly start: GameState
  cost: number
}

function attemptFrom(game: GameState): Attempt | null {
  return game.active && { start: withKeysUp(game), cost: 0 }
}

/** Of the press or the direct move that led from one state to the next. A repeat is free. */
function costBetween(before: GameState, after: GameState): number {
  const pressed = INPUTS.find((_, bit) => after.held & ~before.held & (1 << bit))
  if (pressed) return finesseCost(pressed)
  const event = after.events[0]
  if (event?.type === 'turn') return event.direction === 'half' ? 2 : 1
  return event?.type === 'move' && before.direction === 0 ? 1 : 0
}

/** After a restart, an undo or a load, the presses counted so far belong to another piece. */
function isJump(before: GameState, after: GameState): boolean {
  const locks = after.events.filter((event) => event.type === 'lock').length
  const hasOtherStack = locks === 0 && after.board !== before.board
  return after.time < before.time || after.pieces !== before.pieces + locks || hasOtherStack
}

/**
 * Counts finesse faults as a game is played. Pass the returned function every state, in order; it
 * answers when a piece has just locked, and is otherwise `null`.
 *
 * A sideways press or a quarter turn costs 1 and a half turn 2. A piece is a fault if it cost more
 * than the keys of `keysTo`. Holding forgives the presses before it, a soft drop is free, and
 * a tuck or a spin is never a fault.
 */
export function createFinesseJudge(): (game: GameState) => JudgedPiece | null {
  let previous: GameState | undefined
  let attempt: Attempt | null = null

  function judge({ start, cost }: Attempt, game: GameState): JudgedPiece | null {
    const placement = lockIn(game)
    if (!placement) return null
    const fewest = keysFromAbove(start, placement)
    const better = fewest && costOfKeys(fewest) < cost ? fewest : null
    return { ms: game.time / 1000, start, placement, isJudged: fewest !== null, better }
  }

  return (game) => {
    const before = previous
    previous = checkGame('game', game)
    if (game === before) return null
    if (!before || !attempt || isJump(before, game)) {
      attempt = attemptFrom(game)
      return null
    }
    const { events } = game
    attempt.cost += costBetween(before, game)
    const ends = events.some(({ type }) => type === 'lock' || type === 'hold')
    const judged = judge(attempt, game)
    if (ends || events[0]?.type === 'start') attempt = attemptFrom(game)
    return judged
  }
}
