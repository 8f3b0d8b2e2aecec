import type { Handling } from '@tetris/engine'
import { forwardRef } from 'react'
import { useTetris } from '../context/game.js'
import type { Settings } from '../context/settings.js'
import { useHandling } from '../context/use-handling.js'
import { announcement } from '../labels/speech.js'
import { Widget, type InputProps } from '../root/Widget.js'
import type { GameSource } from '../store/source.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import type { ThemeProps } from '../view/Themed.js'

interface MatchWidgetProps
  extends
    Omit<DivProps, 'autoFocus'>,
    ThemeProps,
    Pick<InputProps, 'pad' | 'touch' | 'onStatusChange'> {
  readonly settings: Settings
  readonly store: GameSource
  readonly handling: Partial<Handling> | undefined
}

/** The root of `<Online>` during a match, which takes the keys. */
export const MatchWidget: DivComponent<MatchWidgetProps> = /* @__PURE__ */ forwardRef(
  function MatchWidget({ store, handling, settings, ...props }: MatchWidgetProps, ref) {
    const status = useTetris(({ game }) => game.status, store)
    useHandling(store, handling)
    return (
      <Widget
        {...props}
        ref={ref}
        data-online="match"
        pauseOnBlur={false}
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- The player has just said they are ready.
        autoFocus
        settings={settings}
        seats={[{ store, keys: settings.keys }]}
        status={status}
        getStatus={() => store.getState().game.status}
        announce={(game) => announcement(game, settings.labels)}
      />
    )
  },
)
