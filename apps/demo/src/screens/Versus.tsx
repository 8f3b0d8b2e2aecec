import { SoundEffects, Versus as Match, type Opponent, type VersusProps } from '@tetris/react'
import { useRef, type ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { GameScreen } from '../game/GameScreen.js'
import { gameKey, gameOptions, lookOf, useScene } from '../game/scene.js'
import { describeSetup, optionsOf, readSetup } from '../game/setup.js'
import { SetupChoices } from '../game/SetupChoices.js'
import { PRESETS } from '../game/versions.js'
import { changeParams, useLeaveGuard, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const OPPONENTS: readonly Opponent[] = ['easy', 'medium', 'hard', 'human']

export function Versus(): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const setup = readSetup(params)
  const scene = useScene(setup.version, optionsOf(setup))
  const opponent = OPPONENTS.find((name) => name === params.opponent) ?? 'easy'
  // Two people share the keyboard, so one person's keys do not apply.
  const props: VersusProps = { opponent, keys: opponent === 'human' ? undefined : [scene.keys] }
  const match = useRef<HTMLDivElement>(null)

  useLeaveGuard(() => {
    const status = match.current?.dataset.status
    return status === 'playing' || status === 'paused' ? 'lost' : null
  })

  return (
    <GameScreen
      title={text.screens.versus}
      intro={PRESETS[setup.version].rules.attack ? text.versus.battle : text.versus.race}
      summary={`${text.versus.opponents[opponent]} · ${describeSetup(setup, text)}`}
      embedding={{ scene, component: 'Versus', props }}
      options={
        <>
          <Choice
            legend={text.versus.opponent}
            values={OPPONENTS}
            value={opponent}
            onChange={(chosen) => changeParams({ opponent: chosen })}
            columns={2}
          >
            {(name) => text.versus.opponents[name]}
          </Choice>
          <SetupChoices setup={setup} />
        </>
      }
    >
      <div className="game">
        <Match
          key={gameKey(scene) + opponent}
          ref={match}
          {...lookOf(scene)}
          {...gameOptions(scene)}
          {...props}
        >
          {scene.sound && <SoundEffects />}
        </Match>
      </div>
    </GameScreen>
  )
}
