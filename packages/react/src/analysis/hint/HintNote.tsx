import type { ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { fill } from '../../labels/labels.js'
import { english } from '../../labels/topics/analysis.js'
import { BoardView } from '../../view/BoardView.js'
import { useLook } from '../workspace/Workspace.js'
import type { Hinting } from './use-hint.js'

interface HintNoteProps extends Pick<Hinting, 'hint'> {
  readonly isMissing?: boolean
}

/** A hint in words and, for a perfect clear, as a diagram. */
export function HintNote({ hint, isMissing }: HintNoteProps): ReactElement {
  const labels = useLabels(english)
  const look = useLook()
  const found = typeof hint === 'object' ? hint : undefined
  const words = {
    thinking: labels.hintThinking,
    failed: isMissing ? labels.analysisMissing : labels.analysisFailed,
    move: labels.hintMove,
    solution: labels.hintMove,
    none: labels.movesNone,
    perfectClear: fill(labels.hintPerfectClear, { pieces: found?.pieces ?? 0 }),
  }
  return (
    <div className="ttr-hint" role="status">
      {hint && (
        <span>
          {words[typeof hint === 'object' ? hint.kind : hint]}
          {found?.holdsFirst && ` ${labels.hintHoldFirst}`}
        </span>
      )}
      {found?.picture && (
        <BoardView {...look} rows={found.picture} aria-label={labels.hintPicture} />
      )}
    </div>
  )
}
