// When a bot presses which key. Times are those of the game's own clock, in milliseconds.
import { demand } from '../../base/field-checks.js'
import type { Action, Placement } from '../../game/actions.js'
import { canHold, gameStats } from '../../game/selectors.js'
import { checkGame, type GameState } from '../../game/state.js'
import { finishFor, gapFor, strokesFor, type Stroke } from './strokes.js'
import { planOf } from './target.js'

/** One piece's share of a bot's time. Hand it back to the next call of `driveBot`. */
export interface BotTurn {
  /** The position to choose a move for. It is another object whenever a new choice is needed. */
  readonly position: GameState
  /** When the piece is to be dropped. */
  readonly dropAtMs: number
  /** `null` until a choice for `position` has been given. */
  readonly route: Route | null
}

interface Route {
  /** `null` where the bot chose to leave the piece alone. */
  readonly target: Placement | null
  /** Those still to be made. */
  readonly strokes: readonly { readonly atMs: number; readonly actions: Stroke }[]
  /** Whether the bot's own hold has been made, which unlike anybody else's leaves the route true. */
  readonly hasHeld: boolean
}

interface BotStep {
  /** `null` while there is no piece to play. */
  readonly turn: BotTurn | null
  /** To be dispatched now, with no time between them. */
  readonly actions: readonly Action[]
  /** Until the next call is due; `Infinity` if only a choice or a change of the game brings one. */
  readonly waitMs: number
}

const msPlayed = ({ time }: GameState): number => time / 1000

function waiting(turn: BotTurn | null): BotStep {
  return { turn, actions: [], waitMs: Infinity }
}

function askingAgain({ dropAtMs }: BotTurn, game: GameState): BotStep {
  return waiting({ position: game, dropAtMs, route: null })
}

function isSamePiece({ position }: BotTurn, game: GameState): boolean {
  return gameStats(position).pieces === gameStats(game).pieces && position.time <= game.time
}

function isOutdated({ position, route }: BotTurn, game: GameState): boolean {
  return game.board !== position.board || canHold(game) !== (canHold(position) && !route?.hasHeld)
}

/** Spreads the strokes over the time that is left. `null` if the target is out of reach by now. */
function routeFor(turn: BotTurn, game: GameState, choice: readonly Action[]): Route | null {
  const plan = planOf(turn.position, choice)
  if (!plan) return { target: null, strokes: [], hasHeld: false }
  const strokes = strokesFor(game, plan)
  if (!strokes) return null
  const msLeft = Math.max(0, turn.dropAtMs - msPlayed(game))
  const gapMs = gapFor(game, strokes, plan.target, msLeft / (strokes.length + 1))
  return {
    target: plan.target,
    strokes: strokes.map((actions, index) => ({
      atMs: msPlayed(game) + (index + 1) * gapMs,
      actions,
    })),
    hasHeld: false,
  }
}

function follow(turn: BotTurn, route: Route, game: GameState): BotStep {
  if (!route.target) return waiting({ ...turn, route })
  const now = msPlayed(game)
  const actions = route.strokes.filter(({ atMs }) => atMs <= now).flatMap((due) => due.actions)
  if (route.strokes.length > 0 || now < turn.dropAtMs) {
    const strokes = route.strokes.filter(({ atMs }) => atMs > now)
    const hasHeld = route.hasHeld || actions.some(({ type }) => type === 'hold')
    const waitMs = Math.max(0, (strokes[0]?.atMs ?? turn.dropAtMs) - now)
    return { turn: { ...turn, route: { ...route, strokes, hasHeld } }, actions, waitMs }
  }
  const finish = finishFor(game, route.target)
  return finish ? { turn: null, actions: [finish], waitMs: 0 } : askingAgain(turn, game)
}

/**
 * Turns a bot's choices into moves at a pace that can be watched. Pure. Call it when `waitMs` has
 * been played and whenever the game has changed, and dispatch the `actions`. While the turn has no
 * `route`, choose a move for its `position` and call again with that `choice`. Meanwhile the game
 * may go on. Begin with no turn, and again after putting in another game.
 *
 * @throws `TetrisError` if the choice does not lock the piece at a place that keys can reach.
 */
export function driveBot(
  turn: BotTurn | null,
  game: GameState,
  piecesPerSecond: number,
  choice?: readonly Action[],
): BotStep {
  demand(!turn || turn.position?.setup, 'turn', 'null or the turn of the last call', turn)
  checkGame('game', game)
  demand(piecesPerSecond > 0, 'piecesPerSecond', 'more than 0', piecesPerSecond)
  demand(choice === undefined || Array.isArray(choice), 'choice', 'a list of actions', choice)
  if (game.status !== 'playing' || !game.active) return waiting(null)
  if (!turn || !isSamePiece(turn, game)) {
    const dropAtMs = msPlayed(game) + 1000 / piecesPerSecond
    return waiting({ position: game, dropAtMs, route: null })
  }
  if (isOutdated(turn, game)) return askingAgain(turn, game)
  if (turn.route) return follow(turn, turn.route, game)
  if (choice === undefined) return waiting(turn)
  const route = routeFor(turn, game, choice)
  return route ? follow(turn, route, game) : askingAgain(turn, game)
}
