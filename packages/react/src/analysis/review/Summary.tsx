import type { Grade } from '@tetris/engine/review'
import type { ReactElement } from 'react'
import { Button } from '../../forms/Button.js'
import { formatNumber } from '../../labels/figures.js'
import type { Reviewing } from './use-review.js'
import { aimText, gradeText, outOf, useWords } from './words.js'

const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder']

/** The accuracy, and how many pieces have each grade. */
export function Summary({ steps }: Pick<Reviewing, 'steps'>): ReactElement {
  const words = useWords()
  const { locale } = words
  const last = steps.at(-1)
  const percent = new Intl.NumberFormat(locale, { style: 'percent' })
  return (
    <div className="ttr-review-summary">
      <dl>
        <dt className="ttr-label">{words.reviewAccuracy}</dt>
        <dd className="ttr-review-figure" data-accuracy={last?.accuracy}>
          {last ? percent.format(last.accuracy / 100) : '–'}
        </dd>
      </dl>
      <dl className="ttr-review-counts">
        {GRADES.map((grade) => (
          <div key={grade} className="ttr-review-count" data-grade={grade}>
            <dt className="ttr-review-grade">{gradeText(grade, words)}</dt>
            <dd className="ttr-review-number">
              {formatNumber(steps.filter(({ piece }) => piece.grade === grade).length, locale)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  )
}

interface ProgressProps extends Reviewing {
  readonly setWanted: (isWanted: boolean) => void
}

/** How far the work has come and, once it is done, what the game was judged by. */
export function Progress({ status, steps, setWanted }: ProgressProps): ReactElement {
  const words = useWords()
  const last = steps.at(-1)
  const isWorking = status === 'working'
  return (
    <div className="ttr-review-progress">
      <span className="ttr-coach-note" role="status">
        {status === 'done' && last && aimText(last.aim, words)}
      </span>
      {status !== 'done' && (
        <>
          <label className="ttr-coach-note ttr-review-meter">
            {last ? outOf(words.reviewProgress, steps.length, last.total, words) : words.review}
            <progress max={last?.total} value={last || !isWorking ? steps.length : undefined} />
          </label>
          <Button onClick={() => setWanted(!isWorking)}>
            {isWorking ? words.reviewCancel : words.reviewResume}
          </Button>
        </>
      )}
    </div>
  )
}
