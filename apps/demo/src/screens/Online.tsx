import { SoundEffects } from '@tetris/react'
import { GameReview } from '@tetris/react/analysis'
import '@tetris/react/analysis.css'
import { Online as Rooms } from '@tetris/react/online'
import '@tetris/react/online.css'
import type { ReactElement } from 'react'
import { Steps } from '../controls/Steps.js'
import { GameScreen } from '../game/GameScreen.js'
import { markPlaying } from '../game/mark-playing.js'
import { lookOf, useGameConfig } from '../game/config.js'
import { hrefTo, replaceParams, useLeaveGuard, useRoute } from '../routing/route.js'
import { useText } from '../text/text.js'

/** `npm start` sets it. A static build has none unless its builder names one. */
const SERVER = import.meta.env.VITE_TETRIS_SERVER as string | undefined

export function Online(): ReactElement {
  const { online } = useText()
  const { room } = useRoute().params
  const config = useGameConfig('league', {})
  const { preset: _, ...look } = lookOf(config)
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
          // The next round starts by itself, so the navigation stays hidden for the whole match.
          onStatusChange={(status) => markPlaying(status ? 'playing' : 'over')}
          {...look}
          {...config.input}
          server={SERVER}
          room={room}
          onRoomChange={(code) => replaceParams({ room: code ?? undefined })}
          link={(code) => new URL(hrefTo('online', { room: code }), location.href).href}
        >
          {config.sound && <SoundEffects />}
        </Rooms>
      </div>
    </GameScreen>
  )
}
