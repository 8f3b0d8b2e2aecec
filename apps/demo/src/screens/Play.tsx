import { readBestResults, type StorageProblem } from '@tetris/react'
import { useEffect, useState, type ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { GameScreen } from '../game/GameScreen.js'
import { useGameConfig } from '../game/config.js'
import { describeSetup, optionsOf, paramsOf, readSetup, rulesOf } from '../game/setup.js'
import type { Setup } from '../game/setup.js'
import { SetupChoices } from '../game/SetupChoices.js'
import { SoloGame } from '../game/SoloGame.js'
import { replayLink } from '../replays/replay-link.js'
import { formatOutcome } from '../results/measure.js'
import { bestOf, type Mode } from '../results/mode.js'
import { hrefTo, useRoute } from '../routing/route.js'
import { ContinueList } from '../saves/ContinueList.js'
import { savedGames, type SavedGame } from '../saves/saved-games.js'
import { StorageNotice } from '../storage/StorageNotice.js'
import { STORAGE_KEY } from '../storage/stored.js'
import { useText } from '../text/text.js'

function addressOf(setup: Setup, { halfTurns }: Mode): string {
  return hrefTo('play', { ...paramsOf(setup), halfTurns: halfTurns ? 'on' : undefined })
}

export function Play(): ReactElement {
  const text = useText()
  const setup = readSetup(useRoute().params)
  const config = useGameConfig(rulesOf(setup), optionsOf(setup))
  const mode = { ...setup, halfTurns: !!config.ruleChanges?.halfTurns }
  const address = addressOf(setup, mode)
  const [bests, setBests] = useState(() => readBestResults(STORAGE_KEY))
  const [saves, setSaves] = useState<SavedGame[]>([])
  const [problem, setProblem] = useState<StorageProblem>()
  const best = bestOf(mode, bests)

  // In an effect, since the game that was on screen is saved only as it leaves.
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect
    setSaves(savedGames().filter((saved) => addressOf(saved.setup, saved.mode) !== address))
  }, [address])

  return (
    <GameScreen
      title={text.versions[setup.version].name}
      intro={text.versions[setup.version].detail}
      summary={describeSetup(setup, text)}
      note={saves.length > 0 ? text.saves.count(saves.length) : undefined}
      embedding={{ config, component: 'Tetris', props: config.input }}
      options={
        <>
          <SetupChoices setup={setup} />
          {setup.seed === undefined ? (
            <p className="row">
              {text.results.yourBest}
              {best ? (
                <a
                  className="button"
                  href={replayLink('replay', best.replay)}
                  title={text.results.watch}
                >
                  <Icon name="play" />
                  {formatOutcome(mode, best.result, text.labels)}
                </a>
              ) : (
                <small>{text.results.noneYet}</small>
              )}
            </p>
          ) : (
            <p className="intro">{text.results.seeded(setup.seed)}</p>
          )}
          {problem && <StorageNotice problem={problem} onDiscard={() => setProblem(undefined)} />}
          {saves.length > 0 && <ContinueList games={saves} />}
        </>
      }
    >
      <SoloGame
        key={address}
        config={config}
        address={address}
        onBest={() => setBests(readBestResults(STORAGE_KEY))}
        onStorageProblem={setProblem}
      />
    </GameScreen>
  )
}
