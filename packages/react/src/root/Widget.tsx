import type { GameState, GameStatus } from '@tetris/engine'
import { forwardRef, useEffect, useId, useImperativeHandle, useRef } from 'react'
import { attachInput } from '../input/attach.js'
import { focus, hasFocus, type Table } from '../input/controller.js'
import { controlsOf, keyCap } from '../input/keys.js'
import { description } from '../labels/speech.js'
import { GameContext } from '../context/game.js'
import { onEvents } from '../store/store.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { SettingsContext, type Settings } from '../context/settings.js'
import { Themed, type ThemeProps } from '../view/Themed.js'
import { useLatest } from '../context/use-latest.js'

/** How a playable widget treats focus. */
export interface FocusProps {
  /** Takes the keyboard's focus when it mounts. Otherwise it waits for the player. */
  readonly autoFocus?: boolean
  /** Pauses when focus leaves or the tab is hidden; true by default. Keys are let go either way. */
  readonly pauseOnBlur?: boolean
}

interface WidgetProps
  extends Omit<DivProps, 'autoFocus'>, ThemeProps, FocusProps, Pick<Table, 'seats' | 'getStatus'> {
  readonly status: GameStatus
  readonly settings: Settings
  /** What a screen reader should hear of the first seat's latest events; empty for nothing. */
  readonly announce: (game: GameState) => string
}

/** The focusable root of a game or a match: it takes the input and speaks to screen readers. */
export const Widget: DivComponent<WidgetProps> = /* @__PURE__ */ forwardRef(function Widget(
  {
    seats,
    status,
    getStatus,
    settings,
    announce,
    autoFocus,
    pauseOnBlur = true,
    theme = 'auto',
    children,
    ...props
  }: WidgetProps,
  forwarded,
) {
  const root = useRef<HTMLDivElement>(null)
  const liveRegion = useRef<HTMLDivElement>(null)
  const helpId = useId()
  const { labels, keys } = settings
  const { store } = seats[0]
  const latest = useLatest({ seats, getStatus, pauseOnBlur, labels, announce })
  useImperativeHandle(forwarded, () => root.current!, [])

  useEffect(() => {
    const element = root.current!
    // A new text node is announced even if it repeats the last. A game without focus is silent.
    const say = (text: string): void => {
      if (text && hasFocus(element)) liveRegion.current?.replaceChildren(text)
    }
    const describe = (): void => say(description(store.getState().game, latest.current.labels))
    const detach = attachInput(element, () => ({ ...latest.current, describe }))
    const unsubscribe = onEvents(store, (_, game) => say(latest.current.announce(game)))
    return () => {
      unsubscribe()
      detach()
    }
  }, [store, latest])

  useEffect(() => {
    if (autoFocus) focus(root.current)
  }, [autoFocus])

  const help = controlsOf(store.getState().game.rules)
    .filter((control) => keys[control].length > 0)
    .map(
      (control) =>
        `${labels[control]}: ${keys[control].map((key) => keyCap(key, labels)).join(', ')}`,
    )
  return (
    <Themed
      role="application"
      aria-label={labels.title}
      aria-describedby={helpId}
      lang={labels.locale}
      tabIndex={0}
      {...props}
      ref={root}
      classes="ttr-root"
      theme={theme}
      data-tetris=""
      data-status={status}
    >
      <SettingsContext.Provider value={settings}>
        <GameContext.Provider value={store}>{children}</GameContext.Provider>
      </SettingsContext.Provider>
      <div id={helpId} className="ttr-spoken" hidden>
        {help.join('. ')}
      </div>
      <div ref={liveRegion} className="ttr-spoken" role="status" aria-live="polite" />
    </Themed>
  )
})
