// On the field: drag to move or lower, tap to turn, flick down to drop and up to hold.
import { gameStats, type Move } from '@tetris/engine'
import type { TetrisStoreState } from '../store/source.js'
import type { Controller } from './controller.js'
import { enclosing, targetOf } from './elements.js'
import { vibrate } from './vibrate.js'

const TAP_SLOP_PX = 10
const TAP_MS = 300
/** A flick covers this many cells within `FLICK_MS` of the finger's lifting. */
const FLICK_CELLS = 2.5
const FLICK_MS = 120

/** In a match, touch plays the first seat. */
const OWN_BOARD = '.ttr-board:not([data-player]:not([data-player="0"]) *)'

interface Gesture {
  /** A cell's width on the screen, after any transform. */
  readonly cellPx: number
  /** Pieces locked when it began: a gesture never carries over to the next piece. */
  readonly pieces: number
  readonly trail: [PointerEvent, ...PointerEvent[]]
  /** The point from which the next whole cell of dragging is measured. */
  x: number
  y: number
  isTap: boolean
}

/** Follows the finger, and gives a move for each whole cell that it has covered. */
function drag(gesture: Gesture, event: PointerEvent): Move[] {
  gesture.trail.push(event)
  const { cellPx } = gesture
  const dx = event.clientX - gesture.x
  const dy = event.clientY - gesture.y
  if (Math.hypot(dx, dy) > TAP_SLOP_PX) gesture.isTap = false
  const isSideways = Math.abs(dx) > Math.abs(dy)
  const cells = Math.trunc((isSideways ? dx : dy) / cellPx)
  if (gesture.isTap || cells === 0) return []
  // Each step forgives the drift along the other axis, so that a flick does not also shift.
  if (isSideways) {
    gesture.x += cells * cellPx
    gesture.y = event.clientY
    return Array<Move>(Math.abs(cells)).fill(cells < 0 ? 'moveLeft' : 'moveRight')
  }
  gesture.x = event.clientX
  gesture.y += cells * cellPx
  return Array<Move>(Math.max(0, cells)).fill('softDrop')
}

/** The flick or tap that ends as the finger lifts, if it was either. */
function finish({ trail, isTap, cellPx }: Gesture, event: PointerEvent): Move | undefined {
  const from = trail.find((past) => event.timeStamp - past.timeStamp < FLICK_MS) ?? event
  const dx = event.clientX - from.clientX
  const dy = event.clientY - from.clientY
  if (Math.abs(dy) > Math.max(FLICK_CELLS * cellPx, Math.abs(dx))) {
    return dy > 0 ? 'hardDrop' : 'hold'
  }
  return isTap && event.timeStamp - trail[0].timeStamp < TAP_MS ? 'rotateCw' : undefined
}

export function listenToGestures(controller: Controller): void {
  const { root, table, on, timeOf } = controller
  /** One for each finger, so that a thumb can tap while the other drags. */
  const gestures = new Map<number, Gesture>()
  const state = (): TetrisStoreState => table().seats[0].store.getState()

  function act(type: Move, gesture: Gesture, event: PointerEvent): void {
    const { game, dispatch } = state()
    if (gameStats(game).pieces === gesture.pieces) dispatch({ type }, timeOf(event))
  }

  on(root, 'pointerdown', (event) => {
    if (event.pointerType === 'mouse' || controller.stage() !== 'playing') return
    const cell = enclosing(targetOf(event), OWN_BOARD, root)?.querySelector('[data-cell]')
    if (!cell) return
    gestures.set(event.pointerId, {
      cellPx: Math.max(1, cell.getBoundingClientRect().width),
      pieces: gameStats(state().game).pieces,
      trail: [event],
      x: event.clientX,
      y: event.clientY,
      isTap: true,
    })
  })

  on(root, 'pointermove', (event) => {
    const gesture = gestures.get(event.pointerId)
    if (!gesture) return
    for (const move of drag(gesture, event)) act(move, gesture, event)
  })

  on(root, 'pointerup', (event) => {
    const gesture = gestures.get(event.pointerId)
    gestures.delete(event.pointerId)
    const move = gesture && finish(gesture, event)
    if (!move) return
    vibrate(controller)
    act(move, gesture, event)
  })
  on(root, 'pointercancel', (event) => gestures.delete(event.pointerId))
}
