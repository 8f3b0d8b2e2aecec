// A game in progress is stored as its replay, which gives back both its position and its history.
import { createPlayback, createRecorder, gameOptions, parseReplay } from '@tetris/engine'
import type { GameOptions, GameState, Replay } from '@tetris/engine'
import { gameKey, gamePrefix } from './keys.js'
import { readSlots, type Report } from './slots.js'

/** A game in progress that `<AutoSave>` has kept. */
export interface SavedGame {
  /** The game, paused. */
  readonly game: GameState
  readonly replay: Replay
  /** A `<Tetris>` or a `store.reset` with these options continues it, through `<AutoSave>`. */
  readonly options: GameOptions
  /** When it was last played, in milliseconds since 1970. Release 1.0 did not note it. */
  readonly date?: number
}

export function parseSave(fields: Record<string, unknown>): Omit<SavedGame, 'options'> {
  const replay = parseReplay(fields.replay as string)
  const recorder = createRecorder(createPlayback(replay).stateAt(replay.endMs), replay)
  const game = recorder.dispatch({ type: 'pause' })
  const date = typeof fields.date === 'number' ? fields.date : undefined
  return { game, replay: recorder.replay(), date }
}

/**
 * The games in progress that `<AutoSave>` has kept under a key, the last played first: at most one
 * for each mode. It never throws; what cannot be read goes to `onError`.
 */
export function readSavedGames(storageKey: string, onError: Report = () => {}): SavedGame[] {
  const saves = readSlots(gamePrefix(storageKey), onError, (fields, key) => {
    const save = parseSave(fields)
    const { seed, handling: _, ...mode } = gameOptions(save.game)
    const isSeeded = key === gameKey(storageKey, save.game, true)
    return { ...save, options: isSeeded ? { ...mode, seed } : mode }
  })
  return saves
    .filter(({ game }) => game.status === 'paused')
    .sort((a, b) => (b.date ?? 0) - (a.date ?? 0))
}
