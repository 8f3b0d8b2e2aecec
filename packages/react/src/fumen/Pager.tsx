import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { IconButton } from '../forms/Button.js'
import { fill } from '../labels/labels.js'
import { english } from '../labels/topics/fumen.js'

/** Past this many pages, stepping is no way to get about. */
const MOST_WITHOUT_SLIDER = 12

interface PagerProps {
  readonly index: number
  readonly count: number
  readonly turnTo: (index: number) => void
}

export function Pager({ index, count, turnTo }: PagerProps): ReactElement {
  const labels = useLabels(english)
  const number = (value: number): string => value.toLocaleString(labels.locale)
  const place = fill(labels.pageOfPages, { page: number(index + 1), pages: number(count) })
  const step = (label: string, to: number, path: string): ReactElement => (
    <IconButton label={label} path={path} onUse={to >= 0 && to < count && (() => turnTo(to))} />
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
