import { Bot, DefaultLayout, Tetris } from '@tetris/react'
import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { GameScreen } from '../game/GameScreen.js'
import { gameKey, lookOf, useScene, type Scene } from '../game/scene.js'
import { describeSetup, optionsOf, readSetup } from '../game/setup.js'
import { SetupChoices } from '../game/SetupChoices.js'
import { useStartedStore } from '../game/use-started-store.js'
import { changeParams, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const PACES = ['1', '3', '8', '20']
const PROPS = { pauseOnBlur: false }

interface BotGameProps {
  readonly scene: Scene
  readonly piecesPerSecond: number
}

function BotGame({ scene, piecesPerSecond }: BotGameProps): ReactElement {
  return (
    <div className="game">
      <Tetris {...lookOf(scene)} {...PROPS} store={useStartedStore(scene)}>
        <DefaultLayout />
        <Bot piecesPerSecond={piecesPerSecond} />
      </Tetris>
    </div>
  )
}

export function Watch(): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const setup = readSetup(params)
  // It plays unasked, and so in silence.
  const scene = { ...useScene(setup.version, optionsOf(setup)), sound: false }
  const pace = PACES.find((known) => known === params.pace) ?? '3'
  const bot = { piecesPerSecond: Number(pace) }
  return (
    <GameScreen
      title={text.watch.title}
      intro={text.watch.intro}
      summary={`${text.labels.bot} · ${describeSetup(setup, text)}`}
      embedding={{ scene, component: 'Tetris', props: PROPS, isStarted: true, bot }}
      options={
        <>
          <Choice
            legend={text.watch.pace}
            values={PACES}
            value={pace}
            onChange={(chosen) => changeParams({ pace: chosen })}
            columns={4}
          >
            {(value) => value}
          </Choice>
          <SetupChoices setup={setup} />
        </>
      }
    >
      <BotGame key={gameKey(scene)} scene={scene} {...bot} />
    </GameScreen>
  )
}
