import {
  createPlayback,
  createRecorder,
  gameStats,
  parseReplay,
  serializeReplay,
} from '@tetris/engine'
import type { Replay } from '@tetris/engine'
import { guarded } from '../store/guarded.js'
import { onEvents, type TetrisStore } from '../store/store.js'
import { keepIfBest, type BestResult } from './best-results.js'
import { bestKey, gameKey, readSlot, withStorage, writeSlot, type Report } from './slots.js'

/**
 * A game is saved on a pause and on leaving. Against a crash it is also saved at a lock, at most
 * this often; less often as it grows, because each save writes the whole replay.
 */
const SAVE_EVERY_MS = 5000

function resume(store: TetrisStore, replay: Replay): void {
  const { handling } = store.getState().game
  const recorder = createRecorder(createPlayback(replay).stateAt(replay.endMs), replay)
  recorder.dispatch({ type: 'pause' })
  // The player's present settings outrank those of the day that it was saved.
  recorder.dispatch({ type: 'setHandling', handling })
  if (recorder.game.status === 'paused') store.load(recorder.game, recorder.replay())
}

/** A game in progress is stored as its replay, which gives back both its position and history. */
export function attachAutoSave(
  store: TetrisStore,
  storageKey: string,
  report: Report,
  onBest: (best: BestResult) => void,
): () => void {
  /** What this game last wrote, so that it need not be parsed again. */
  let written: string | null | undefined
  let nextSaveMs = 0
  const textAt = (key: string): string | null | undefined =>
    withStorage(key, report, (storage) => storage.getItem(key))
  const read = (key: string): Replay | null | undefined =>
    readSlot(key, report, (fields) => parseReplay(fields.replay as string))

  /**
   * Only a new game, or the saved one played further, may replace a save. Anything else would
   * undo what another tab, or another user of this one, has played.
   */
  function mayReplace(key: string, isNewGame: boolean): boolean {
    if (written && written === textAt(key)) return true
    const saved = read(key)
    if (!saved) return saved === null
    const { game } = store.getState()
    return isNewGame || (saved.start.seed === game.seed && saved.endMs <= gameStats(game).timeMs)
  }

  function save(isNewGame: boolean): void {
    const key = gameKey(storageKey, store)
    const replay = store.getReplay()
    nextSaveMs = replay.endMs + Math.max(SAVE_EVERY_MS, replay.endMs / 20)
    if (mayReplace(key, isNewGame) && writeSlot(key, report, { replay: serializeReplay(replay) })) {
      written = textAt(key)
    }
  }

  function saveIfPlaying(): void {
    // Catches up with the clock, which may end the game.
    store.getState().dispatch({ type: 'tick', ms: 0 })
    if (store.getState().game.status === 'playing') guarded(() => save(false))
  }

  if (store.getState().game.status === 'ready') {
    const saved = read(gameKey(storageKey, store))
    if (saved) guarded(() => resume(store, saved))
  }

  const unsubscribe = onEvents(store, (events, game) => {
    const has = (type: string): boolean => events.some((event) => event.type === type)
    if (game.ending) {
      const key = gameKey(storageKey, store)
      if (mayReplace(key, false)) withStorage(key, report, (storage) => storage.removeItem(key))
      const best = keepIfBest(bestKey(storageKey, store), game, store.getReplay(), report)
      if (best) onBest(best)
    } else if (
      has('start') ||
      has('pause') ||
      (has('lock') && gameStats(game).timeMs >= nextSaveMs)
    ) {
      save(has('start'))
    }
  })
  addEventListener('pagehide', saveIfPlaying)
  document.addEventListener('visibilitychange', saveIfPlaying)
  return () => {
    saveIfPlaying()
    unsubscribe()
    removeEventListener('pagehide', saveIfPlaying)
    document.removeEventListener('visibilitychange', saveIfPlaying)
  }
}
