import type { ReactElement } from 'react'
import { Notice } from '../controls/Notice.js'
import { GameScreen } from '../game/GameScreen.js'
import { useScene } from '../game/scene.js'
import { positionIn, practiceRules } from '../practice/position.js'
import { PositionForm } from '../practice/PositionForm.js'
import { PRACTICE_PROPS, PracticeGame } from '../practice/PracticeGame.js'
import { useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

export function Practice(): ReactElement {
  const { screens, practice } = useText()
  const { params, visit } = useRoute()
  const { position, error } = positionIn(params)
  const scene = useScene('guideline', position, practiceRules(position))
  const props = { ...PRACTICE_PROPS, keys: scene.keys }
  return (
    <GameScreen
      title={screens.practice}
      intro={practice.intro}
      summary={practice.summary}
      embedding={{ scene, component: 'Tetris', props, isStarted: true }}
      options={<PositionForm key={visit} position={position} />}
      closesOnChange
    >
      {error !== undefined && <Notice cause={error}>{practice.unreadable}</Notice>}
      <PracticeGame key={visit} scene={scene} />
    </GameScreen>
  )
}
