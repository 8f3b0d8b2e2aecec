import type { ReactElement } from 'react'
import { useText } from '../text/text.js'
import { formatMeasured, type Measure } from './measure.js'

interface ProgressChartProps {
  readonly measure: Measure
  /** Oldest first; at least one. */
  readonly values: readonly number[]
}

/** A dot for each game, and a line for the best so far. Better is always higher. */
export function ProgressChart({ measure, values }: ProgressChartProps): ReactElement {
  const { labels, results } = useText()
  const [better, worse] = measure.isRace ? [Math.min, Math.max] : [Math.max, Math.min]
  const [top, bottom] = [better(...values), worse(...values)]
  const x = (index: number): number => (values.length > 1 ? index / (values.length - 1) : 0.5) * 100
  const y = (value: number): number => (top === bottom ? 0.5 : (top - value) / (top - bottom)) * 100
  const steps = values.map((_, index) => `H${x(index)}V${y(better(...values.slice(0, index + 1)))}`)
  const line = `M0 ${y(values[0]!)}${steps.join('')}H100`
  const format = (value: number): string => formatMeasured(measure, value, labels)
  return (
    <div
      className="chart"
      role="img"
      aria-label={`${results.progress}: ${values.map(format).join('; ')}`}
    >
      <div className="scale">
        <span>{format(top)}</span>
        {top !== bottom && <span>{format(bottom)}</span>}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path className="area" d={`${line}V100H0z`} />
        <path className="line" d={line} />
        <path className="dots" d={values.map((value, i) => `M${x(i)} ${y(value)}h0`).join('')} />
      </svg>
    </div>
  )
}
