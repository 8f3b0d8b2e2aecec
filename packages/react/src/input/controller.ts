// Where keys, fingers and pads meet the game.
import type { GameStatus, Input } from '@tetris/engine'
import type { GameSource } from '../store/store.js'
import type { Command, KeyMap } from './keys.js'

/** A person at the game. In a match, a seat's store passes life-cycle actions on to both. */
export interface Seat {
  readonly store: GameSource
  readonly keys: KeyMap
}

/** The live settings of a mounted game. */
export interface Table {
  readonly seats: readonly [Seat, ...Seat[]]
  readonly pauseOnBlur: boolean
  readonly getStatus: () => GameStatus
  readonly describe: () => void
}

export interface Controller {
  readonly root: HTMLElement
  readonly table: () => Table
  /** Listens until the game unmounts. */
  readonly on: <Type extends keyof EventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: EventMap[Type]) => void,
  ) => void
  /** `source` names the key, finger or button, so that its release finds what it pressed. */
  readonly press: (source: string, seat: Seat, input: Input, timeStamp?: number) => void
  readonly release: (source: string, timeStamp?: number) => void
  readonly releaseAll: () => void
  readonly command: (command: Command, timeStamp?: number) => void
  /** Runs when the game unmounts. */
  readonly cleanups: (() => void)[]
}

type EventMap = WindowEventMap & DocumentEventMap

export function hasFocus(root: HTMLElement): boolean {
  return root.contains((root.getRootNode() as Document | ShadowRoot).activeElement)
}

export function focus(root: HTMLElement | null): void {
  root?.focus({ preventScroll: true })
}

export function createController(root: HTMLElement, table: () => Table): Controller {
  const held = new Map<string, { store: GameSource; input: Input }>()
  const cleanups: (() => void)[] = []

  const isHeld = (store: GameSource, input: Input): boolean =>
    [...held.values()].some((other) => other.store === store && other.input === input)

  function release(source: string, timeStamp?: number): void {
    const pressed = held.get(source)
    held.delete(source)
    if (pressed && !isHeld(pressed.store, pressed.input)) {
      pressed.store.getState().dispatch({ type: 'release', input: pressed.input }, timeStamp)
    }
  }

  return {
    root,
    table,
    cleanups,
    release,
    on(target, type, listener) {
      target.addEventListener(type, listener as EventListener)
      cleanups.push(() => target.removeEventListener(type, listener as EventListener))
    },
    press(source, { store }, input, timeStamp) {
      const { dispatch } = store.getState()
      release(source, timeStamp)
      // A second key for the same input is a new press.
      if (isHeld(store, input)) dispatch({ type: 'release', input }, timeStamp)
      held.set(source, { store, input })
      dispatch({ type: 'press', input }, timeStamp)
    },
    releaseAll() {
      for (const source of held.keys()) release(source)
    },
    command(command, timeStamp) {
      const { seats, getStatus, describe } = table()
      if (command === 'describe') return describe()
      const type = command !== 'restart' && getStatus() === 'paused' ? 'resume' : command
      seats[0].store.getState().dispatch({ type }, timeStamp)
    },
  }
}
