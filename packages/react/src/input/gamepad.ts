// The Gamepad API has no button events, so a pad must be polled. That happens only while one is
// connected and the game has focus.
import type { Input } from '@tetris/engine'
import { hasFocus, type Controller } from './controller.js'

const STICK_THRESHOLD = 0.5

/** By index in the standard mapping: four face buttons, two bumpers, two triggers, the D-pad. */
const BUTTONS: Readonly<Record<number, Input | 'start'>> = {
  0: 'rotateCcw',
  1: 'rotateCw',
  2: 'brake',
  3: 'rotate180',
  4: 'hold',
  5: 'hold',
  9: 'start',
  12: 'hardDrop',
  13: 'softDrop',
  14: 'moveLeft',
  15: 'moveRight',
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard')
  } catch {
    // The API is absent, or a permissions policy forbids it.
    return []
  }
}

/** The left stick doubles for left, right and down, but never hard-drops by accident. */
function pressedButtons({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const pushed: Record<number, number> = { 13: y, 14: -x, 15: x }
  return buttons.flatMap(({ pressed }, index) =>
    pressed || (pushed[index] ?? 0) > STICK_THRESHOLD ? index : [],
  )
}

export function listenToGamepads(controller: Controller): void {
  const { root, table, on } = controller
  let frame = 0
  let down: string[] = []
  /** A pad keeps its seat when another is unplugged. */
  const arrivals: number[] = []

  function poll(): void {
    const pads = hasFocus(root) ? connectedPads() : []
    const before = down
    down = []
    pads.forEach((pad) => {
      if (!arrivals.includes(pad.index)) arrivals.push(pad.index)
      const { seats, getStatus } = table()
      const seat = seats[arrivals.indexOf(pad.index) % seats.length]!
      for (const button of pressedButtons(pad)) {
        const source = `${pad.index} pad ${button}`
        const control = BUTTONS[button]
        down.push(source)
        if (!control || before.includes(source)) continue
        if (control === 'start') {
          controller.command(getStatus() === 'playing' ? 'pause' : 'start')
        } else {
          const turnsOneWay = !seat.store.getState().game.rules.counterTurns
          controller.press(source, seat, turnsOneWay && button === 0 ? 'rotateCw' : control)
        }
      }
    })
    for (const source of before) if (!down.includes(source)) controller.release(source)
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0
  }

  function wake(): void {
    if (frame === 0) poll()
  }

  wake()
  on(root, 'focusin', wake)
  on(window, 'gamepadconnected', wake)
  controller.cleanups.push(() => cancelAnimationFrame(frame))
}
