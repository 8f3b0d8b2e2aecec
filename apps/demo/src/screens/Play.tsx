import { readBestResults, type StorageProblem } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { GameScreen } from '../game/GameScreen.js'
import { gameKey, useScene } from '../game/scene.js'
import { describeSetup, optionsOf, readSetup } from '../game/setup.js'
import { SetupChoices } from '../game/SetupChoices.js'
import { SoloGame } from '../game/SoloGame.js'
import { headline, modeOf, STORAGE_KEY } from '../replays/best-results.js'
import { replayHref } from '../replays/replay-link.js'
import { StorageNotice } from '../replays/StorageNotice.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

export function Play(): ReactElement {
  const text = useText()
  const setup = readSetup(useRoute().params)
  const scene = useScene(setup.version, optionsOf(setup))
  const [results, setResults] = useState(() => readBestResults(STORAGE_KEY))
  const [problem, setProblem] = useState<StorageProblem>()
  const best = results.find(({ replay }) => {
    const { version, goal, halfTurns } = modeOf(replay)
    const hasSameRules = version === setup.version && halfTurns === !!scene.ruleChanges?.halfTurns
    return hasSameRules && goal === setup.goal
  })

  return (
    <GameScreen
      title={text.versions[setup.version].name}
      intro={text.versions[setup.version].detail}
      summary={describeSetup(setup, text)}
      embedding={{ scene, component: 'Tetris', props: { keys: scene.keys } }}
      options={
        <>
          <SetupChoices setup={setup} />
          {setup.seed === undefined ? (
            <p className="row">
              {text.results.yourBest}
              {best ? (
                <a className="button" href={replayHref(best.replay)} title={text.results.watch}>
                  <Icon name="play" />
                  {headline(best, text)}
                </a>
              ) : (
                <small>{text.results.noneYet}</small>
              )}
            </p>
          ) : (
            <p className="intro">{text.results.seeded(setup.seed)}</p>
          )}
          {problem && <StorageNotice problem={problem} onDiscard={() => setProblem(undefined)} />}
        </>
      }
    >
      <SoloGame
        key={gameKey(scene)}
        scene={scene}
        onBest={() => setResults(readBestResults(STORAGE_KEY))}
        onStorageProblem={setProblem}
      />
    </GameScreen>
  )
}
