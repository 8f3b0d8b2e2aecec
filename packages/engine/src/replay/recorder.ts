import type { Action } from '../game/actions.js'
import { refuse } from '../base/checks.js'
import { readyGame } from '../game/create.js'
import { checkHandling } from '../rules/handling.js'
import { checkGame, type GameState } from '../game/state.js'
import type { Mechanic, TimedAction } from '../mechanics/mechanic.js'
import { checkMechanics, playAction } from '../mechanics/with-mechanics.js'

/** A game as its start and what the player did. Idle time takes no room. */
export interface Replay {
  /** The `ready` game with its seed, or the position at which recording began. */
  readonly start: GameState
  readonly inputs: readonly TimedAction[]
  /** The time played when the recording was taken. */
  readonly endMs: number
  /** Marks an imported game that did not end on the figures of its file. */
  readonly diverged?: true
}

/** Plays one game after another, and keeps the replay of the latest. */
export interface Recorder {
  /** The present state. */
  readonly game: GameState
  /** Reduces an action, notes it, and returns the new state. */
  readonly dispatch: (action: Action) => GameState
  /** The replay since the latest start. */
  readonly replay: () => Replay
}

/**
 * Wraps `reduce` so that play is recorded. Pass a `ready` game and dispatch `start` through the
 * recorder: a replay that begins any later holds a whole save, and cannot be verified.
 *
 * @param earlier The replay that led to `game`, to carry on recording it. The game may have been
 * paused or resumed since, as it often is on a reload.
 * @param mechanics They act as in `withMechanics`, and what they do is recorded.
 */
export function createRecorder(
  game: GameState,
  earlier?: Replay,
  mechanics: readonly Mechanic[] = [],
): Recorder {
  checkGame('game', game)
  checkMechanics(mechanics)
  const log = createReplayLog(game, earlier)
  const recorder = {
    game,
    dispatch(action: Action): GameState {
      const { game: after, answers } = playAction(recorder.game, action, mechanics)
      log.note(recorder.game, action, after, answers)
      return (recorder.game = after)
    },
    replay: (): Replay => log.replayTo(recorder.game),
  }
  return recorder
}

/** The part of a recorder that takes notes, for whoever has reduced the action already. */
export interface ReplayLog {
  /** `answers` are those that `playAction` gave. */
  readonly note: (
    before: GameState,
    action: Action,
    after: GameState,
    answers?: readonly TimedAction[],
  ) => void
  readonly replayTo: (present: GameState) => Replay
}

/** A recorder for a store that holds the game itself. It takes what `createRecorder` takes. */
export function createReplayLog(game: GameState, earlier?: Replay): ReplayLog {
  let start = earlier?.start ?? game
  let inputs = earlier ? inputsUpTo(game, earlier) : []
  return {
    note(before, action, after, answers = []) {
      if (after === before) return
      if (after.status === 'ready' || after.events[0]?.type === 'start') {
        start = readyGame(after, after.seed)
        inputs = []
      } else if (isPartOfPlay(before, action, after)) {
        inputs.push({ ms: before.time / 1000, action: copyOf(action) })
      }
      for (const answer of answers) inputs.push({ ms: answer.ms, action: copyOf(answer.action) })
    },
    replayTo: ({ time }) => ({ start, inputs: [...inputs], endMs: time / 1000 }),
  }
}

/** The caller may reuse its object and its lists. */
function copyOf(action: Action): Action {
  switch (action.type) {
    case 'place': {
      const { cells, spin } = action.placement
      return { type: 'place', placement: { cells, spin } }
    }
    case 'setHandling':
      return { ...action, handling: checkHandling('invalid-action', action.handling) }
    case 'setBoard':
      return { ...action, rows: [...action.rows] }
    default:
      return { ...action }
  }
}

/** What acts in a pause has an event, or sets the handling. Anything else only clears old events. */
function isPartOfPlay({ status }: GameState, { type }: Action, after: GameState): boolean {
  if (status === 'paused') return after.events.length > 0 || type === 'setHandling'
  return status === 'playing' && type !== 'start' && type !== 'tick'
}

/** A pause lets go of the held keys, so one that `earlier` missed must be noted. */
function inputsUpTo({ status, time, seed }: GameState, earlier: Replay): TimedAction[] {
  const { start, inputs, endMs } = earlier
  if (start?.seed !== seed || endMs !== time / 1000) {
    refuse('invalid-option', 'earlier', 'the replay taken with this game', earlier)
  }
  const last = inputs.findLast(({ action }) => action.type === 'pause' || action.type === 'resume')
  const wasPaused = last ? last.action.type === 'pause' : start.status === 'paused'
  if (status !== (wasPaused ? 'playing' : 'paused')) return [...inputs]
  return [...inputs, { ms: time / 1000, action: { type: wasPaused ? 'resume' : 'pause' } }]
}
