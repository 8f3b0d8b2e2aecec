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
import { readSlot, slotKey, withStorage, writeSlot, type Report } from './slots.js'

/** A save happens on a pause and on leaving; this bounds what a crash can lose. */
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
  /** The entry that this game last read or wrote. Any other is another tab's, and not ours to remove. */
  let ours: { key: string; text: string | null | undefined } | undefined
  let savedAtMs = 0
  const currentKey = (): string => slotKey(storageKey, 'game', store.getState().game)
  const textAt = (key: string): string | null | undefined =>
    withStorage(key, report, (storage) => storage.getItem(key))
  const read = (key: string): Replay | null | undefined =>
    readSlot(key, report, (fields) => parseReplay(fields.replay as string))
  const isOurs = (key: string): boolean => ours?.key === key && ours.text === textAt(key)

  function save(): void {
    const { game } = store.getState()
    if (game.status !== 'playing' && game.status !== 'paused') return
    const key = currentKey()
    savedAtMs = gameStats(game).timeMs
    if (!isOurs(key) && read(key) === undefined) return
    if (writeSlot(key, report, { replay: serializeReplay(store.getReplay()) })) {
      ours = { key, text: textAt(key) }
    }
  }

  /** A paused game was saved when it paused; writing it again could undo another tab's progress. */
  function saveIfPlaying(): void {
    if (store.getState().game.status !== 'playing') return
    store.getState().dispatch({ type: 'tick', ms: 0 })
    guarded(save)
  }

  const firstKey = currentKey()
  const saved = read(firstKey)
  if (saved) {
    ours = { key: firstKey, text: textAt(firstKey) }
    if (store.getState().game.status === 'ready') guarded(() => resume(store, saved))
  }

  const unsubscribe = onEvents(store, (events, game) => {
    if (game.ending) {
      const key = currentKey()
      if (isOurs(key)) withStorage(key, report, (storage) => storage.removeItem(key))
      const best = keepIfBest(storageKey, game, store.getReplay(), report)
      if (best) onBest(best)
      return
    }
    const isDue = gameStats(game).timeMs - savedAtMs >= SAVE_EVERY_MS
    if (
      events.some(({ type }) => type === 'pause' || type === 'start' || (type === 'lock' && isDue))
    )
      save()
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
