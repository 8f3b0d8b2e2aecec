// Where keys, fingers and pads meet the game.
import type { GameStatus, Input } from '@tetris/engine'
import type { Labels } from '../labels/labels.js'
import type { GameSource } from '../store/source.js'
import type { Command, KeyMap } from './keys.js'
import type { PadMap } from './pad-map.js'

/** A person at the game. In a match, a seat's store passes life-cycle actions on to both. */
export interface Seat {
  readonly store: GameSource
  readonly keys: KeyMap
}

/** A player's choices for a touch screen. */
export interface TouchOptions {
  /**
   * `buttons` (the default) moves with the left thumb and turns with the right, `swapped` is the
   * other way round, and `gestures` hides the buttons and gives their room to the field.
   */
  readonly layout?: 'buttons' | 'swapped' | 'gestures'
  /** A short vibration at each press, where the device has one; true by default. */
  readonly vibrate?: boolean
}

/** The live settings of a mounted game. */
export interface Table {
  readonly seats: readonly [Seat, ...Seat[]]
  readonly pauseOnBlur: boolean
  readonly pad: Partial<PadMap> | undefined
  readonly touch: TouchOptions | undefined
  readonly getStatus: () => GameStatus
  readonly describe: () => void
  readonly labels: Partial<Labels>
}

/** A game's status, with the countdown told apart from the rest of `ready`. */
export type Stage = GameStatus | 'countdown'

/** Whether the player's hands should be on the controls. */
export function needsPlayer(stage: Stage): boolean {
  return stage === 'playing' || stage === 'countdown'
}

export interface Controller {
  readonly root: HTMLElement
  /** The root's own window, which through a portal is not the one that runs this code. */
  readonly view: Window
  readonly table: () => Table
  /** Aborted when the game unmounts. */
  readonly signal: AbortSignal
  /** Listens until the game unmounts. */
  readonly on: <Type extends keyof EventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: EventMap[Type]) => void,
    options?: AddEventListenerOptions,
  ) => void
  readonly stage: () => Stage
  /** Calls back at once when the stage changes, before React has drawn the new screen. */
  readonly onStage: (listener: (stage: Stage) => void) => void
  /** When an event happened, on the `performance.now()` scale of the game's clock. */
  readonly timeOf: (event: Event) => number
  /** `source` names the key, finger or button, so that its release finds what it pressed. */
  readonly press: (source: string, seat: Seat, input: Input, time?: number) => void
  /** What is down, by source, in the order of pressing. It is kept between games too. */
  readonly held: ReadonlyMap<string, Press>
  readonly release: (source: string, time?: number) => void
  readonly releaseAll: () => void
  readonly command: (command: Command, time?: number) => void
}

type EventMap = WindowEventMap & DocumentEventMap

export interface Press {
  readonly store: GameSource
  readonly input: Input
  /** When it went down, on the `performance.now()` scale. */
  readonly since: number
}

export function createController(
  root: HTMLElement,
  table: () => Table,
  signal: AbortSignal,
): Controller {
  const view = root.ownerDocument.defaultView ?? window
  const held = new Map<string, Press>()
  const firstStore = table().seats[0].store

  const stage = (): Stage =>
    firstStore.getState().countdown === undefined ? table().getStatus() : 'countdown'

  const isHeld = (store: GameSource, input: Input): boolean =>
    [...held.values()].some((other) => other.store === store && other.input === input)

  function release(source: string, time?: number): void {
    const pressed = held.get(source)
    held.delete(source)
    if (pressed && !isHeld(pressed.store, pressed.input)) {
      pressed.store.getState().dispatch({ type: 'release', input: pressed.input }, time)
    }
  }

  function onStage(listener: (stage: Stage) => void): void {
    let last = stage()
    const unsubscribe = firstStore.subscribe(() => {
      const before = last
      last = stage()
      if (last !== before) listener(last)
    })
    signal.addEventListener('abort', unsubscribe)
  }

  return {
    root,
    view,
    table,
    signal,
    stage,
    onStage,
    held,
    release,
    on(target, type, listener, options) {
      target.addEventListener(type, listener as EventListener, { ...options, signal })
    },
    timeOf({ timeStamp }) {
      // Each window counts from its own creation.
      return view === window ? timeStamp : timeStamp + performance.now() - view.performance.now()
    },
    press(source, { store }, input, time) {
      const { dispatch } = store.getState()
      release(source, time)
      // A second key for the same input is a new press.
      if (isHeld(store, input)) dispatch({ type: 'release', input }, time)
      held.set(source, { store, input, since: time ?? performance.now() })
      if (stage() === 'playing') dispatch({ type: 'press', input }, time)
    },
    releaseAll() {
      for (const source of held.keys()) release(source)
    },
    command(command, time) {
      if (command === 'describe') return table().describe()
      const type = command !== 'restart' && stage() === 'paused' ? 'resume' : command
      firstStore.getState().dispatch({ type }, time)
      // Its buttons may be off the screen, and a finger cannot scroll a game in play. A wheel can.
      const isByTouch = view.matchMedia?.('(pointer: coarse)').matches
      if (isByTouch && needsPlayer(stage())) root.scrollIntoView?.({ block: 'nearest' })
    },
  }
}
