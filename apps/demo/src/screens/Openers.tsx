import { SoundEffects } from '@tetris/react'
import { OpenerTrainer } from '@tetris/react/analysis'
import '@tetris/react/analysis.css'
import type { ReactElement } from 'react'
import { Steps } from '../controls/Steps.js'
import { GameScreen } from '../game/GameScreen.js'
import { useGameConfig } from '../game/config.js'
import { coachProps } from '../practice/coach.js'
import { replaceParams, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

export function Openers(): ReactElement {
  const { screens, openers } = useText()
  const defaultOpener = useRoute().params.opener
  const config = useGameConfig('guideline', {})
  const props = coachProps(config)
  return (
    <GameScreen
      title={screens.openers}
      intro={openers.intro}
      summary={screens.openers}
      embedding={{
        config,
        component: 'OpenerTrainer',
        props: { defaultOpener, ...config.input },
        stylesheets: ['analysis'],
      }}
      options={<Steps steps={openers.tips} />}
    >
      <div className="coach">
        <OpenerTrainer
          {...props}
          defaultOpener={defaultOpener}
          onOpenerChange={({ name }) => replaceParams({ opener: name })}
        >
          {config.sound && <SoundEffects />}
        </OpenerTrainer>
      </div>
    </GameScreen>
  )
}
