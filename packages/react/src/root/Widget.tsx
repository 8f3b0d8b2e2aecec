import type { GameState, GameStatus } from '@tetris/engine'
import { forwardRef, useEffect, useId, useImperativeHandle, useRef, type ReactElement } from 'react'
import { attachInput } from '../input/attach.js'
import { checkInputOptions } from '../input/check-options.js'
import type { Table, TouchOptions } from '../input/controller.js'
import { focus, hasFocus } from '../input/elements.js'
import { boundControls } from '../input/keys.js'
import type { PadMap } from '../input/pad-map.js'
import { seenAs } from '../input/turns.js'
import { useKeyCap } from '../context/use-key-cap.js'
import { description } from '../labels/speech.js'
import { GameContext } from '../context/game.js'
import { useRules, useShown } from '../context/use-shown.js'
import { guarded } from '../store/guarded.js'
import { watchOf } from '../store/watch.js'
import type { DivComponent, DivProps } from '../view/Box.js'
import { SettingsContext, useSettings, type Settings } from '../context/settings.js'
import { Themed, type ThemeProps } from '../view/Themed.js'
import { useLatest } from '../context/use-latest.js'
import { warnIfEmpty } from './warn-if-empty.js'

/** How a playable widget takes its input. */
export interface InputProps {
  /** Takes the keyboard's focus when it mounts. Otherwise it waits for the player. */
  readonly autoFocus?: boolean
  /**
   * Pauses when focus leaves or the game goes out of sight, and takes the focus when code starts the game;
   * true by default. Keys are let go either way.
   */
  readonly pauseOnBlur?: boolean
  /** Gamepad buttons for any of the controls, by index; the others keep theirs. */
  readonly pad?: Partial<PadMap>
  /** Where the touch buttons lie, if anywhere, and whether they vibrate. */
  readonly touch?: TouchOptions
  /** Called with the first status and each new one, and with `null` as the game leaves the page. */
  readonly onStatusChange?: (status: GameStatus | 'countdown' | null) => void
}

interface WidgetProps
  extends Omit<DivProps, 'autoFocus'>, ThemeProps, InputProps, Pick<Table, 'seats' | 'getStatus'> {
  readonly status: GameStatus
  readonly settings: Settings
  /** What a screen reader should hear of the first seat's latest events; empty for nothing. */
  readonly announce: (game: GameState) => string
}

/** The keys in words, by which the widget is described to a screen reader. */
function KeyHelp({ id }: { readonly id: string }): ReactElement {
  const { labels, keys } = useSettings()
  const rules = useRules()
  const capOf = useKeyCap()
  const lines = boundControls(rules, keys).map(
    (control) => `${labels[seenAs(rules, control)]}: ${keys[control].map(capOf).join(', ')}`,
  )
  return (
    <div id={id} className="ttr-spoken" hidden>
      {lines.join('. ')}
    </div>
  )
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
    pad,
    touch,
    onStatusChange,
    theme = 'auto',
    children,
    ...props
  }: WidgetProps,
  forwarded,
) {
  if (process.env.NODE_ENV !== 'production') checkInputOptions({ pad, touch })
  const root = useRef<HTMLDivElement>(null)
  const liveRegion = useRef<HTMLDivElement>(null)
  const helpId = useId()
  const { labels } = settings
  const { store } = seats[0]
  const latest = useLatest({ seats, getStatus, pauseOnBlur, pad, touch, labels, announce })
  useImperativeHandle(forwarded, () => root.current!, [])

  useEffect(() => {
    const element = root.current!
    // A new text node is announced even if it repeats the last. A game without focus is silent.
    const say = (wordsFor: (game: GameState) => string): void => {
      const text = hasFocus(element) && wordsFor(store.getState().game)
      if (text) liveRegion.current?.replaceChildren(text)
    }
    const describe = (): void => say((game) => description(game, latest.current.labels))
    const detach = attachInput(element, () => ({ ...latest.current, describe }))
    const unsubscribe = watchOf(store).onNews(() => say(latest.current.announce))
    return () => {
      unsubscribe()
      detach()
    }
  }, [store, latest])

  const stage = useShown(({ countdown }) => (countdown ? 'countdown' : status), store)
  const report = useLatest(onStatusChange)
  useEffect(() => guarded(() => report.current?.(stage)), [stage, report])
  useEffect(() => () => guarded(() => report.current?.(null)), [report])

  if (process.env.NODE_ENV !== 'production') {
    // oxlint-disable-next-line react-hooks/rules-of-hooks -- the condition is a build's constant
    useEffect(() => warnIfEmpty(root.current!), [])
  }

  useEffect(() => {
    if (autoFocus) focus(root.current)
  }, [autoFocus])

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
      data-touch={touch?.layout ?? 'buttons'}
    >
      <SettingsContext.Provider value={settings}>
        <GameContext.Provider value={store}>
          {children}
          <KeyHelp id={helpId} />
        </GameContext.Provider>
      </SettingsContext.Provider>
      <div ref={liveRegion} className="ttr-spoken" role="status" aria-live="polite" />
    </Themed>
  )
})
