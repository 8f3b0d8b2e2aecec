import { useEffect } from 'react'
import { useLatest } from '../context/use-latest.js'
import { useGameSource } from '../context/game.js'
import { guarded } from '../store/guarded.js'
import type { TetrisStore } from '../store/store.js'
import { attachAutoSave } from './auto-save.js'
import type { BestResult } from './best-results.js'
import type { StorageProblem } from './slots.js'

/** The props of `<AutoSave>`. */
export interface AutoSaveProps {
  /** What every localStorage key that it writes begins with. */
  readonly storageKey: string
  /** Called once for each thing that cannot be read or written. Play goes on regardless. */
  readonly onError?: (problem: StorageProblem) => void
  /** Called when a finished game has been kept as the best of its rule set and goal. */
  readonly onBest?: (best: BestResult) => void
}

/**
 * Keeps the enclosing `<Tetris>` in localStorage: a game in progress comes back paused, and the
 * best result is kept for each rule set and goal. Draws nothing.
 */
export function AutoSave({ storageKey, onError, onBest }: AutoSaveProps): null {
  const store = useGameSource('<AutoSave>')
  if (!('load' in store)) throw new Error('<AutoSave> works only inside <Tetris>.')
  const latest = useLatest({ onError, onBest })
  useEffect(() => {
    const reported = new Set<string>()
    const report = (problem: StorageProblem): void => {
      const id = `${problem.code} ${problem.key}`
      if (!reported.has(id)) guarded(() => latest.current.onError?.(problem))
      reported.add(id)
    }
    return attachAutoSave(store as TetrisStore, storageKey, report, (best) =>
      latest.current.onBest?.(best),
    )
  }, [store, storageKey, latest])
  return null
}
