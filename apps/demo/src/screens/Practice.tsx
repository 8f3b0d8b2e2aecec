import { SoundEffects } from '@tetris/react'
import { AnalysisBoard, type Position } from '@tetris/react/analysis'
import '@tetris/react/analysis.css'
import { useState, type ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { GameScreen } from '../game/GameScreen.js'
import { useGameConfig } from '../game/config.js'
import { coachProps } from '../practice/coach.js'
import { EXAMPLES, paramsOf, positionIn } from '../practice/position.js'
import { hrefTo, recordParams, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

const EXAMPLE_NAMES = ['spin', 'four', 'perfect', 'empty'] as const

export function Practice(): ReactElement {
  const { screens, practice } = useText()
  const { params, navigationId } = useRoute()
  const { position: opened, error } = positionIn(params)
  const [latest, setLatest] = useState<{ navigationId: number; position: Position }>()
  const changed = latest?.navigationId === navigationId ? latest.position : undefined
  const config = useGameConfig('guideline', {})
  const props = coachProps(config)
  // A link to a position is there to be played.
  const defaultMode = params.board === undefined && params.queue === undefined ? 'edit' : 'play'

  function keep(position: Position): void {
    setLatest({ navigationId, position })
    recordParams(paramsOf(position))
  }

  return (
    <GameScreen
      title={screens.practice}
      intro={practice.intro}
      summary={screens.practice}
      embedding={{
        config,
        component: 'AnalysisBoard',
        props: { defaultPosition: changed ?? opened, defaultMode, ...config.input },
        stylesheets: ['analysis'],
      }}
      closesOnChange
      options={
        <fieldset>
          <legend className="legend">{practice.examples}</legend>
          <div className="chips">
            {/* Links, so that Back returns to the position that was on the board. */}
            {EXAMPLE_NAMES.map((name) => (
              <a key={name} className="choice" href={hrefTo('practice', paramsOf(EXAMPLES[name]))}>
                {practice[name]}
              </a>
            ))}
          </div>
        </fieldset>
      }
    >
      <div className="coach">
        {error !== undefined && !changed && <Notice cause={error}>{practice.unreadable}</Notice>}
        <AnalysisBoard
          key={navigationId}
          {...props}
          defaultPosition={opened}
          defaultMode={defaultMode}
          onPositionChange={keep}
        >
          {config.sound && <SoundEffects />}
        </AnalysisBoard>
      </div>
    </GameScreen>
  )
}
