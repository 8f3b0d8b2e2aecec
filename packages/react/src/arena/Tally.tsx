import type { ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { formatNumber } from '../labels/figures.js'
import { english } from '../labels/topics/match.js'

/** Beyond this many, dots are hard to count, and a number stands for them. */
const MOST_DOTS = 5

/** Rounds won, out of those that it takes. A match of one round has none. */
export function Tally({
  wins,
  firstTo,
}: {
  readonly wins: number
  readonly firstTo: number
}): ReactElement | null {
  const labels = useLabels(english)
  if (firstTo === 1) return null
  const count = [wins, firstTo].map((value) => formatNumber(value, labels.locale)).join('/')
  return (
    <span className="ttr-tally" role="img" aria-label={`${labels.wins}: ${count}`} data-wins={wins}>
      {firstTo > MOST_DOTS
        ? count
        : Array.from({ length: firstTo }, (_, dot) => (
            <i key={dot} data-filled={dot < wins ? '' : undefined} />
          ))}
    </span>
  )
}
