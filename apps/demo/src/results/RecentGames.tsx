import { formatTime } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Figures } from '../controls/Figures.js'
import { Icon } from '../controls/Icon.js'
import { groupOf } from '../game/goals.js'
import { ReviewLink } from '../replays/ReviewLink.js'
import { hrefTo } from '../routing/route.js'
import { useText } from '../text/text.js'
import { formatOutcome } from './measure.js'
import { describeMode } from './mode.js'
import { formatPace, PaceChart } from './PaceChart.js'
import type { PlayedGame } from './played-game.js'

const PAGE_LENGTH = 8

interface GameRowProps {
  readonly game: PlayedGame
  readonly isOpen: boolean
}

function GameRow({ game, isOpen }: GameRowProps): ReactElement {
  const text = useText()
  const { labels } = text
  const { locale } = labels
  return (
    <details open={isOpen} data-group={game.mode.goal && groupOf(game.mode.goal)}>
      <summary>
        <span>
          {describeMode(game.mode, text)}
          <small>
            {new Date(game.date).toLocaleString(locale, {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
          </small>
        </span>
        <strong>{formatOutcome(game.mode, game, labels)}</strong>
        <Icon name="more" />
      </summary>
      <div className="stack">
        <PaceChart game={game} />
        <Figures
          figures={[
            [labels.lines, game.lines.toLocaleString(locale)],
            [labels.pieces, game.pieces.toLocaleString(locale)],
            [labels.time, formatTime(game.timeMs, locale)],
            [
              labels.piecesPerSecond,
              formatPace(game.timeMs && (game.pieces * 1000) / game.timeMs, locale),
            ],
          ]}
        />
        {game.replay && (
          <div className="actions">
            <a className="button" href={hrefTo('replay', { data: game.replay })}>
              <Icon name="play" />
              {text.results.watch}
            </a>
            <ReviewLink
              version={game.mode.version}
              href={hrefTo('review', { data: game.replay })}
            />
          </div>
        )}
      </div>
    </details>
  )
}

/** Newest first, each opening on its chart of pace. */
export function RecentGames({ games }: { readonly games: readonly PlayedGame[] }): ReactElement {
  const { results } = useText()
  const [shown, setShown] = useState(PAGE_LENGTH)
  return (
    <section className="stack" aria-labelledby="recent">
      <h2 id="recent">{results.recent}</h2>
      <div className="card recent">
        {games.slice(0, shown).map((game, index) => (
          <GameRow key={game.date} game={game} isOpen={index === 0} />
        ))}
      </div>
      {games.length > shown && (
        <button className="button" onClick={() => setShown(shown * 3)}>
          {results.older}
        </button>
      )}
    </section>
  )
}
