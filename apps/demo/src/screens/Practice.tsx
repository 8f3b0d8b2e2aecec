import type { ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { GameScreen } from '../game/GameScreen.js'
import { useScene } from '../game/scene.js'
import { useStartedStore } from '../game/use-started-store.js'
import { CopyFumen } from '../practice/CopyFumen.js'
import { positionIn, practiceRules } from '../practice/position.js'
import { POSITION_FORM, PositionForm } from '../practice/PositionForm.js'
import { PRACTICE_PROPS, PracticeGame } from '../practice/PracticeGame.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

export function Practice(): ReactElement {
  const { screens, practice } = useText()
  const { params, visit } = useRoute()
  const { position, error } = positionIn(params)
  const scene = useScene('guideline', position, practiceRules(position))
  const store = useStartedStore(scene, visit)
  const props = { ...PRACTICE_PROPS, ...scene.input }
  return (
    <GameScreen
      title={screens.practice}
      intro={practice.intro}
      summary={practice.summary}
      embedding={{ scene, component: 'Tetris', props, isStarted: true }}
      formId={POSITION_FORM}
      stage="untimed"
      closesOnChange
      options={
        <>
          <PositionForm key={visit} position={position} />
          <CopyFumen store={store} />
        </>
      }
    >
      {error !== undefined && <Notice cause={error}>{practice.unreadable}</Notice>}
      <PracticeGame
        key={visit}
        scene={scene}
        store={store}
        caption={practice.caption}
        asksOnLeaving
      />
    </GameScreen>
  )
}
