import { createGame, gameStats, type GameState, type Replay } from '@tetris/engine'
import { useEffect, useMemo } from 'react'
import { createStore, useStore, type StoreApi } from 'zustand'
import { useSoloStore } from '../context/game.js'
import { isStart } from '../store/runner.js'
import type { TetrisStore } from '../store/store.js'
import { formatUnder, pausedAtEnd, type Entry } from './entry.js'
import { gameKeyIn } from './keys.js'
import { createStorageSlot, type StorageSlot } from './slot.js'

/** The way back from a restart. */
export interface UndoRestart {
  /** The game that the last restart replaced; undefined while there is none. */
  readonly restarted: GameState | undefined
  /** Brings it back, paused. A game that has been played since takes its place. */
  readonly undoRestart: () => void
  /** Keeps a game as if a restart had replaced it. */
  readonly setAside: (replay: Replay) => void
}

type Kept = { readonly game: GameState; readonly replay: Replay } | null

interface Keeper extends Omit<UndoRestart, 'restarted'> {
  readonly kept: StoreApi<Kept>
  readonly follow: () => () => void
}

/** A game of fewer pieces is a false start, which must not push out a longer one. */
const FEWEST_PIECES = 10

function keep(replay: Replay): Kept {
  return { game: pausedAtEnd(replay), replay }
}

function piecesOf(game: GameState | undefined): number {
  return game ? gameStats(game).pieces : 0
}

function createKeeper(store: TetrisStore, storageKey: string | undefined): Keeper {
  const kept = createStore<Kept>(() => null)
  let slot: StorageSlot<Entry> | undefined

  /** Takes up what this or another tab has kept for the store's mode. */
  function read(): void {
    if (storageKey === undefined) return
    const mode = createGame(store.getOptions())
    const key = gameKeyIn(store, `${storageKey}:restarted`, mode)()
    if (key === slot?.key && !slot.hasChanged()) return
    slot = createStorageSlot(key, formatUnder(mode.rules))
    const entry = slot.read()
    kept.setState(entry ? keep(entry.replay) : null, true)
  }

  function setAside(replay: Replay): void {
    kept.setState(keep(replay), true)
    // If storage refuses, the way back still lasts for this visit.
    slot?.write({ replay, date: Date.now() })
  }

  /** A finished game that counts has its result. One that is practice can still be taken back. */
  function isWorthKeeping(game: GameState, over: GameState | undefined): boolean {
    const fewest = Math.max(1, Math.min(FEWEST_PIECES, piecesOf(over)))
    return slot ? !game.ending && piecesOf(game) >= fewest : piecesOf(game) > 0
  }

  return {
    kept,
    setAside,
    undoRestart() {
      const earlier = kept.getState()
      if (!earlier) return
      if (isWorthKeeping(store.getState().game, undefined)) setAside(store.getReplay())
      else {
        kept.setState(null, true)
        slot?.remove()
      }
      store.load(earlier.game, earlier.replay)
    },
    follow() {
      read()
      addEventListener('storage', read)
      const unsubscribe = store.subscribe(({ game, cause }, { game: before }) => {
        if (cause.type === 'reset') read()
        const isRestart = cause.type === 'action' && isStart(cause.action) && piecesOf(game) === 0
        if (isRestart && game !== before && isWorthKeeping(before, kept.getState()?.game)) {
          setAside(store.getReplay(before))
        }
      })
      return () => {
        removeEventListener('storage', read)
        unsubscribe()
      }
    },
  }
}

/**
 * Keeps the game that a restart replaces, for the enclosing `<Tetris>` or for `store` from outside
 * it. Under `useHistory` it comes back with its steps.
 *
 * @param storageKey Keeps one game for each mode in localStorage, so that it outlasts a reload.
 * @example
 * const { restarted, undoRestart } = useUndoRestart(store, 'my-site')
 */
export function useUndoRestart(store?: TetrisStore, storageKey?: string): UndoRestart {
  const source = useSoloStore('useUndoRestart', store)
  const keeper = useMemo(() => createKeeper(source, storageKey), [source, storageKey])
  useEffect(() => keeper.follow(), [keeper])
  const restarted = useStore(keeper.kept, (kept) => kept?.game)
  return { restarted, undoRestart: keeper.undoRestart, setAside: keeper.setAside }
}
