import { useEffect, useState, type ReactElement } from 'react'
import { useSoloStore } from '../context/game.js'
import { useLabels } from '../context/use-labels.js'
import { useLatest } from '../context/use-latest.js'
import { useShown } from '../context/use-shown.js'
import { sayResults } from '../labels/speech.js'
import { english } from '../labels/topics/storage.js'
import { guarded } from '../store/guarded.js'
import { attachAutoSave, type OtherGame } from './auto-save.js'
import type { BestResult } from './best-results.js'
import type { StorageProblem } from './slot.js'

/** The props of `<AutoSave>`. */
export interface AutoSaveProps {
  /** What every localStorage key that it writes begins with. */
  readonly storageKey: string
  /** Whether finished games count for the best result; true by default. */
  readonly keepsBest?: boolean
  /** Called once for each thing that cannot be read or written. Play goes on regardless. */
  readonly onError?: (problem: StorageProblem) => void
  /** Called when a finished game has been kept as the best of its rule set and goal. */
  readonly onBest?: (best: BestResult) => void
}

/**
 * Keeps the enclosing `<Tetris>` in localStorage: a game in progress comes back paused, and the
 * best result is kept for each rule set and goal. It draws only a notice, outside play: that the
 * game cannot be saved, or that another game of its mode is kept beside it.
 */
export function AutoSave({
  storageKey,
  keepsBest = true,
  onError,
  onBest,
}: AutoSaveProps): ReactElement | null {
  const store = useSoloStore('<AutoSave>')
  const labels = useLabels(english)
  const isPlaying = useShown(({ game, countdown }) => game.status === 'playing' || !!countdown)
  const [problem, setProblem] = useState<StorageProblem>()
  const [other, onOtherGame] = useState<OtherGame>()
  const latest = useLatest({ keepsBest, onError, onBest })

  useEffect(() => {
    const reported = new Set<string>()
    const detach = attachAutoSave(store, storageKey, latest, {
      report(found) {
        const id = `${found.code} ${found.key}`
        if (!reported.has(id)) guarded(() => latest.current.onError?.(found))
        reported.add(id)
        setProblem(found)
      },
      onSafe: () => setProblem(undefined),
      onOtherGame,
    })
    return () => {
      detach()
      setProblem(undefined)
    }
  }, [store, storageKey, latest])

  if (isPlaying) return null
  if (problem) {
    return (
      <div className="ttr-notice" role="alert" data-urgent="">
        {labels.notSaved}
      </div>
    )
  }
  if (!other) return null
  return (
    <div className="ttr-notice" role="alert">
      {labels.otherGame}
      <div>{sayResults(other.game, labels).join(' · ')}</div>
      <div className="ttr-offer">
        <button type="button" className="ttr-button" onClick={other.open}>
          {labels.openOtherGame}
        </button>
        <button type="button" className="ttr-button" onClick={other.discard}>
          {labels.discardOtherGame}
        </button>
      </div>
    </div>
  )
}
