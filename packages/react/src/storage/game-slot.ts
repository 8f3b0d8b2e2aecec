// One mode's saved games, which all tabs share. The one that was last played has the mode's own key.
// Any other that it would have replaced unseen is displaced to a key of its own.
import { fingerprint, gameStats, type Replay, type Rules } from '@tetris/engine'
import { endOf } from '../store/loading.js'
import { formatUnder, type Entry } from './entry.js'
import { createStorageSlot, readSlots, type Report, type StorageSlot } from './slot.js'

export interface GameSlot extends Pick<StorageSlot<Entry>, 'key' | 'hasChanged'> {
  /** Reads the saved game, to show it. From then on this tab may write over it. */
  readonly open: () => Entry | null | undefined
  /** Returns whether its progress is now in storage, be it as part of a game that has gone further. */
  readonly write: (entry: Entry) => boolean
  /** Keeps a game beside the saved one. */
  readonly displace: (entry: Entry) => boolean
  /** The displaced games, and a saved one not yet shown here, that `present` has not gone on from. */
  readonly others: (present: Replay) => [Entry, StorageSlot<Entry>][]
  /** Removes the displaced games that one which is saved or finished has gone on from. */
  readonly tidy: (kept: Replay) => void
  /** Forgets the saved game, unless it has progress that `finished` lacks. */
  readonly clear: (finished: Replay) => void
}

/** What a tab does to a game that nobody is playing. */
const IDLE: readonly string[] = ['pause', 'resume', 'release', 'setHandling']

function movesOf({ inputs }: Replay): Replay['inputs'] {
  return inputs.filter(({ action }) => !IDLE.includes(action.type))
}

function nameOf(replay: Replay, count?: number): string {
  const moves = movesOf(replay).slice(0, count)
  // A stored input has its time to the microsecond, but need not have its action's every field.
  const told = moves.map(({ ms, action }) => [ms, action.type, 'input' in action && action.input])
  return fingerprint([replay.start.seed, gameStats(replay.start), told])
}

/** Whether `later` is the same game, with all the same moves and perhaps more. */
function goesOnFrom(later: Replay, earlier: Replay): boolean {
  return nameOf(later, movesOf(earlier).length) === nameOf(earlier)
}

export function createGameSlot(key: string, rules: Rules, report: Report): GameSlot {
  const format = formatUnder(rules)
  const slotAt = (at: string): StorageSlot<Entry> => createStorageSlot(at, format, report)
  const readDisplaced = (): [Entry, StorageSlot<Entry>][] => readSlots(`${key}:`, format, report)
  let slot = slotAt(key)
  const hasChanged = (): boolean => slot.hasChanged()

  function others(present: Replay): [Entry, StorageSlot<Entry>][] {
    const fresh = slotAt(key)
    const unseen = hasChanged() && fresh.read()
    return readDisplaced()
      .concat(unseen ? [[unseen, fresh]] : [])
      .filter(([{ replay }]) => !goesOnFrom(present, replay))
  }

  function tidy(kept: Replay, but?: string): void {
    for (const [{ replay }, own] of readDisplaced()) {
      if (own.key !== but && goesOnFrom(kept, replay)) own.remove()
    }
  }

  function displace(entry: Entry): boolean {
    if (gameStats(endOf(entry.replay)).pieces === 0) return true
    if (readDisplaced().some(([{ replay }]) => goesOnFrom(replay, entry.replay))) return true
    const own = slotAt(`${key}:${nameOf(entry.replay)}`)
    if (!own.write(entry)) return false
    tidy(entry.replay, own.key)
    return true
  }

  function write(ours: Entry): boolean {
    if (!hasChanged()) return slot.write(ours)
    // Through another slot, since reading it here does not show it to the player.
    const fresh = slotAt(key)
    const theirs = fresh.read()
    if (!theirs) return false
    if (goesOnFrom(theirs.replay, ours.replay)) return true
    if (!goesOnFrom(ours.replay, theirs.replay)) {
      const { date = 0 } = theirs
      // A date that is still to come is from before the device's clock was put back.
      if (date > (ours.date ?? 0) && date <= Date.now()) return displace(ours)
      if (!displace(theirs)) return false
    }
    if (!fresh.write(ours)) return false
    slot = fresh
    return true
  }

  return {
    key,
    write,
    displace,
    others,
    tidy,
    open: () => slot.read(),
    hasChanged,
    clear(finished) {
      const theirs = hasChanged() ? slotAt(key).read() : null
      if (theirs === null || (theirs && goesOnFrom(finished, theirs.replay))) slot.remove()
    },
  }
}
