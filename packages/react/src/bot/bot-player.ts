// Joins planning to pacing: each piece gets one plan, and anything that outdates it ends the turn.
import { activePiece, gameStats, type GameState } from '@tetris/engine'
import { guarded } from '../store/guarded.js'
import type { GameSource } from '../store/source.js'
import { askForPlan, type Chooser } from './chooser.js'
import { perform } from './pacer.js'

export interface BotSettings {
  readonly piecesPerSecond: number
  readonly choose: Chooser
}

/** The longest wait that `setTimeout` keeps. */
const LONGEST_TURN_MS = 2 ** 31 - 1

function has({ events }: GameState, type: string): boolean {
  return events.some((event) => event.type === type)
}

/** A load or an undo brings another piece without any event. */
function isNewTurn(game: GameState, before: GameState): boolean {
  return (
    game.status !== before.status ||
    (has(game, 'spawn') && !has(game, 'hold')) ||
    gameStats(game).pieces !== gameStats(before).pieces
  )
}

/** Plays a game with visible moves whenever it is playing, until the returned function is called. */
export function attachBot(store: GameSource, settings: () => BotSettings): () => void {
  let planning = new AbortController()
  let dropAt = 0
  /** Whether the next hold is the bot's own, and so leaves its plan true. */
  let willHold = false

  function plan(): void {
    planning.abort()
    planning = new AbortController()
    willHold = false
    const { signal } = planning
    const { game } = store.getState()
    if (game.status !== 'playing' || !activePiece(game)) return
    askForPlan(settings().choose, game, signal, (chosen) => {
      willHold = chosen.holds
      perform(store, chosen, { dropAt, signal, onMissed: plan })
    })
  }

  function beginTurn(): void {
    dropAt = performance.now() + Math.min(1000 / settings().piecesPerSecond, LONGEST_TURN_MS)
    plan()
  }

  function follow(game: GameState, before: GameState): void {
    if (isNewTurn(game, before)) beginTurn()
    else if (has(game, 'hold') && willHold) willHold = false
    else if (has(game, 'hold') || has(game, 'garbage')) plan()
  }

  const unsubscribe = store.subscribe(({ game }, before) => {
    if (game !== before.game) guarded(() => follow(game, before.game))
  })
  beginTurn()
  return () => {
    unsubscribe()
    planning.abort()
  }
}
