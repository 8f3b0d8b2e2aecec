// A game is stored as its replay, which gives back its position, its history and its result, so
// that no two of them can disagree.
import { createReplayLog, parseOwnReplay, reduce, serializeReplay } from '@tetris/engine'
import type { GameState, Replay, Rules } from '@tetris/engine'
import { endOf } from '../store/loading.js'
import type { SlotFormat } from './slot.js'

export interface Entry {
  readonly replay: Replay
  /** When it was last played, in milliseconds since 1970. Release 1.0 did not note it of a save. */
  readonly date?: number
  /** Whether it was begun here since release 2.0. If so, it belongs to its own rules alone. */
  readonly isCurrent?: boolean
}

export function entryFormat(parse: (text: string) => Replay): SlotFormat<Entry> {
  return {
    version: 1,
    read: ({ replay, date, isCurrent }) => ({
      replay: parse(replay as string),
      date: typeof date === 'number' ? date : undefined,
      isCurrent: isCurrent === true,
    }),
    write: ({ replay, date, isCurrent }) => ({ date, isCurrent, replay: serializeReplay(replay) }),
  }
}

/** For the entries of these rules. Knowing them, it needs far less code than any replay's. */
export function formatUnder(rules: Rules): SlotFormat<Entry> {
  return entryFormat((text) => {
    const replay = parseOwnReplay(text, rules)
    // This throws for one that does not play to its end, which must not be written over.
    createReplayLog(endOf(replay), replay)
    return replay
  })
}

/** Where a replay ends, paused unless it is over. */
export function pausedAtEnd(replay: Replay): GameState {
  return reduce(endOf(replay), { type: 'pause' })
}
