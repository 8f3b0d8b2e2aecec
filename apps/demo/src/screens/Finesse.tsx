import { DefaultLayout, FinesseTrainer, SoundEffects, Tetris } from '@tetris/react'
import '@tetris/react/training.css'
import type { ReactElement } from 'react'
import { Steps } from '../controls/Steps.js'
import { Switch } from '../controls/Switch.js'
import { GameScreen } from '../game/GameScreen.js'
import { GOALS } from '../game/goals.js'
import { markPlaying } from '../game/mark-playing.js'
import { allOptions, lookOf, useGameConfig } from '../game/config.js'
import { replayButtons } from '../replays/replay-link.js'
import { changeParams, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const SCOREBOARD = ['keysPerPiece', 'piecesPerSecond'] as const

export function Finesse(): ReactElement {
  const { finesse } = useText()
  const redo = useRoute().params.redo !== 'off'
  const config = useGameConfig('guideline', { goal: GOALS.sprint })
  const props = { scoreboard: SCOREBOARD, ...config.input }
  return (
    <GameScreen
      title={finesse.title}
      intro={finesse.intro}
      summary={finesse.title}
      note={redo ? finesse.redo : undefined}
      embedding={{
        config,
        component: 'Tetris',
        props,
        parts: { DefaultLayout: {}, FinesseTrainer: { redo } },
        stylesheets: ['training'],
      }}
      options={
        <>
          <Switch
            label={finesse.redo}
            detail={finesse.redoHelp}
            isOn={redo}
            onChange={(isOn) => changeParams({ redo: isOn ? undefined : 'off' })}
          />
          <Steps steps={finesse.tips} />
        </>
      }
    >
      <div className="game">
        <Tetris
          onStatusChange={markPlaying}
          {...lookOf(config)}
          {...allOptions(config)}
          {...props}
          {...replayButtons(config.rules)}
        >
          <DefaultLayout />
          <FinesseTrainer redo={redo} />
          {config.sound && <SoundEffects />}
        </Tetris>
      </div>
    </GameScreen>
  )
}
