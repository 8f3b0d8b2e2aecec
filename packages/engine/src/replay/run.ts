// Playing a replay's inputs again, and refusing those that no recorder could have noted.
import { refuse } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { asData, invalidData } from '../formats/text.js'
import { reduce } from '../game/reduce.js'
import { micros } from '../rules/rules.js'
import type { GameState } from '../game/state.js'
import { checkExtent } from './inputs.js'
import type { Replay } from './recorder.js'

/** A class of its own, so that the verifier can tell it from damage. */
export class InputAfterEnd extends TetrisError {}

/** The game at the replay's first instant, before any input. */
export function openingOf({ start }: Replay): GameState {
  return start.status === 'ready' ? reduce(start, { type: 'start' }) : start
}

/** Its `events` are those of the wait alone. */
export function tickTo(game: GameState, time: number): GameState {
  return reduce(game, { type: 'tick', ms: (time - game.time) / 1000 })
}

/** Stops early if the game ends. */
function waitUntil(game: GameState, field: string, ms: number): GameState {
  const time = micros(ms)
  if (time === game.time) return game
  if (!(time > game.time)) refuse('invalid-data', field, `${game.time / 1000} or more`, ms)
  const later = tickTo(game, time)
  if (later.status === 'paused') invalidData(`${field} must not move on while the game is paused`)
  return later
}

/**
 * Plays the whole replay and returns the last state.
 *
 * @param visit Sees the game just after each input, with that input's index.
 */
export function runReplay(
  replay: Replay,
  visit?: (game: GameState, index: number) => void,
): GameState {
  checkExtent(replay.inputs.length, replay.endMs)
  let game = openingOf(replay)
  replay.inputs.forEach(({ ms, action }, index) => {
    const field = `replay.inputs[${index}]`
    if (ms > replay.endMs) refuse('invalid-data', `${field}.ms`, `${replay.endMs} or less`, ms)
    game = waitUntil(game, `${field}.ms`, ms)
    if (game.status === 'over') {
      throw new InputAfterEnd('invalid-data', `${field} comes after the end of the game`)
    }
    if (action.type === 'tick' || action.type === 'start' || action.type === 'restart') {
      refuse('invalid-data', `${field}.action.type`, 'part of play', action.type)
    }
    game = asData(field, () => reduce(game, action))
    visit?.(game, index)
  })
  game = waitUntil(game, 'replay.endMs', replay.endMs)
  if (game.time !== micros(replay.endMs)) {
    refuse('invalid-data', 'replay.endMs', `${game.time / 1000}, when the game ends`, replay.endMs)
  }
  return game
}
