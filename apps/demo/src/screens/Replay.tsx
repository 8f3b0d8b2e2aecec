import { createPlayback, parseReplay, type Replay as Recording } from '@tetris/engine'
import { ReplayViewer } from '@tetris/react'
import { useMemo, type ReactElement } from 'react'
import { CopyButton } from '../controls/CopyButton.js'
import { Icon } from '../controls/Icon.js'
import { Notice } from '../controls/Notice.js'
import { Page } from '../controls/Page.js'
import { GameScreen } from '../game/GameScreen.js'
import { lookOf, useScene } from '../game/scene.js'
import { formatTime, modeOf } from '../replays/best-results.js'
import { OpenReplay } from '../replays/OpenReplay.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const PROPS = { autoPlay: true }

function read(data: string): { replay?: Recording; error?: unknown } {
  try {
    return { replay: parseReplay(data) }
  } catch (error) {
    return { error }
  }
}

function Viewer({
  replay,
  data,
}: {
  readonly replay: Recording
  readonly data: string
}): ReactElement {
  const text = useText()
  const { labels } = text
  const { version, goal } = modeOf(replay)
  const scene = { ...useScene(version, {}), sound: false }
  const end = useMemo(() => createPlayback(replay).stateAt(replay.endMs), [replay])
  const mode = [text.versions[version].name, goal && text.goals[goal].name]
    .filter(Boolean)
    .join(' · ')
  const figures = [
    [labels.score, end.score.toLocaleString(labels.locale)],
    [labels.lines, end.lines.toLocaleString(labels.locale)],
    [labels.time, formatTime(replay.endMs, labels.locale)],
  ]
  return (
    <GameScreen
      title={text.screens.replay}
      intro={mode}
      summary={`${text.screens.replay} · ${mode}`}
      embedding={{ scene, component: 'ReplayViewer', props: PROPS, replay: data }}
      closesOnChange
      options={
        <>
          <dl className="figures">
            {figures.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div className="stack">
            <CopyButton label={text.replay.copyLink} content={() => location.href} isPrimary />
            <a
              className="button"
              href={`data:text/plain,${data}`}
              download={`${version}-replay.txt`}
            >
              <Icon name="download" />
              {text.replay.download}
            </a>
            <OpenReplay />
            <small>{text.replay.privacy}</small>
          </div>
        </>
      }
    >
      <div className="game">
        <ReplayViewer key={data} {...lookOf(scene)} {...PROPS} replay={replay} />
      </div>
    </GameScreen>
  )
}

export function Replay(): ReactElement {
  const text = useText()
  const { data = '' } = useRoute().params
  const { replay, error } = useMemo(() => read(data), [data])
  if (replay) return <Viewer replay={replay} data={data.trim()} />
  return (
    <Page title={text.screens.replay}>
      {data && <Notice cause={error}>{text.replay.broken}</Notice>}
      <div className="actions">
        <OpenReplay />
      </div>
    </Page>
  )
}
