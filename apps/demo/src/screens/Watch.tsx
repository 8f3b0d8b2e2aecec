import { Bot, Playfield, Tetris, useTetris } from '@tetris/react'
import type { ReactElement } from 'react'
import { Choice } from '../controls/Choice.js'
import { Icon } from '../controls/Icon.js'
import { GameScreen } from '../game/GameScreen.js'
import { lookOf, useGameConfig, type GameConfig } from '../game/config.js'
import { describeSetup, optionsOf, readSetup, rulesOf } from '../game/setup.js'
import { SetupLists } from '../game/SetupLists.js'
import { useStartedStore } from '../game/use-started-store.js'
import { changeParams, useRoute } from '../routing/route.js'
import { replayButtons } from '../replays/replay-link.js'
import { useText } from '../text/text.js'

const PACES = ['1', '3', '8', '20']

/** The pieces are the bot's, so no key moves them. Space pauses, as it does a film. */
const PROPS = {
  pauseOnBlur: false,
  keys: {
    moveLeft: [],
    moveRight: [],
    softDrop: [],
    hardDrop: [],
    rotateCw: [],
    rotateCcw: [],
    rotate180: [],
    hold: [],
    brake: [],
    pause: ['Space', 'p', 'Escape'],
  },
}

interface BotGameProps {
  readonly config: GameConfig
  readonly piecesPerSecond: number
}

function BotGame({ config, piecesPerSecond }: BotGameProps): ReactElement {
  const { labels } = useText()
  const store = useStartedStore(config)
  const { dispatch } = store.getState()
  const status = useTetris(({ game }) => game.status, store)
  const isPaused = status === 'paused'
  return (
    <>
      <div className="game">
        <Tetris
          {...lookOf(config)}
          {...PROPS}
          store={store}
          onReview={replayButtons(config.rules).onReview}
        >
          <Playfield />
          <Bot piecesPerSecond={piecesPerSecond} />
        </Tetris>
      </div>
      <div className="toolbar" data-tetris-for="">
        <button
          className="button"
          disabled={status === 'over'}
          onClick={() => dispatch({ type: isPaused ? 'resume' : 'pause' })}
        >
          <Icon name={isPaused ? 'play' : 'pause'} />
          {isPaused ? labels.resume : labels.pause}
        </button>
        <button className="button" onClick={() => dispatch({ type: 'restart' })}>
          <Icon name="restart" />
          {labels.restart}
        </button>
      </div>
    </>
  )
}

export function Watch(): ReactElement {
  const text = useText()
  const { params } = useRoute()
  const setup = readSetup(params)
  // It plays unasked, and so in silence.
  const config = { ...useGameConfig(rulesOf(setup), optionsOf(setup)), sound: false }
  const pace = PACES.find((known) => known === params.pace) ?? '3'
  const bot = { piecesPerSecond: Number(pace) }
  return (
    <GameScreen
      title={text.watch.title}
      intro={text.watch.intro}
      summary={`${text.labels.bot} · ${describeSetup(setup, text)}`}
      embedding={{
        config,
        component: 'Tetris',
        props: PROPS,
        isStarted: true,
        parts: { Playfield: {}, Bot: bot },
      }}
      options={
        <>
          <Choice
            legend={text.watch.pace}
            values={PACES}
            value={pace}
            onChange={(chosen) => changeParams({ pace: chosen })}
            look="segments"
          />
          <SetupLists setup={setup} />
        </>
      }
    >
      <BotGame key={JSON.stringify(setup)} config={config} {...bot} />
    </GameScreen>
  )
}
