import type { ReviewedPiece } from '@tetris/engine/review'
import type { ReactElement } from 'react'
import { explanationOf, gradeText, useWords } from './words.js'

interface VerdictProps {
  /** Which piece it is. */
  readonly title: string
  readonly piece: ReviewedPiece
}

/** A piece's grade, and why. */
export function Verdict({ title, piece }: VerdictProps): ReactElement {
  const words = useWords()
  return (
    <div className="ttr-review-verdict" data-grade={piece.grade}>
      <div className="ttr-review-title">
        <span className="ttr-review-grade">{gradeText(piece.grade, words)}</span>{' '}
        <span className="ttr-coach-note">{title}</span>
      </div>
      {explanationOf(piece, words).map((sentence) => (
        <p key={sentence} className="ttr-review-reason">
          {sentence}
        </p>
      ))}
    </div>
  )
}
