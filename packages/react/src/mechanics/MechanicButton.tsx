import { forwardRef, useContext, useEffect, useImperativeHandle, useRef } from 'react'
import type { ButtonHTMLAttributes, ForwardRefExoticComponent, RefAttributes } from 'react'
import { useGameSource } from '../context/game.js'
import { useKeyCap } from '../context/use-key-cap.js'
import { useLatest } from '../context/use-latest.js'
import { enclosing, focus, TAKES_KEYS, targetOf } from '../input/elements.js'
import { isBound, namesOf } from '../input/keys.js'
import type { GameSource } from '../store/source.js'
import type { TetrisStore } from '../store/store.js'
import { SharedKeyboardContext } from './shared-keyboard.js'

/** The props of `<MechanicButton>`. `disabled` turns its keys off too. */
export interface MechanicButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** One of the `inputs` of a mechanic of the game. */
  readonly input: string
  /** Keys that do the same while the game has the focus. They give up any other job in play. */
  readonly keys?: readonly string[]
  /** Each player's keys, in place of `keys`, where two people share a keyboard in `<Versus>`. */
  readonly seatKeys?: readonly [readonly string[], readonly string[]]
}

/** A misspelt input would do nothing, without a word. A match's seats do not list their mechanics. */
function warnIfUnknown(store: GameSource, input: string): void {
  const known = (store as Partial<TetrisStore>).getMechanics?.().flatMap(({ inputs }) => inputs)
  if (!known || known.includes(input)) return
  console.warn(
    `<MechanicButton> has the input "${input}", but the game's mechanics have ${known.join(', ') || 'none'}.`,
  )
}

/**
 * Gives the player an input of a mechanic, by key, click or touch. It shows its children, and its
 * first key where there is a keyboard.
 *
 * @example
 * <MechanicButton input="slow" keys={['s']}>Slow down</MechanicButton>
 */
export const MechanicButton: ForwardRefExoticComponent<
  MechanicButtonProps & RefAttributes<HTMLButtonElement>
> = /* @__PURE__ */ forwardRef(function MechanicButton(
  { input, keys: soloKeys, seatKeys, className, style, children, ...props }: MechanicButtonProps,
  forwarded,
) {
  const store = useGameSource('<MechanicButton>')
  const seat = useContext(SharedKeyboardContext)
  const keys = (seat === undefined ? soloKeys : seatKeys?.[seat]) ?? []
  const keyCap = useKeyCap()
  const ref = useRef<HTMLButtonElement>(null)
  const latest = useLatest({ input, keys })
  useImperativeHandle(forwarded, () => ref.current!, [])

  useEffect(() => {
    const button = ref.current!
    const root = enclosing(button, '[data-tetris]') as HTMLElement | undefined
    const listening = new AbortController()
    const { signal } = listening

    function trigger(event: Event): void {
      const { game, dispatch } = store.getState()
      if (game.status !== 'playing') return
      event.preventDefault()
      if (button.disabled || (event as KeyboardEvent).repeat) return
      if (process.env.NODE_ENV !== 'production') warnIfUnknown(store, latest.current.input)
      dispatch({ type: 'trigger', name: latest.current.input })
      focus(root ?? null)
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return
      if (enclosing(targetOf(event), TAKES_KEYS, root)) return
      if (namesOf(event).some((name) => isBound(latest.current.keys, name))) trigger(event)
    }

    // Before the game's own listener, which passes over a key that has been taken.
    root?.addEventListener('keydown', onKeyDown, { signal, capture: true })
    // A second finger makes no click, so the press itself acts.
    button.addEventListener('pointerdown', (event) => event.button > 0 || trigger(event), {
      signal,
    })
    // A keyboard or a screen reader clicks without a pointer.
    button.addEventListener('click', (event) => event.detail > 0 || trigger(event), { signal })
    return () => listening.abort()
  }, [store, latest])

  return (
    <button
      type="button"
      {...props}
      ref={ref}
      className={className ? `ttr-button ${className}` : 'ttr-button'}
      style={props.disabled ? { opacity: 0.55, cursor: 'default', ...style } : style}
      data-tetris-input={input}
    >
      {children}
      {keys[0] && <kbd aria-hidden>{keyCap(keys[0])}</kbd>}
    </button>
  )
})
