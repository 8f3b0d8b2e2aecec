import { useMemo, useSyncExternalStore } from 'react'
import { useSoloStore } from '../context/game.js'
import type { TetrisStore } from '../store/store.js'
import { createTimeline } from './timeline.js'

/** Undo and redo, a piece or a hold at a time. */
export interface GameHistory {
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** Takes back the last piece or hold, even one that ended the game, and plays on from there. */
  readonly undo: () => void
  readonly redo: () => void
}

const never = (): boolean => false

/**
 * Undo and redo for the enclosing `<Tetris>`, or for `store` from outside it. It remembers from
 * when it mounts, and forgets at a new game. What is taken back leaves the replay too.
 *
 * @example
 * const { canUndo, undo } = useHistory()
 */
export function useHistory(store?: TetrisStore): GameHistory {
  const source = useSoloStore('useHistory', store)
  const { timeline, undo, redo } = useMemo(() => {
    const made = createTimeline(source)
    return { timeline: made, undo: () => made.go(-1), redo: () => made.go(1) }
  }, [source])
  const canUndo = useSyncExternalStore(timeline.follow, () => timeline.has(-1), never)
  const canRedo = useSyncExternalStore(timeline.follow, () => timeline.has(1), never)
  return { canUndo, canRedo, undo, redo }
}
