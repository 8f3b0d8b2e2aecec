import { gameStats, type Move } from '@tetris/engine'
import { focus, type Controller } from './controller.js'
import { isCommand, type Control } from './keys.js'
import type { TetrisStoreState } from '../store/store.js'

const TAP_SLOP_PX = 10
const TAP_MS = 300
/** A flick covers this many cells within `FLICK_MS` of the finger's lifting. */
const FLICK_CELLS = 2.5
const FLICK_MS = 120

interface Gesture {
  readonly pointerId: number
  readonly cellPx: number
  /** Pieces locked when it began: a gesture never carries over to the next piece. */
  readonly pieces: number
  readonly trail: PointerEvent[]
  /** The point from which the next whole cell of dragging is measured. */
  x: number
  y: number
  isTap: boolean
}

function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Element).closest(selector)
}

function controlAt(event: Event): Control | undefined {
  return closest(event, '[data-tetris-control]')?.dataset.tetrisControl as Control | undefined
}

/** Serves every `data-tetris-control` button under the root, the host's too. */
export function listenToButtons(controller: Controller): void {
  const { root, table, on } = controller
  on(root, 'pointerdown', (event) => {
    const control = controlAt(event)
    if (!control || isCommand(control) || event.button > 0) return
    event.preventDefault()
    focus(root)
    // A finger is captured anyway; a mouse must be, to hear of a release elsewhere.
    if (event.pointerType === 'mouse') root.setPointerCapture(event.pointerId)
    controller.press(`${event.pointerId} finger`, table().seats[0], control, event.timeStamp)
  })
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(root, type, (event) => controller.release(`${event.pointerId} finger`, event.timeStamp))
  }
  on(root, 'contextmenu', (event) => controlAt(event) && event.preventDefault())
  on(root, 'click', (event) => {
    const control = controlAt(event)
    if (!control) return
    if (isCommand(control)) {
      focus(root)
      controller.command(control)
    } else if (event.detail === 0) {
      // A keyboard or a screen reader clicks without a pointer.
      controller.press('click', table().seats[0], control)
      controller.release('click')
    }
  })
}

/** On the field: drag to move or lower, tap to turn, flick down to drop and up to hold. */
export function listenToGestures({ root, table, on }: Controller): void {
  let gesture: Gesture | undefined
  const state = (): TetrisStoreState => table().seats[0].store.getState()

  function act(type: Move, event: PointerEvent): void {
    const { game, dispatch } = state()
    if (gameStats(game).pieces === gesture?.pieces) dispatch({ type }, event.timeStamp)
  }

  on(root, 'pointerdown', (event) => {
    const cell = closest(event, '.ttr-board:not([data-player="1"] *)')?.querySelector('[data-cell]')
    if (!cell || event.pointerType === 'mouse' || table().getStatus() !== 'playing') return
    gesture = {
      pointerId: event.pointerId,
      cellPx: Math.max(TAP_SLOP_PX, cell.clientWidth),
      pieces: gameStats(state().game).pieces,
      trail: [event],
      x: event.clientX,
      y: event.clientY,
      isTap: true,
    }
  })

  on(root, 'pointermove', (event) => {
    if (gesture?.pointerId !== event.pointerId) return
    gesture.trail.push(event)
    const dx = event.clientX - gesture.x
    const dy = event.clientY - gesture.y
    if (Math.hypot(dx, dy) > TAP_SLOP_PX) gesture.isTap = false
    // Each step forgives the drift along the other axis, so that a flick does not also shift.
    const sideways = Math.abs(dx) > Math.abs(dy)
    const cells = Math.trunc((sideways ? dx : dy) / gesture.cellPx)
    if (cells === 0) return
    gesture.x = sideways ? gesture.x + cells * gesture.cellPx : event.clientX
    gesture.y = sideways ? event.clientY : gesture.y + cells * gesture.cellPx
    for (let step = sideways ? Math.abs(cells) : cells; step > 0; step--) {
      act(sideways ? (cells < 0 ? 'moveLeft' : 'moveRight') : 'softDrop', event)
    }
  })

  on(root, 'pointerup', (event) => {
    if (gesture?.pointerId !== event.pointerId) return
    const { trail, isTap, cellPx } = gesture
    const from = trail.find((past) => event.timeStamp - past.timeStamp < FLICK_MS) ?? event
    const dy = event.clientY - from.clientY
    if (Math.abs(dy) > Math.max(FLICK_CELLS * cellPx, Math.abs(event.clientX - from.clientX))) {
      act(dy > 0 ? 'hardDrop' : 'hold', event)
    } else if (isTap && event.timeStamp - trail[0]!.timeStamp < TAP_MS) {
      act('rotateCw', event)
    }
    gesture = undefined
  })
}
