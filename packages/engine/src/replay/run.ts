// Playing a replay's inputs again, and refusing those that no recorder could have noted.
import { refuse } from '../base/checks.js'
import { MECHANIC_LIMIT } from '../base/limits.js'
import { asData, checkSize, invalidData } from '../formats/text.js'
import { reduce } from '../game/reduce.js'
import { draftOf, type GameState } from '../game/state.js'
import { advance, untilDeadline } from '../game/steps/time.js'
import type { TimedAction } from '../mechanics/mechanic.js'
import { micros } from '../rules/rules.js'
import { checkExtent } from './inputs.js'
import type { Replay } from './recorder.js'
import { stepUntil, type Cursor } from './steps.js'

/**
 * Pieces can be chosen so that a game left alone never ends. This keeps its cost to its text's.
 * A game that is played has more inputs than pieces, and one that is left tops out.
 */
const UNATTENDED_LIMIT = 20_000

/** The game at the replay's first instant, before any input. */
export function openingOf({ start }: Pick<Replay, 'start'>): GameState {
  return start.status === 'ready' ? reduce(start, { type: 'start' }) : start
}

export function checkPieceCount(pieces: number, inputs: number): void {
  checkSize('replay', pieces - inputs, UNATTENDED_LIMIT, 'more pieces than inputs')
}

/** Refuses a time that a game which has been played up to it has not reached, unless by ending. */
export function checkArrival(game: GameState, field: string, ms: number): void {
  if (!(micros(ms) >= game.time)) refuse('invalid-data', field, `${game.time / 1000} or more`, ms)
  if (game.status === 'paused' && micros(ms) > game.time) {
    invalidData(`${field} must not move on while the game is paused`)
  }
}

export function checkEnd(game: GameState, endMs: number): void {
  checkArrival(game, 'replay.endMs', endMs)
  if (game.time !== micros(endMs)) {
    refuse('invalid-data', 'replay.endMs', `${game.time / 1000}, when the game ends`, endMs)
  }
}

/** Plays inputs one by one, so that a reader can stop at the first that is impossible. */
interface Run {
  /** Gives the game just after the input. */
  readonly take: (input: TimedAction) => GameState
  readonly finish: (endMs: number) => GameState
}

export function createRun(start: GameState): Run {
  let game = openingOf({ start })
  let inputsDone = 0

  /** Keeps no events, of which one wait could make millions. */
  function skipTo(time: number): void {
    if (!(time > game.time)) return
    const later = draftOf(game)
    while (later.time < time && later.status === 'playing') {
      advance(later, Math.min(time - later.time, untilDeadline(later)))
      later.events = []
      checkPieceCount(later.pieces - start.pieces, inputsDone)
    }
    game = later
  }

  return {
    take(input) {
      const field = `replay.inputs[${inputsDone}]`
      if (!input?.action) refuse('invalid-data', field, 'an object with ms and action', input)
      const { ms, action } = input
      skipTo(micros(ms))
      checkArrival(game, `${field}.ms`, ms)
      const isLastAnswer = action.type === 'amend' || action.type === 'remember'
      if (game.status === 'over' && !isLastAnswer) {
        invalidData(`${field} comes after the end of the game`)
      }
      if (action.type === 'tick' || action.type === 'start' || action.type === 'restart') {
        refuse('invalid-data', `${field}.action.type`, 'part of play', action.type)
      }
      game = asData(field, () => reduce(game, action))
      checkSize('replay', game.notes.length, MECHANIC_LIMIT, 'mechanics')
      inputsDone++
      return game
    },
    finish(endMs) {
      skipTo(micros(endMs))
      checkEnd(game, endMs)
      return game
    },
  }
}

/**
 * Plays the whole replay and returns the last state.
 *
 * @param visit Sees the game just after each input, with that input's index.
 */
export function runReplay(
  { start, inputs, endMs }: Replay,
  visit?: (game: GameState, index: number) => void,
): GameState {
  checkExtent(inputs.length, endMs)
  const run = createRun(start)
  inputs.forEach((input, index) => {
    const game = run.take(input)
    visit?.(game, index)
  })
  return run.finish(endMs)
}

/** The game at its opening, and after each input and deadline. It first checks that the replay plays. */
export function* statesOf(replay: Replay): Generator<GameState, void> {
  const end = runReplay(replay)
  let cursor: Cursor | null = { game: openingOf(replay), inputsDone: 0 }
  for (; cursor; cursor = stepUntil(replay, cursor, end.time)) yield cursor.game
}
