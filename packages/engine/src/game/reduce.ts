import { checkChoice, checkSeed, checkTick, refuse } from '../base/checks.js'
import { isSameJson } from '../base/hashes.js'
import { resolveHandling, type Handling } from '../rules/handling.js'
import { micros } from '../rules/rules.js'
import type { Action } from './actions.js'
import { createGame, readyGame } from './create.js'
import { winIfReached } from './goals/goals.js'
import { draftOf, isUnderWay, type Draft, type GameState } from './state.js'
import {
  addPieces,
  addScore,
  amend,
  remember,
  setBoard,
  setRules,
  trigger,
} from './steps/changes.js'
import { endGame } from './steps/end.js'
import { receiveGarbage } from './steps/garbage.js'
import { makeMove, press, release, repeatHeldKeys } from './steps/input.js'
import { place } from './steps/place.js'
import { enterNext } from './steps/spawn.js'
import { fallInterval } from './steps/speeds.js'
import { advance } from './steps/time.js'

function begin(state: GameState, seed: number): GameState {
  const game = readyGame(state, seed)
  game.status = 'playing'
  game.events.push({ type: 'start' })
  enterNext(game)
  const { gravity, firstFallMs } = game.rules
  if (gravity && firstFallMs) game.fallElapsed = fallInterval(game) - micros(firstFallMs)
  winIfReached(game)
  return game
}

/** Changes a draft, and returns whether it did. It checks its argument in any status. */
type Step<Argument> = (game: Draft, argument: Argument) => boolean

const tick: Step<number> = (game, ms) => {
  const duration = checkTick(ms, game.time)
  if (game.status !== 'playing' || duration === 0) return false
  advance(game, duration)
  return true
}

const pauseOrResume: Step<'pause' | 'resume'> = (game, type) => {
  if (game.status !== (type === 'pause' ? 'playing' : 'paused')) return false
  game.status = type === 'pause' ? 'paused' : 'playing'
  game.held = game.direction = 0
  game.events.push({ type })
  return true
}

const setHandling: Step<Partial<Handling>> = (game, choices) => {
  const handling = resolveHandling('invalid-action', game.setup.rules.handling, choices)
  if (isSameJson(handling, game.handling)) return false
  game.handling = handling
  return true
}

const end: Step<boolean> = (game, won) => {
  checkChoice('invalid-action', 'won', won, [true, false])
  if (!isUnderWay(game)) return false
  endGame(game, 'ended', won)
  return true
}

function withoutEvents(state: GameState): GameState {
  return state.events.length > 0 ? draftOf(state) : state
}

function attempt<Argument>(state: GameState, step: Step<Argument>, argument: Argument): GameState {
  const game = draftOf(state)
  if (!step(game, argument)) return withoutEvents(state)
  repeatHeldKeys(game)
  // Most actions only move the piece, which wins nothing.
  if (game.score !== state.score || game.board !== state.board) winIfReached(game)
  return game
}

/** For Redux, which passes every action of the app. A misspelt `type` is still a type error. */
export function reduce<Type extends string>(
  state: GameState | undefined,
  action: { readonly type: Type } & (string extends Type ? unknown : never),
): GameState
/**
 * The next state. Pure: it changes neither argument and reads no clock or global randomness.
 * An action that changes nothing returns the same object, unless there are old events to clear;
 * an unknown action type always does. Without a state it begins from `createGame()`, as Redux asks.
 *
 * @throws `TetrisError` for a known action with a bad value.
 */
export function reduce(state: GameState | undefined, action: Action): GameState
export function reduce(state: GameState = createGame(), action: Action): GameState {
  if (typeof action !== 'object' || !action) {
    refuse('invalid-action', 'action', 'an object with a type', action)
  }
  switch (action.type) {
    case 'moveLeft':
    case 'moveRight':
    case 'softDrop':
    case 'hardDrop':
    case 'rotateCw':
    case 'rotateCcw':
    case 'rotate180':
    case 'hold':
      return attempt(state, makeMove, action.type)
    case 'tick':
      return attempt(state, tick, action.ms)
    case 'press':
      return attempt(state, press, action)
    case 'release':
      return attempt(state, release, action.input)
    case 'place':
      return attempt(state, place, action.placement)
    case 'pause':
    case 'resume':
      return attempt(state, pauseOrResume, action.type)
    case 'setHandling':
      return attempt(state, setHandling, action.handling)
    case 'receiveGarbage':
      return attempt(state, receiveGarbage, action)
    case 'setBoard':
      return attempt(state, setBoard, action.rows)
    case 'setRules':
      return attempt(state, setRules, action.rules)
    case 'addScore':
      return attempt(state, addScore, action.points)
    case 'addPieces':
      return attempt(state, addPieces, action.queue)
    case 'trigger':
      return attempt(state, trigger, action.name)
    case 'remember':
      return attempt(state, remember, action.note)
    case 'amend':
      return attempt(state, amend, action)
    case 'end':
      return attempt(state, end, action.won)
    case 'start':
    case 'restart': {
      const seed = action.seed === undefined ? state.seed : checkSeed('invalid-action', action.seed)
      return action.type === 'start' && isUnderWay(state)
        ? withoutEvents(state)
        : begin(state, seed)
    }
    default:
      return state
  }
}
