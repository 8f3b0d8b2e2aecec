import { checkMatch, stepMatch, type MatchAction, type MatchState } from '../match/match.js'
import type { Mechanic } from '../mechanics/mechanic.js'
import { checkMechanics, playAction } from '../mechanics/with-mechanics.js'
import { createReplayLog, type Replay } from './recorder.js'

/** Plays one match after another, and keeps the replays of the latest. */
export interface MatchRecorder {
  /** The present state. */
  readonly match: MatchState
  /** Reduces an action, notes it, and returns the new state. */
  readonly dispatch: (action: MatchAction) => MatchState
  /** An ordinary replay for each seat, since the latest start. The other's attacks are in it. */
  readonly replays: () => readonly [Replay, Replay]
}

/**
 * Wraps `reduceMatch` so that play is recorded, as `createRecorder` wraps `reduce`.
 *
 * @param mechanics They act in each game by itself.
 */
export function createMatchRecorder(
  match: MatchState,
  mechanics: readonly Mechanic[] = [],
): MatchRecorder {
  const log = createMatchLog(match, mechanics)
  const recorder = {
    match,
    dispatch: (action: MatchAction): MatchState =>
      (recorder.match = log.reduce(recorder.match, action)),
    replays: (): readonly [Replay, Replay] => log.replaysTo(recorder.match),
  }
  return recorder
}

/** A match recorder for a store that holds the match itself. */
export interface MatchLog {
  /** As `reduceMatch`, and notes what each seat did. */
  readonly reduce: (match: MatchState, action: MatchAction) => MatchState
  readonly replaysTo: (present: MatchState) => readonly [Replay, Replay]
}

/** It takes what `createMatchRecorder` takes. */
export function createMatchLog(first: MatchState, mechanics: readonly Mechanic[] = []): MatchLog {
  checkMatch('match', first)
  checkMechanics(mechanics)
  const logs = [createReplayLog(first.games[0]), createReplayLog(first.games[1])] as const
  return {
    reduce(match, action) {
      // Made only once the whole action has succeeded, since a mechanic may fail halfway.
      const notes: (() => void)[] = []
      const next = stepMatch(match, action, (before, given, player) => {
        const { game, answers } = playAction(before, given, mechanics)
        notes.push(() => logs[player].note(before, given, game, answers))
        return game
      })
      for (const note of notes) note()
      return next
    },
    replaysTo: ({ games }) => [logs[0].replayTo(games[0]), logs[1].replayTo(games[1])],
  }
}
