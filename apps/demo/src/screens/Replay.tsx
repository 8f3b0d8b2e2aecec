import { createPlayback, serializeMatch, serializeReplay } from '@tetris/engine'
import type { Replay as Recording } from '@tetris/engine'
import { formatTime, ReplayViewer } from '@tetris/react'
import { useMemo, type ReactElement } from 'react'
import { CopyButton } from '../controls/CopyButton.js'
import { Figures } from '../controls/Figures.js'
import { Icon } from '../controls/Icon.js'
import { saveFile } from '../controls/save-file.js'
import { GameScreen } from '../game/GameScreen.js'
import { markPlaying } from '../game/mark-playing.js'
import { lookOf, useGameConfig } from '../game/config.js'
import { hasScore } from '../game/versions.js'
import { LinkedMatch, type MatchViewProps } from '../replays/LinkedMatch.js'
import { OpenReplay } from '../replays/OpenReplay.js'
import { ReviewLink } from '../replays/ReviewLink.js'
import { modeOf } from '../results/mode.js'
import { hrefTo, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const PROPS = { autoPlay: true }

function FinalFigures({ replay }: { readonly replay: Recording }): ReactElement {
  const { labels } = useText()
  const end = useMemo(() => createPlayback(replay).stateAt(replay.endMs), [replay])
  const figures = [
    [labels.score, end.score.toLocaleString(labels.locale)],
    [labels.lines, end.lines.toLocaleString(labels.locale)],
    [labels.time, formatTime(replay.endMs, labels.locale, true)],
  ] as const
  return <Figures figures={figures.slice(hasScore(end.rules) ? 0 : 1)} />
}

function Viewer({ match, names, description }: MatchViewProps): ReactElement {
  const { rounds } = match
  const text = useText()
  const { params } = useRoute()
  const first = rounds[0]![0]!
  const isSolo = rounds.flat().length === 1
  const mode = modeOf(first)
  const config = { ...useGameConfig(mode.version, {}), sound: false }
  // Without a preset the viewer chooses its own figures, which are more than the modern game's.
  const { preset, ...look } = lookOf(config)
  const texts = useMemo(() => rounds.map((seats) => seats.map(serializeReplay)), [rounds])
  const save = (): void =>
    saveFile(`${mode.version}-replay.txt`, serializeMatch(match), 'text/plain')
  return (
    <GameScreen
      title={text.screens.replay}
      intro={description}
      summary={`${text.screens.replay} · ${description}`}
      embedding={{
        config,
        component: 'ReplayViewer',
        props: { ...PROPS, names },
        replay: isSolo ? texts[0]![0] : texts,
      }}
      closesOnChange
      options={
        <>
          {isSolo && <FinalFigures replay={first} />}
          <div className="stack">
            <CopyButton label={text.replay.copyLink} content={() => location.href} isPrimary />
            <ReviewLink version={mode.version} href={hrefTo('review', params)} />
            <button className="button" onClick={save}>
              <Icon name="download" />
              {text.replay.download}
            </button>
            <OpenReplay />
            <small>{text.replay.privacy}</small>
          </div>
        </>
      }
    >
      <div className="game viewer">
        <ReplayViewer
          // Only "Play from here" has a status, so the site stays while a replay runs.
          onStatusChange={markPlaying}
          {...look}
          preset={mode.version === 'guideline' ? undefined : preset}
          {...PROPS}
          replay={isSolo ? first : rounds}
          names={names}
        />
      </div>
    </GameScreen>
  )
}

export function Replay(): ReactElement {
  return <LinkedMatch View={Viewer} />
}
