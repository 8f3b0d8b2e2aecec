// The host's bot. It sits on the server, steers early in its turn and drops at the end of it, and
// its moves reach the others as any player's do.
import { activePiece, gameStats, movesTo, TetrisError } from '@tetris/engine'
import type { Action, GameState, Placement } from '@tetris/engine'
import { botLevels, chooseAttack, type AttackOptions, type BotLevel } from '@tetris/engine/bot'
import { stepOf } from '@tetris/engine/online'
import type { Seat } from './seat.js'

/** The bot shares its thread with every room. This much takes a millisecond or two. */
const MOST_EFFORT = 2000

/** The most of a process's time that all its bots may think for, and the most at a stretch. */
const THINKING_SHARE = 0.2
const THINKING_AT_ONCE_MS = 10

const TWIN_DELAY_MS = 100

/** The actions for one piece, or `null` if there is no time to think just now. */
export type Chooser = (game: GameState, options: AttackOptions) => readonly Action[] | null

export type SeatDriver = (seat: Seat, nowMs: number) => void

/** One for a process. With many bots at once they play slower, and people do not notice. */
export function createChooser(clock: () => number): Chooser {
  let credit = THINKING_AT_ONCE_MS
  let creditedAt = clock()
  return (game, options) => {
    const began = clock()
    credit = Math.min(THINKING_AT_ONCE_MS, credit + (began - creditedAt) * THINKING_SHARE)
    creditedAt = began
    if (credit <= 0) return null
    const effort = Math.min(options.effort ?? MOST_EFFORT, MOST_EFFORT)
    const actions = chooseAttack(game, { ...options, effort })
    credit -= clock() - began
    return actions
  }
}

/** `null` where gravity has taken the piece past its target. */
function routeTo(game: GameState, target: Placement): Action[] | null {
  try {
    return movesTo(game, target)
  } catch (error) {
    if (error instanceof TetrisError && error.code === 'unreachable-placement') return null
    throw error
  }
}

const isSteering = ({ type }: Action): boolean => /^(move|rotate)/.test(type)

/** The same placement on an empty field, some columns to the right and round past the wall. */
function shifted({ cells, spin }: Placement, by: number, columns: number): Placement {
  const xs = cells.map(([x]) => x)
  const left = Math.min(...xs)
  const places = columns - (Math.max(...xs) - left)
  const offset = ((left + by) % places) - left
  return { spin, cells: cells.map(([x, y]) => [x + offset, y]) }
}

/**
 * @param twins How many bots of its level sit before it. With the same pieces they would all play
 *   one game and fall together, so each opens in another column and a little later.
 */
export function createBot(level: BotLevel, choose: Chooser, twins: number): SeatDriver {
  const { piecesPerSecond, options } = botLevels[level]
  const turnMs = 1000 / piecesPerSecond
  /** Counts pieces locked, so a turn ends however its piece does. */
  let turn = -1
  let dropAtMs = 0
  let target: Placement | null = null
  let steering: Action[] = []
  let dropped = false

  return (seat, nowMs) => {
    const game = (): GameState => seat.track().game
    const make = (actions: readonly Action[]): void =>
      seat.drive(
        nowMs,
        actions.map((action) => stepOf(nowMs, action)).filter((step) => step !== null),
      )

    function plan(): void {
      const actions = choose(game(), options) ?? []
      make(actions.filter(({ type }) => type === 'hold'))
      target = actions.find((action) => action.type === 'place')?.placement ?? null
      if (target && turn === 0) target = shifted(target, twins, game().rules.columns)
      const route = (target && game().status === 'playing' && routeTo(game(), target)) || []
      const descent = route.findIndex((move) => !isSteering(move))
      steering = descent < 0 ? route : route.slice(0, descent)
    }

    function drop(placement: Placement): void {
      const route = routeTo(game(), placement)
      if (route) make(route)
      else target = null
      dropped = route !== null
    }

    seat.drive(nowMs)
    if (game().status !== 'playing' || !activePiece(game())) return
    const { pieces } = gameStats(game())
    if (pieces !== turn) {
      turn = pieces
      dropAtMs = nowMs + turnMs + (turn === 0 ? twins * TWIN_DELAY_MS : 0)
      target = null
      dropped = false
    }
    if (!target) plan()
    else if (steering.length > 0) make(steering.splice(0, 1))
    else if (!dropped && nowMs >= dropAtMs) drop(target)
  }
}
