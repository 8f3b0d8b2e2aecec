import { parseMatch, type StoredMatch } from '@tetris/engine'
import { useMemo, type ComponentType, type ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { Page } from '../controls/Page.js'
import { describeMode, modeOf } from '../results/mode.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'
import { BOT_LEVELS, opponentName } from '../versus/opponents.js'
import { OpenReplay } from './OpenReplay.js'

export interface MatchViewProps {
  readonly match: StoredMatch
  readonly names: readonly string[] | undefined
  /** What was played, in a few words. */
  readonly description: string
}

function read(data: string): { match?: StoredMatch; error?: unknown } {
  try {
    return { match: parseMatch(data) }
  } catch (error) {
    return { error }
  }
}

/** Shows the game or match that is in the address, or else offers to open one. */
export function LinkedMatch({
  View,
}: {
  readonly View: ComponentType<MatchViewProps>
}): ReactElement {
  const text = useText()
  const { screen, params } = useRoute()
  const { data = '' } = params
  const { match, error } = useMemo(() => read(data), [data])
  if (!match) {
    return (
      <Page title={text.screens[screen]}>
        {data && <Notice cause={error}>{text.replay.broken}</Notice>}
        <p>{text.replay.kinds}</p>
        <div className="actions">
          <OpenReplay />
        </div>
      </Page>
    )
  }
  const bot = BOT_LEVELS.find((level) => level === params.bot)
  const names = match.names ?? (bot && ['', `${text.labels.bot} · ${opponentName(bot, text)}`])
  const mode = modeOf(match.rounds[0]![0]!)
  const played =
    match.rounds.flat().length === 1
      ? describeMode(mode, text)
      : `${text.screens.versus} · ${text.versions[mode.version].name}`
  const players = names?.filter(Boolean).join(' – ')
  const description =
    params.from === 'tetrio' ? ['TETR.IO', players].filter(Boolean).join(' · ') : played
  return <View key={data} {...{ match, names, description }} />
}
