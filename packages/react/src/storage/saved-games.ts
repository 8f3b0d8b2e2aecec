import { createReplayLog, gameOptions, mechanicNames, parseReplay } from '@tetris/engine'
import type { GameOptions, GameState, Replay } from '@tetris/engine'
import { entryFormat, pausedAtEnd } from './entry.js'
import { gameKey, gamePrefix } from './keys.js'
import { readSlots, type Report } from './slot.js'

/** A game in progress that `<AutoSave>` has kept. */
export interface SavedGame {
  /** The game, paused. */
  readonly game: GameState
  readonly replay: Replay
  /** A `<Tetris>` or a `store.reset` with these options continues it, through `<AutoSave>`. */
  readonly options: GameOptions
  /** When it was last played, in milliseconds since 1970. Release 1.0 did not note it. */
  readonly date?: number
  /** Whether another tab's game has taken its place. `<AutoSave>` then offers it beside that one. */
  readonly isDisplaced: boolean
}

/**
 * The games in progress that `<AutoSave>` has kept under a key, the last played first: one for each
 * mode, and any that it displaced. It never throws; what cannot be read goes to `onError`.
 */
export function readSavedGames(storageKey: string, onError: Report = () => {}): SavedGame[] {
  const prefix = gamePrefix(storageKey)
  return readSlots(prefix, entryFormat(parseReplay), onError)
    .map(([{ replay, date }, { key }]) => {
      const game = pausedAtEnd(replay)
      const paused = { game, replay: createReplayLog(game, replay).replayTo(game) }
      const { seed, handling: _, ...mode } = gameOptions(game)
      const isSeeded = key.startsWith(gameKey(storageKey, game, true, mechanicNames(game))())
      const isDisplaced = key.includes(':', prefix.length)
      return { ...paused, date, isDisplaced, options: isSeeded ? { ...mode, seed } : mode }
    })
    .filter(({ game }) => game.status === 'paused')
    .sort((a, b) => (b.date ?? 0) - (a.date ?? 0))
}
