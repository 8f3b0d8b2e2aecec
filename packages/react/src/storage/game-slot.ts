// One mode's saved game, which all tabs share. The game that was last played is the one kept.
import type { Replay } from '@tetris/engine'
import { parseSave, type SavedGame } from './saved-games.js'
import { readSlot, withStorage, writeSlot, type Report, type StorageProblem } from './slots.js'

export interface GameSlot {
  readonly key: string
  /** Reads the saved game, which this tab may then go on with. */
  readonly open: () => Omit<SavedGame, 'options'> | null | undefined
  /** Notes that the player has started a game here, or placed a piece. */
  readonly notePlay: () => void
  /** Whether the slot holds what this tab last read or wrote, or nothing. */
  readonly isOurs: () => boolean
  /** Returns whether it was stored. */
  readonly write: (replay: Replay) => boolean
  /** Forgets the game, unless it is another tab's. */
  readonly clear: () => void
}

export function otherTabProblem(key: string): StorageProblem {
  const cause = new Error('Another tab has saved a game of this mode since this one was played.')
  return { code: 'unavailable', otherTab: true, key, cause }
}

export function createGameSlot(key: string, report: Report): GameSlot {
  let knownText: string | null | undefined
  let playedAt: number | undefined
  let hasUnsavedPlay = false
  const storedText = (): string | null | undefined =>
    withStorage(key, report, (storage) => storage.getItem(key))

  function isOurs(): boolean {
    const text = storedText()
    return text === null || (text !== undefined && text === knownText)
  }

  function mayWrite(): boolean {
    if (isOurs()) return true
    const theirs = readSlot(key, report, parseSave)
    if (!theirs) return false
    const { date = 0 } = theirs
    // A date that is still to come is from before the device's clock was put back.
    if (hasUnsavedPlay && (date <= playedAt! || date > Date.now())) return true
    report(otherTabProblem(key))
    return false
  }

  return {
    key,
    isOurs,
    open() {
      const saved = readSlot(key, report, parseSave)
      if (saved) knownText = storedText()
      playedAt = saved?.date
      return saved
    },
    notePlay() {
      playedAt = Date.now()
      hasUnsavedPlay = true
    },
    write(replay) {
      const text = mayWrite() && writeSlot(key, report, replay, (playedAt ??= Date.now()))
      if (!text) return false
      knownText = text
      hasUnsavedPlay = false
      return true
    },
    clear() {
      if (isOurs()) withStorage(key, report, (storage) => storage.removeItem(key))
    },
  }
}
