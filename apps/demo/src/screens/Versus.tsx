import { SoundEffects, Versus as Match, type VersusProps } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { GameScreen } from '../game/GameScreen.js'
import { markPlaying } from '../game/mark-playing.js'
import { allOptions, lookOf, useGameConfig, type GameConfig } from '../game/config.js'
import { optionsOf, readSetup, rulesOf } from '../game/setup.js'
import { SetupLists } from '../game/SetupLists.js'
import { PRESETS } from '../game/versions.js'
import { replayButtons } from '../replays/replay-link.js'
import { changeParams, useLeaveGuard, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'
import { OpponentChoice } from '../versus/OpponentChoice.js'
import { opponentName, opponentNamed } from '../versus/opponents.js'

const LENGTHS = ['1', '2', '3', '5', '7']

function GuardedMatch({
  config,
  ...props
}: VersusProps & { readonly config: GameConfig }): ReactElement {
  const [isUndecided, setIsUndecided] = useState(false)
  useLeaveGuard(() => isUndecided)
  return (
    <Match
      onStatusChange={markPlaying}
      {...lookOf(config)}
      {...allOptions(config)}
      {...props}
      onEvent={({ type }) => {
        if (type === 'start') setIsUndecided(true)
      }}
      onMatchOver={() => setIsUndecided(false)}
    >
      {config.sound && <SoundEffects />}
    </Match>
  )
}

export function Versus(): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const setup = readSetup(params, 'league')
  const config = useGameConfig(rulesOf(setup), optionsOf(setup))
  const opponent = opponentNamed(params.opponent)
  const bot = opponent === 'human' ? undefined : opponent
  const length = LENGTHS.find((known) => known === params.firstTo) ?? '2'
  const { keys, ...input } = config.input
  const props: VersusProps = {
    ...input,
    opponent,
    firstTo: Number(length),
    countdown: 3,
    // Two people share the keyboard, so one person's keys do not apply.
    keys: keys && opponent !== 'human' ? [keys] : undefined,
  }
  const firstTo = text.versus.firstTo(Number(length))

  return (
    <GameScreen
      title={text.screens.versus}
      intro={PRESETS[setup.version].rules.attack ? text.versus.battle : text.versus.race}
      summary={`${opponentName(opponent, text)} · ${text.versions[setup.version].name}`}
      note={firstTo}
      embedding={{ config, component: 'Versus', props }}
      options={
        <>
          <OpponentChoice opponent={opponent} />
          <Choice
            legend={text.versus.length}
            values={LENGTHS}
            value={length}
            onChange={(chosen) => changeParams({ firstTo: chosen })}
            look="segments"
          />
          <SetupLists setup={setup} />
        </>
      }
    >
      <div className="game">
        <GuardedMatch
          // Only a choice on this screen ends the match, never a setting changed in another tab.
          key={JSON.stringify([setup, opponent, length])}
          config={config}
          {...props}
          {...replayButtons(config.rules, bot)}
        />
      </div>
    </GameScreen>
  )
}
