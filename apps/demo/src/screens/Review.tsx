import { GameReview } from '@tetris/react/analysis'
import '@tetris/react/analysis.css'
import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { Page } from '../controls/Page.js'
import { lookOf, useGameConfig } from '../game/config.js'
import { LinkedMatch, type MatchViewProps } from '../replays/LinkedMatch.js'
import { modeOf } from '../results/mode.js'
import { hrefTo, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

function Reviewer({ match: { rounds }, names, description }: MatchViewProps): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const config = useGameConfig(modeOf(rounds[0]![0]!).version, {})
  return (
    <Page title={text.screens.review} intro={description}>
      <GameReview
        {...lookOf(config)}
        {...config.input}
        className="review"
        replay={rounds}
        names={names}
      />
      <div className="actions">
        <a className="button" href={hrefTo('replay', params)}>
          <Icon name="play" />
          {text.results.watch}
        </a>
      </div>
    </Page>
  )
}

export function Review(): ReactElement {
  return <LinkedMatch View={Reviewer} />
}
