// Two games in step. Within one instant neither game affects the other: attacks are delivered and
// the outcome is judged only when time next moves on. So it never matters whose action came first,
// or how time was cut into ticks.
import type { Action } from '../game/actions.js'
import { checkInteger, checkTick, refuse } from '../base/checks.js'
import { untilDeadline } from '../game/steps/time.js'
import { createGame, type GameOptions } from '../game/create.js'
import { GARBAGE_LIMIT, reduce } from '../game/reduce.js'
import { draftOf, type GameState, type GameStatus } from '../game/state.js'

/** A seat in a match. */
export type Player = 0 | 1

/** Two games on the same pieces, as immutable plain JSON. */
export interface MatchState {
  readonly status: GameStatus
  /** Each game's `events` say what the last match action caused in it. */
  readonly games: readonly [GameState, GameState]
  /** `null` until the match is over. */
  readonly winner: Player | 'draw' | null
  /** @internal The attacks that each player made in the present instant. */
  readonly sent: readonly (readonly number[])[]
}

/** Life-cycle actions and ticks go to both games; `play` gives any other action to one. */
export type MatchAction =
  | Extract<Action, { type: 'start' | 'restart' | 'pause' | 'resume' | 'tick' }>
  | { readonly type: 'play'; readonly player: Player; readonly action: Action }

const SHARED_ACTIONS: readonly string[] = ['start', 'restart', 'pause', 'resume', 'tick']

/** A `ready` match. With rules that have no attack table it is a side-by-side race. */
export function createMatch(options?: GameOptions): MatchState {
  const game = createGame(options)
  return { status: 'ready', games: [game, game], winner: null, sent: [[], []] }
}

/** Gives one game an action, keeping its earlier events and noting its attacks. */
function act(match: MatchState, player: Player, action: Action): MatchState {
  const before = match.games[player]
  let after = reduce(before, action)
  if (after === before) return match
  const attacks = after.events.flatMap((event) => (event.type === 'attack' ? [event.rows] : []))
  if (before.events.length > 0) {
    const joined = draftOf(after)
    joined.events = [...before.events, ...after.events]
    after = joined
  }
  return {
    ...match,
    games: player === 0 ? [after, match.games[1]] : [match.games[0], after],
    sent: match.sent.with(player, [...match.sent[player]!, ...attacks]),
  }
}

function actBoth(match: MatchState, action: Action): MatchState {
  return act(act(match, 0, action), 1, action)
}

/** A win beats playing on, which beats a loss. Two who last out a time goal compare scores. */
function judge([first, second]: MatchState['games']): MatchState['winner'] {
  if (!first.ending && !second.ending) return null
  const standing = ({ ending, goal, score }: GameState): number =>
    !ending ? 0 : !ending.won ? -1 : 1 + (goal.type === 'time' ? score : 0)
  const lead = standing(first) - standing(second)
  return lead === 0 ? 'draw' : lead > 0 ? 0 : 1
}

function closeInstant(match: MatchState): MatchState {
  const winner = judge(match.games)
  let next: MatchState = { ...match, sent: [[], []] }
  // Pausing stops the survivor's game where it stands.
  if (winner !== null) return { ...actBoth(next, { type: 'pause' }), status: 'over', winner }
  for (const player of [0, 1] as const) {
    for (const rows of match.sent[1 - player]!) {
      next = act(next, player, { type: 'receiveGarbage', rows: Math.min(rows, GARBAGE_LIMIT) })
    }
  }
  return next
}

function tick(match: MatchState, ms: number): MatchState {
  let next = match
  for (let left = checkTick(ms, match.games[0].time); left > 0 && next.status === 'playing';) {
    next = closeInstant(next)
    if (next.status === 'over') break
    const step = Math.min(left, ...next.games.map(untilDeadline))
    next = actBoth(next, { type: 'tick', ms: step / 1000 })
    left -= step
  }
  return next
}

function play(match: MatchState, player: Player, action: Action): MatchState {
  checkInteger('invalid-action', 'player', player, 0, 1)
  if (SHARED_ACTIONS.includes(action?.type)) {
    refuse('invalid-action', 'action.type', 'something that one player does', action.type)
  }
  return act(match, player, action)
}

function withoutEvents(match: MatchState): MatchState {
  const [first, second] = match.games
  if (first.events.length + second.events.length === 0) return match
  return { ...match, games: [draftOf(first), draftOf(second)] }
}

/** Milliseconds until a match next changes by itself; `Infinity` if it never will. */
export function msUntilMatchChange(state: MatchState): number {
  const { status, games, sent } = state
  if (status !== 'playing') return Infinity
  const isUnsettled = judge(games) !== null || sent.some((attacks) => attacks.length > 0)
  return (isUnsettled ? 1 : Math.min(...games.map(untilDeadline))) / 1000
}

/**
 * The next state of a match. Pure, like `reduce`. Attacks arrive, and an ended game decides the
 * match, on the next tick.
 */
export function reduceMatch(state: MatchState, action: MatchAction): MatchState {
  if (typeof action !== 'object' || !action) {
    refuse('invalid-action', 'action', 'an object with a type', action)
  }
  const match = withoutEvents(state)
  const { status } = match
  switch (action.type) {
    case 'start':
    case 'restart': {
      // First, so that a bad seed is refused in any status.
      const { games } = actBoth(match, { type: 'restart', seed: action.seed })
      if (action.type === 'start' && (status === 'playing' || status === 'paused')) return match
      return { status: 'playing', games, winner: null, sent: [[], []] }
    }
    case 'pause':
      return status === 'playing' ? { ...actBoth(match, action), status: 'paused' } : match
    case 'resume':
      return status === 'paused' ? { ...actBoth(match, action), status: 'playing' } : match
    case 'tick':
      return tick(match, action.ms)
    case 'play':
      return play(match, action.player, action.action)
    default:
      return state
  }
}
