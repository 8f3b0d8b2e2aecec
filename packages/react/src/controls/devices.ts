// What differs between binding a key and binding a pad's button.
import { defaultKeys, isBindable, isCommand, isSameKey, keyName, rebind } from '../input/keys.js'
import type { Control, KeyMap } from '../input/keys.js'
import { layoutStore, learnKey } from '../input/layout.js'
import { connectedPads } from '../input/await-gamepad.js'
import { padWith, pressedButtons } from '../input/pad-map.js'
import type { BindingKind } from './bindings.js'

/** What waits for the player to press something. */
export interface Listener<Binding> {
  readonly view: Window
  /** Aborted when the wait is over. */
  readonly signal: AbortSignal
  readonly onPress: (binding: Binding) => void
  readonly onReserved: (key: string) => void
}

export interface Device<Binding> extends BindingKind<Binding> {
  readonly listen: (listener: Listener<Binding>) => void
  /** Whether Escape is an answer for this control. Otherwise it cancels the wait. */
  readonly takesEscape?: (control: Control) => boolean
}

function listenForKey({ view, signal, onPress, onReserved }: Listener<string>): void {
  function onKeyDown(event: KeyboardEvent): void {
    // Tab cancels the wait by moving on.
    if (event.key === 'Tab') return
    const name = keyName(event)
    if (!isBindable(name)) return onReserved(name)
    if (event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    event.stopPropagation()
    if (event.repeat || name === 'Unidentified') return
    if (!event.shiftKey) learnKey(event.code, event.key)
    onPress(name)
  }
  view.addEventListener('keydown', onKeyDown, { capture: true, signal })
}

export function keyboard(presetKeys: Partial<KeyMap> = {}): Device<string> {
  const base = rebind(defaultKeys, presetKeys)
  return {
    resolve: (changes) => rebind(base, changes),
    isSame: (a, b) => isSameKey(a, b, layoutStore.getState()),
    sharingControl: 'start',
    listen: listenForKey,
    takesEscape: isCommand,
  }
}

function listenForButton({ view, signal, onPress }: Listener<number>): void {
  const pressedNow = (): number[] => connectedPads(view).flatMap(pressedButtons)
  // A button that is already down, or stuck, is no answer.
  let before = pressedNow()
  let frame = view.requestAnimationFrame(function poll() {
    const pressed = pressedNow()
    const button = pressed.find((index) => !before.includes(index))
    before = pressed
    if (button === undefined) frame = view.requestAnimationFrame(poll)
    else onPress(button)
  })
  signal.addEventListener('abort', () => view.cancelAnimationFrame(frame))
}

export const gamepad: Device<number> = {
  resolve: padWith,
  isSame: (a, b) => a === b,
  listen: listenForButton,
}
