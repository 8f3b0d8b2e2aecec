import { SoundEffects, Versus as Match, type VersusProps } from '@tetris/react'
import { useState, type ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { GameScreen } from '../game/GameScreen.js'
import { giveWay } from '../game/giving-way.js'
import { allOptions, lookOf, useScene, type Scene } from '../game/scene.js'
import { optionsOf, readSetup, rulesOf } from '../game/setup.js'
import { SetupLists } from '../game/SetupLists.js'
import { PRESETS } from '../game/versions.js'
import { replayButtons } from '../replays/replay-link.js'
import { changeParams, useLeaveGuard, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'
import { OpponentChoice } from '../versus/OpponentChoice.js'
import { nameOf, opponentNamed } from '../versus/opponents.js'

const LENGTHS = ['1', '2', '3', '5', '7']

function GuardedMatch({ scene, ...props }: VersusProps & { readonly scene: Scene }): ReactElement {
  const [isUndecided, setIsUndecided] = useState(false)
  useLeaveGuard(() => isUndecided)
  return (
    <Match
      onStatusChange={giveWay}
      {...lookOf(scene)}
      {...allOptions(scene)}
      {...props}
      onEvent={({ type }) => {
        if (type === 'start') setIsUndecided(true)
      }}
      onMatchOver={() => setIsUndecided(false)}
    >
      {scene.sound && <SoundEffects />}
    </Match>
  )
}

export function Versus(): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const setup = readSetup(params, 'league')
  const scene = useScene(rulesOf(setup), optionsOf(setup))
  const opponent = opponentNamed(params.opponent)
  const bot = opponent === 'human' ? undefined : opponent
  const length = LENGTHS.find((known) => known === params.firstTo) ?? '2'
  const { keys, ...input } = scene.input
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
      summary={`${nameOf(opponent, text)} · ${text.versions[setup.version].name}`}
      note={firstTo}
      embedding={{ scene, component: 'Versus', props }}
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
          scene={scene}
          {...props}
          {...replayButtons(scene.rules, bot)}
        />
      </div>
    </GameScreen>
  )
}
