import { SoundEffects } from '@tetris/react'
import { GameReview } from '@tetris/react/analysis'
import '@tetris/react/analysis.css'
import { Online as Rooms } from '@tetris/react/online'
import '@tetris/react/online.css'
import type { ReactElement } from 'react'
import { Steps } from '../controls/Steps.js'
import { GameScreen } from '../game/GameScreen.js'
import { giveWay } from '../game/giving-way.js'
import { lookOf, useScene } from '../game/scene.js'
import { hrefTo, replaceParams, useLeaveGuard, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

/** `npm start` sets it. A static build has none unless its builder names one. */
const SERVER = import.meta.env.VITE_TETRIS_SERVER as string | undefined

export function Online(): ReactElement {
  const { online } = useText()
  const { room } = useRoute().params
  const scene = useScene('league', {})
  const { preset: _, ...look } = lookOf(scene)
  useLeaveGuard(() => document.querySelector('[data-online=match] [data-own]') !== null)
  return (
    <GameScreen
      title={online.title}
      intro={online.intro}
      summary={online.title}
      options={<Steps steps={online.steps} />}
    >
      <div className="game">
        <Rooms
          quickPlay
          review={GameReview}
          // The next round starts by itself, so the site keeps away from the thumbs for a whole match.
          onStatusChange={(status) => giveWay(status ? 'playing' : 'over')}
          {...look}
          {...scene.input}
          server={SERVER}
          room={room}
          onRoomChange={(code) => replaceParams({ room: code ?? undefined })}
          link={(code) => new URL(hrefTo('online', { room: code }), location.href).href}
        >
          {scene.sound && <SoundEffects />}
        </Rooms>
      </div>
    </GameScreen>
  )
}
