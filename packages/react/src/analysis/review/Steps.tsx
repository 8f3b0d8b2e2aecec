import type { ReviewedPiece } from '@tetris/engine/review'
import type { ReactElement } from 'react'
import { useLabels } from '../../context/use-labels.js'
import { Button, IconButton } from '../../forms/Button.js'
import { english as replayWords } from '../../labels/topics/replay.js'
import { useWords } from './words.js'

function isMistake({ grade }: ReviewedPiece): boolean {
  return grade === 'mistake' || grade === 'blunder'
}

/** The pieces to stop at: the mistakes or, in a game without any, the inaccuracies. */
export function stopsIn(pieces: readonly ReviewedPiece[]): number[] {
  const isStop = pieces.some(isMistake)
    ? isMistake
    : ({ grade }: ReviewedPiece): boolean => grade === 'inaccuracy'
  return pieces.flatMap((piece, index) => (isStop(piece) ? [index] : []))
}

interface StepsProps {
  readonly pieces: readonly ReviewedPiece[]
  readonly index: number
  readonly goTo: (index: number) => void
}

export function Steps({ pieces, index, goTo }: StepsProps): ReactElement {
  const words = useWords()
  const { previousPiece, nextPiece } = useLabels(replayWords)
  const stops = stopsIn(pieces)
  const goingTo = (to = -1): (() => void) | false => to in pieces && (() => goTo(to))
  const step = (label: string, to: number | undefined, path: string): ReactElement => (
    <IconButton label={label} path={path} onUse={goingTo(to)} />
  )
  const previous = stops.findLast((stop) => stop < index)
  const goToNext = goingTo(stops.find((stop) => stop > index))
  return (
    <div className="ttr-review-steps">
      {step(words.reviewPreviousMistake, previous, 'M11 6l-6 6 6 6M19 6l-6 6 6 6')}
      {step(previousPiece, index - 1, 'M15 6l-6 6 6 6')}
      {step(nextPiece, index + 1, 'M9 6l6 6-6 6')}
      <Button isPrimary aria-disabled={!goToNext} onClick={goToNext || undefined}>
        {words.reviewNextMistake}
      </Button>
    </div>
  )
}
