// One seat's game as a function of its steps. The server, the player and every watcher run this
// same code on the same steps, which is why they agree.
import type { Action, Input } from '../game/actions.js'
import { createGame } from '../game/create.js'
import { reduce } from '../game/reduce.js'
import { msUntilChange } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { ROOM_RULES, type RoundStart } from './protocol.js'
import { actionOf, stepOf, type Step } from './steps.js'

export interface Track {
  readonly game: GameState
  /** How far it has been played. Unlike the game's own time, it runs on after the end. */
  readonly ms: number
  /** Batches of garbage received. */
  readonly landed: number
  readonly held: readonly Input[]
}

/** Sees each state that looks different from the last, and so each event. */
export type GameListener = (game: GameState) => void

/** The game that every seat of a round has during the countdown. */
export function waitingGame({ rules, seed }: Pick<RoundStart, 'rules' | 'seed'>): GameState {
  return createGame({ rules: ROOM_RULES[rules], seed })
}

export function startTrack(waiting: GameState): Track {
  return { game: reduce(waiting, { type: 'start' }), ms: 0, landed: 0, held: [] }
}

/** A time that has passed already changes nothing. */
export function advanceTrack(track: Track, ms: number, listener?: GameListener): Track {
  if (ms <= track.ms) return track
  const elapsed = ms - track.ms
  const game = reduce(track.game, { type: 'tick', ms: elapsed })
  if (listener && game !== track.game) {
    const untilNextSecond = 1000 - (track.ms % 1000)
    if (elapsed >= Math.min(msUntilChange(track.game), untilNextSecond)) listener(game)
  }
  return { game, ms, landed: track.landed, held: track.held }
}

/** Whether a step counts, on a track that has reached its time. */
export function takesStep(track: Track, step: Step): boolean {
  return track.game.status === 'playing' && (step[1] !== 'garbage' || step[3] === track.landed)
}

function heldAfter(held: readonly Input[], action: Action): readonly Input[] {
  if (action.type !== 'press' && action.type !== 'release') return held
  const others = held.filter((input) => input !== action.input)
  return action.type === 'press' ? [...others, action.input] : others
}

export function playStep(before: Track, step: Step, listener?: GameListener): Track {
  const track = advanceTrack(before, step[0], listener)
  if (!takesStep(track, step)) return track
  const action = actionOf(step)
  const game = reduce(track.game, action)
  if (game !== track.game) listener?.(game)
  return {
    game,
    ms: track.ms,
    landed: track.landed + (step[1] === 'garbage' ? 1 : 0),
    held: heldAfter(track.held, action),
  }
}

/** The steps that let go of every key. */
export function releasesOf({ held, ms }: Track): Step[] {
  return held.map((input) => stepOf(ms, { type: 'release', input })!)
}
