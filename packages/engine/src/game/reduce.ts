import type { Action } from './actions.js'
import { checkInteger, checkSeed, checkTick, refuse } from '../base/checks.js'
import { perform, press, release, repeatHeldKeys } from './steps/input.js'
import { place } from './steps/place.js'
import { spawnNext } from './steps/spawn.js'
import { fallInterval } from './steps/speeds.js'
import { advance } from './steps/time.js'
import { readyGame, resolveHandling } from './create.js'
import { changeHandling } from '../rules/handling.js'
import { micros } from '../rules/rules.js'
import { draftOf, type Draft, type GameState } from './state.js'

/** More rows than any field holds. */
export const GARBAGE_LIMIT = 100

function begin(state: GameState, seed: number): GameState {
  const game = readyGame(state, seed)
  game.status = 'playing'
  game.events.push({ type: 'start' })
  spawnNext(game)
  const { gravity, firstFallMs } = game.rules
  if (gravity && firstFallMs) game.fallElapsed = fallInterval(game) - micros(firstFallMs)
  return game
}

/** Returns whether the draft changed, or undefined for an action that is not ours. */
function apply(game: Draft, action: Action): boolean | undefined {
  const playing = game.status === 'playing'
  switch (action.type) {
    case 'tick': {
      const duration = checkTick(action.ms, game.time)
      advance(game, duration)
      return playing && duration > 0
    }
    case 'press':
      return press(game, action.input)
    case 'release':
      return release(game, action.input)
    case 'moveLeft':
    case 'moveRight':
    case 'softDrop':
    case 'hardDrop':
    case 'rotateCw':
    case 'rotateCcw':
    case 'rotate180':
    case 'hold':
      return playing && perform(game, action.type)
    case 'place':
      return place(game, action.placement)
    case 'pause':
    case 'resume':
      if (game.status !== (action.type === 'pause' ? 'playing' : 'paused')) return false
      game.status = playing ? 'paused' : 'playing'
      game.held = game.direction = 0
      game.events.push({ type: action.type })
      return true
    case 'setHandling': {
      const before = game.handling
      const wanted = resolveHandling('invalid-action', game.rules, action.handling)
      game.handling = changeHandling('invalid-action', before, wanted)
      return game.handling !== before
    }
    case 'receiveGarbage': {
      const rows = checkInteger('invalid-action', 'rows', action.rows, 1, GARBAGE_LIMIT)
      const pending = game.pendingGarbage
      // A queue this long is already fatal; the limit keeps the state's size bounded.
      if (!playing || pending.length === GARBAGE_LIMIT) return false
      game.pendingGarbage = [...pending, rows]
      return true
    }
    case 'start':
    case 'restart':
      return false
    default:
      return undefined
  }
}

/**
 * The next state. Pure: it changes neither argument and reads no clock or global randomness.
 * An action that changes nothing returns the same object, unless there are old events to clear;
 * an unknown action type always does.
 *
 * @throws `TetrisError` for a known action with a bad value.
 */
export function reduce(state: GameState, action: Action): GameState {
  if (typeof action !== 'object' || !action) {
    refuse('invalid-action', 'action', 'an object with a type', action)
  }
  if (action.type === 'start' || action.type === 'restart') {
    const seed = action.seed === undefined ? state.seed : checkSeed('invalid-action', action.seed)
    const isUnderWay = state.status === 'playing' || state.status === 'paused'
    if (action.type === 'restart' || !isUnderWay) return begin(state, seed)
  }
  const game = draftOf(state)
  const changed = apply(game, action)
  if (changed) repeatHeldKeys(game)
  return changed || (changed === false && state.events.length > 0) ? game : state
}
