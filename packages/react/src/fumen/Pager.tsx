import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/fumen.js'

/** Past this many pages, stepping is no way to get about. */
const MOST_WITHOUT_SLIDER = 12

interface PagerProps {
  readonly index: number
  readonly count: number
  /** May be asked for a page before the first or after the last. */
  readonly turnTo: (index: number) => void
}

/** A button at the end of its way is not `disabled`, which would drop the reader's focus. */
export function Pager({ index, count, turnTo }: PagerProps): ReactElement {
  const labels = useLabels(english)
  const number = (value: number): string => value.toLocaleString(labels.locale)
  const place = fill(labels.pageOfPages, { page: number(index + 1), pages: number(count) })
  const step = (label: string, to: number, arrow: string): ReactElement => (
    <button
      type="button"
      className="ttr-button ttr-fumen-step"
      aria-label={label}
      aria-disabled={to < 0 || to >= count}
      onClick={() => turnTo(to)}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={arrow} />
      </svg>
    </button>
  )
  return (
    <div className="ttr-fumen-pager">
      {step(labels.previousPage, index - 1, 'M15 5l-7 7 7 7')}
      <span className="ttr-fumen-place" aria-hidden>
        {number(index + 1)} / {number(count)}
      </span>
      <span className="ttr-spoken" role="status">
        {place}
      </span>
      {step(labels.nextPage, index + 1, 'M9 5l7 7-7 7')}
      {count > MOST_WITHOUT_SLIDER && (
        <input
          type="range"
          className="ttr-fumen-slider"
          aria-label={labels.diagram}
          aria-valuetext={place}
          max={count - 1}
          value={index}
          onChange={(event) => turnTo(event.target.valueAsNumber)}
        />
      )}
    </div>
  )
}
