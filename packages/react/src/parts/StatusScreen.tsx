import type { ReactElement } from 'react'
import { results } from '../labels/figures.js'
import { endTitle } from '../labels/speech.js'
import { useTetris } from '../context/game.js'
import { KeyLegend } from './KeyLegend.js'
import { Screen } from './Screen.js'
import { useSettings } from '../context/settings.js'

/** The ready, paused and over screens of a solo game. */
export function StatusScreen(): ReactElement | null {
  const { labels, legend } = useSettings()
  const game = useTetris((state) => (state.game.status === 'playing' ? null : state.game))
  if (!game) return null
  return (
    <Screen status={game.status} outcome={endTitle(game, labels)} again={labels.playAgain}>
      {game.ending ? (
        <dl className="ttr-list" data-won={game.ending.won}>
          {results(game, labels.locale).map(([figure, text]) => (
            <div key={figure}>
              <dt>{labels[figure]}</dt>
              <dd className="ttr-value">{text}</dd>
            </div>
          ))}
        </dl>
      ) : (
        !legend && <KeyLegend />
      )}
    </Screen>
  )
}
