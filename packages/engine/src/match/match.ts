// Two games in step. Within one instant neither game affects the other: attacks are delivered and
// the outcome is judged only when time next moves on. So it never matters whose action came first,
// or how time was cut into ticks.
import type { Action } from '../game/actions.js'
import { checkInteger, checkTick, refuse } from '../base/checks.js'
import { untilChange } from '../game/steps/time.js'
import { createGame } from '../game/create.js'
import type { GameOptions } from '../game/options.js'
import { GARBAGE_LIMIT } from '../base/limits.js'
import { reduce } from '../game/reduce.js'
import type { GameEvent } from '../game/events.js'
import { isUnderWay, withEvents, type GameState, type GameStatus } from '../game/state.js'
import { matchWinner } from './winner.js'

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

/** @internal Reduces an action for one of the games. */
export type SeatReducer = (game: GameState, action: Action, player: Player) => GameState

/** A match while one action changes it. */
interface MatchDraft {
  status: GameStatus
  winner: MatchState['winner']
  /** Without their events, which gather apart so that a long tick never copies them. */
  readonly games: [GameState, GameState]
  readonly events: readonly [GameEvent[], GameEvent[]]
  sent: number[][]
  readonly reduceSeat: SeatReducer
}

const PLAYERS = [0, 1] as const

const SHARED_ACTIONS: readonly string[] = ['start', 'restart', 'pause', 'resume', 'tick']

/** A `ready` match. With rules that have no attack table it is a side-by-side race. */
export function createMatch(options?: GameOptions): MatchState {
  const game = createGame(options)
  return { status: 'ready', games: [game, game], winner: null, sent: [[], []] }
}

export function checkMatch(field: string, match: MatchState): void {
  if (!match?.games) refuse('invalid-option', field, 'a match from createMatch', match)
}

/** Gives one game an action, and notes its events and attacks. */
function act(match: MatchDraft, player: Player, action: Action): void {
  const before = match.games[player]
  const after = match.reduceSeat(before, action, player)
  if (after === before) return
  for (const event of after.events) {
    match.events[player].push(event)
    if (event.type === 'attack') match.sent[player]!.push(event.rows)
  }
  match.games[player] = withEvents(after, [])
}

function actBoth(match: MatchDraft, action: Action): void {
  for (const player of PLAYERS) act(match, player, action)
}

function closeInstant(match: MatchDraft): void {
  const { sent } = match
  match.sent = [[], []]
  match.winner = matchWinner(match.games) as MatchState['winner']
  if (match.winner !== null) {
    // Pausing stops the survivor's game where it stands.
    actBoth(match, { type: 'pause' })
    match.status = 'over'
    return
  }
  for (const player of PLAYERS) {
    for (const rows of sent[1 - player]!) {
      act(match, player, { type: 'receiveGarbage', rows: Math.min(rows, GARBAGE_LIMIT) })
    }
  }
}

function tick(match: MatchDraft, ms: number): void {
  for (let left = checkTick(ms, match.games[0].time); left > 0 && match.status === 'playing';) {
    closeInstant(match)
    if (match.winner !== null) return
    const step = Math.min(left, ...match.games.map(untilChange))
    actBoth(match, { type: 'tick', ms: step / 1000 })
    left -= step
  }
}

function begin(match: MatchDraft, action: Extract<Action, { type: 'start' | 'restart' }>): void {
  if (action.type === 'start' && isUnderWay(match)) {
    // It changes nothing, but a bad seed is refused in any status.
    reduce(match.games[0], { ...action, type: 'restart' })
    return
  }
  actBoth(match, { ...action, type: 'restart' })
  match.status = 'playing'
  match.winner = null
  match.sent = [[], []]
}

function play(match: MatchDraft, player: Player, action: Action): void {
  checkInteger('invalid-action', 'player', player, 0, 1)
  if (SHARED_ACTIONS.includes(action?.type)) {
    refuse('invalid-action', 'action.type', 'something that one player does', action.type)
  }
  act(match, player, action)
}

/** Milliseconds until a match next changes by itself; `Infinity` if it never will. */
export function msUntilMatchChange(state: MatchState): number {
  checkMatch('state', state)
  const { status, games, sent } = state
  if (status !== 'playing') return Infinity
  const isUnsettled = matchWinner(games) !== null || sent.some((attacks) => attacks.length > 0)
  return (isUnsettled ? 1 : Math.min(...games.map(untilChange))) / 1000
}

/** @internal `reduceMatch`, with another reducer for its games. */
export function stepMatch(
  state: MatchState,
  action: MatchAction,
  reduceSeat: SeatReducer,
): MatchState {
  checkMatch('state', state)
  if (typeof action !== 'object' || !action) {
    refuse('invalid-action', 'action', 'an object with a type', action)
  }
  const match: MatchDraft = {
    status: state.status,
    winner: state.winner,
    games: [withEvents(state.games[0], []), withEvents(state.games[1], [])],
    events: [[], []],
    sent: state.sent.map((attacks) => [...attacks]),
    reduceSeat,
  }
  switch (action.type) {
    case 'start':
    case 'restart':
      begin(match, action)
      break
    case 'pause':
    case 'resume':
      if (match.status !== (action.type === 'pause' ? 'playing' : 'paused')) break
      actBoth(match, action)
      match.status = action.type === 'pause' ? 'paused' : 'playing'
      break
    case 'tick':
      tick(match, action.ms)
      break
    case 'play':
      play(match, action.player, action.action)
      break
    default:
      return state
  }
  const { status, winner, sent, events } = match
  const games = [
    withEvents(match.games[0], events[0]),
    withEvents(match.games[1], events[1]),
  ] as const
  const isSame =
    status === state.status && PLAYERS.every((player) => games[player] === state.games[player])
  return isSame ? state : { status, games, winner, sent }
}

/**
 * The next state of a match. Pure, like `reduce`. Attacks arrive, and an ended game decides the
 * match, on the next tick.
 */
export function reduceMatch(state: MatchState, action: MatchAction): MatchState {
  return stepMatch(state, action, reduce)
}
