import { refuse } from '../base/checks.js'
import type { GameEvent } from '../game/events.js'
import { reduce } from '../game/reduce.js'
import { micros } from '../rules/rules.js'
import { draftOf, type GameState } from '../game/state.js'
import { checkIsReplay } from './format.js'
import type { Replay } from './recorder.js'
import { openingOf, runReplay, tickTo } from './run.js'

/** A replay that can be looked at anywhere, in any order. Times are time played. */
export interface Playback {
  /** 0, unless recording began in the middle of a game. */
  readonly startMs: number
  readonly endMs: number
  /**
   * The game at `ms`, with the inputs of that very instant applied. A time outside the replay gives
   * its nearer end. `events` is empty unless `eventsSinceMs` is given; then it holds what happened
   * after that time, up to and including `ms`.
   */
  readonly stateAt: (ms: number, eventsSinceMs?: number) => GameState
}

/** A seek plays at most this many inputs, however long the game. */
const CHECKPOINT_INPUTS = 128

function checkTime(field: string, ms: number): number {
  if (typeof ms !== 'number' || Number.isNaN(ms)) refuse('invalid-option', field, 'a number', ms)
  return micros(ms)
}

/** The last checkpoint at or before `time`, or else the first. */
function indexBefore(checkpoints: readonly GameState[], time: number): number {
  let low = 0
  for (let high = checkpoints.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1
    if (checkpoints[middle]!.time <= time) low = middle
    else high = middle - 1
  }
  return low
}

/**
 * Plays a replay through once, keeping checkpoints, so that any moment of it is quick to reach.
 *
 * @throws `TetrisError` with code `invalid-data` if the replay cannot be played, or `too-large`.
 */
export function createPlayback(replay: Replay): Playback {
  checkIsReplay(replay)
  const { start, inputs, endMs } = replay
  const opening = openingOf(replay)
  const openingEvents = start.status === 'ready' ? opening.events : []
  // Checkpoint n is the game after n times CHECKPOINT_INPUTS inputs.
  const checkpoints = [opening]
  const end = runReplay(replay, (game, index) => {
    if ((index + 1) % CHECKPOINT_INPUTS === 0) checkpoints.push(game)
  })

  function stateAt(ms: number, eventsSinceMs = Infinity): GameState {
    const wanted = checkTime('ms', ms)
    const target = Math.max(opening.time, Math.min(wanted, end.time))
    const given = checkTime('eventsSinceMs', eventsSinceMs)
    const since = given < wanted && wanted >= opening.time ? given : Infinity
    const checkpoint = indexBefore(checkpoints, Math.min(since, target))
    const events: GameEvent[] = since < opening.time ? [...openingEvents] : []
    let game = checkpoints[checkpoint]!

    function step(next: GameState): void {
      game = next
      if (game.time > since) for (const event of game.events) events.push(event)
    }
    function wait(time: number): void {
      if (game.time < since && since < time) game = tickTo(game, since)
      if (game.time < time) step(tickTo(game, time))
    }

    for (let index = checkpoint * CHECKPOINT_INPUTS; index < inputs.length; index++) {
      const input = inputs[index]!
      if (micros(input.ms) > target) break
      wait(micros(input.ms))
      step(reduce(game, input.action))
    }
    wait(target)
    const shown = draftOf(game)
    shown.events = events
    return shown
  }

  return { startMs: opening.time / 1000, endMs, stateAt }
}
