import type { Replay } from '@tetris/engine'
import { forwardRef, useMemo, type ReactNode } from 'react'
import type { DivComponent, DivProps } from '../view/Box.js'
import { Playfield } from '../parts/Layout.js'
import { useResolvedSettings, type PresentationProps } from '../root/presentation.js'
import { SettingsContext } from '../context/settings.js'
import { Themed } from '../view/Themed.js'
import { GameContext } from '../context/game.js'
import { Transport } from './Transport.js'
import { createViewer } from './viewer-store.js'

/** The props of `<ReplayViewer>`. Of a `preset` it takes the look; a replay has its own rules. */
export interface ReplayViewerProps extends PresentationProps, DivProps {
  /** From `store.getReplay()` or `parseReplay`. Another object starts from its beginning. */
  readonly replay: Replay
  /** Plays at once, rather than waiting for the button. */
  readonly autoPlay?: boolean
  /** Parts such as `<SoundEffects>`, which see the replayed game. */
  readonly children?: ReactNode
}

/** Shows a recorded game, with play, pause, speed and a scrubber. */
export const ReplayViewer: DivComponent<ReplayViewerProps> = /* @__PURE__ */ forwardRef(
  function ReplayViewer(
    {
      replay,
      autoPlay = false,
      preset,
      theme = preset?.theme ?? 'auto',
      scoreboard = preset?.scoreboard,
      labels,
      children,
      ...props
    }: ReplayViewerProps,
    ref,
  ) {
    const viewer = useMemo(() => createViewer(replay), [replay])
    const settings = useResolvedSettings({ labels, scoreboard }, [])
    return (
      <Themed
        role="group"
        aria-label={settings.labels.replay}
        lang={settings.labels.locale}
        {...props}
        ref={ref}
        classes="ttr-root"
        theme={theme}
      >
        <SettingsContext.Provider value={settings}>
          <GameContext.Provider value={viewer.store}>
            <Playfield screen={null} />
            <Transport viewer={viewer} autoPlay={autoPlay} />
            {children}
          </GameContext.Provider>
        </SettingsContext.Provider>
      </Themed>
    )
  },
)
