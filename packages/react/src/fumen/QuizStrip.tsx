import type { Piece } from '@tetris/engine'
import { positionOf, type FumenPage } from '@tetris/engine/fumen'
import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { english } from '../labels/topics/fumen.js'
import { PieceView } from '../view/PieceView.js'
import { isQuiz } from './diagram.js'

const MOST_SHOWN = 7

/** The hold and queue of a page's quiz. It keeps its height on a page that has none. */
export function QuizStrip({ page }: { readonly page: FumenPage }): ReactElement {
  const labels = useLabels(english)
  const { hold, queue = '' } = isQuiz(page) ? positionOf(page) : {}
  const group = (caption: string, pieces: string): ReactElement => (
    <div className="ttr-fumen-pieces" role="group" aria-label={caption}>
      <span className="ttr-label" aria-hidden>
        {caption}
      </span>
      {Array.from(pieces, (piece, place) => (
        <PieceView key={place} piece={piece as Piece} inline />
      ))}
    </div>
  )
  return (
    <div className="ttr-fumen-quiz">
      {group(labels.hold, hold ?? '')}
      {group(labels.quizQueue, queue.slice(0, MOST_SHOWN))}
    </div>
  )
}
