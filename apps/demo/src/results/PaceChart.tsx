import { formatTime } from '@tetris/react'
import type { ReactElement } from 'react'
import { useText } from '../text/text.js'
import { paceOf, type PlayedGame } from './played-game.js'

export function formatPace(piecesPerSecond: number, locale: string): string {
  return piecesPerSecond.toLocaleString(locale, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  })
}

/** Pieces a second from the start of a game to its end, as bars. */
export function PaceChart({ game }: { readonly game: PlayedGame }): ReactElement {
  const { labels, results } = useText()
  const pace = paceOf(game)
  const top = Math.max(...pace)
  const format = (value: number): string => formatPace(value, labels.locale)
  return (
    <div
      className="chart"
      role="img"
      aria-label={`${results.pace}: ${pace.map(format).join('; ')}`}
    >
      <div className="scale">
        <span>{format(top)}</span>
        <span>0</span>
      </div>
      <div className="bars">
        {pace.map((value, span) => (
          <i key={span} style={{ height: `${top && (value / top) * 100}%` }} />
        ))}
      </div>
      <div className="axis">
        <span>{formatTime(0, labels.locale)}</span>
        <span>{results.pace}</span>
        <span>{formatTime(game.timeMs, labels.locale)}</span>
      </div>
    </div>
  )
}
