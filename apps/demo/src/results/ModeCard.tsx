import type { BestResult } from '@tetris/react'
import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { groupOf } from '../game/goals.js'
import { VersionSample } from '../game/VersionSample.js'
import { replayLink } from '../replays/replay-link.js'
import { ReviewLink } from '../replays/ReviewLink.js'
import { useText } from '../text/text.js'
import { formatOutcome, measured, measureOf } from './measure.js'
import { describeMode, type Mode } from './mode.js'
import { PlayAgain } from './PlayAgain.js'
import type { PlayedGame } from './played-game.js'
import { ProgressChart } from './ProgressChart.js'

interface ModeCardProps {
  readonly mode: Mode
  readonly best: BestResult | undefined
  /** This mode's, newest first. */
  readonly games: readonly PlayedGame[]
}

/** A mode's best result, and the way there. */
export function ModeCard({ mode, best, games }: ModeCardProps): ReactElement {
  const text = useText()
  const { labels, results } = text
  const measure = measureOf(mode)
  const values = games.toReversed().flatMap((game) => measured(measure, game) ?? [])
  return (
    <article
      className="card mode"
      data-group={mode.goal && groupOf(mode.goal)}
      aria-label={describeMode(mode, text)}
    >
      <header>
        <div>
          <h3>{describeMode(mode, text)}</h3>
          <strong>{best ? formatOutcome(mode, best.result, labels) : '—'}</strong>
          <small>
            {best
              ? `${labels[measure.figure]} · ${new Date(best.date).toLocaleDateString(labels.locale, { dateStyle: 'medium' })}`
              : results.noneYet}
          </small>
        </div>
        <VersionSample version={mode.version} />
      </header>
      {values.length > 0 && <ProgressChart measure={measure} values={values} />}
      <div className="actions">
        <PlayAgain mode={mode} latest={games[0]} best={best} />
        {best && (
          <a className="button" href={replayLink('replay', best.replay)}>
            <Icon name="play" />
            {text.screens.replay}
          </a>
        )}
        {best && <ReviewLink version={mode.version} href={replayLink('review', best.replay)} />}
      </div>
    </article>
  )
}
