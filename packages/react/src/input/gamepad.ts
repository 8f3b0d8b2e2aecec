// The Gamepad API has no button events, so a pad must be polled. That happens only while one is
// connected and the game has focus.
import { english } from '../labels/topics/gamepad.js'
import { connectedPads } from './await-gamepad.js'
import { needsPlayer, type Controller, type Seat } from './controller.js'
import { holdsFocus } from './elements.js'
import { isContinuous } from './keys.js'
import { D_PAD, padWith, pressedButtons } from './pad-map.js'
import type { PadControl, PadMap } from './pad-map.js'

const STICK_THRESHOLD = 0.5
/** A button that comes back down sooner than this has bounced: up to three frames at 60 Hz. */
const BOUNCE_MS = 58

/** A button or a direction of the stick that is down. */
interface Push {
  readonly source: string
  readonly control: PadControl
  /** It does nothing, even if the reason passes while it is still down. */
  readonly isAccident?: boolean
}

function buttonPushes(pad: Gamepad, map: PadMap): Push[] {
  const pressed = pressedButtons(pad)
  const isSideways = pressed.includes(D_PAD.left) || pressed.includes(D_PAD.right)
  return (Object.keys(map) as PadControl[]).flatMap((control) =>
    map[control]
      .filter((button) => pressed.includes(button))
      .map((button) => ({
        source: `pad ${pad.index} button ${button}`,
        control,
        // A thumb that rocks sideways on a D-pad often brushes up.
        isAccident: control === 'hardDrop' && button === D_PAD.up && isSideways,
      })),
  )
}

/** The left stick doubles for left, right and down, but never hard-drops. */
function stickPushes({ index, axes: [x = 0, y = 0] }: Gamepad): Push[] {
  const tilts = { moveLeft: -x, moveRight: x, softDrop: y }
  return (['moveLeft', 'moveRight', 'softDrop'] as const)
    .filter((control) => tilts[control] > STICK_THRESHOLD)
    .map((control) => ({ source: `pad ${index} stick ${control}`, control }))
}

export function listenToGamepads(controller: Controller): void {
  const { root, view, table, on } = controller
  let frame = 0
  let down: string[] = []
  const releasedAt = new Map<string, number>()
  /** A pad keeps its seat when another is unplugged. */
  const arrivals: number[] = []

  /** An unknown device may be a pedal or a headset, and so sits down only by pressing a button. */
  function seatOf(pad: Gamepad): Seat | undefined {
    if (!arrivals.includes(pad.index)) {
      if (pad.mapping !== 'standard' && pressedButtons(pad).length === 0) return undefined
      arrivals.push(pad.index)
    }
    const { seats } = table()
    return seats[arrivals.indexOf(pad.index) % seats.length]
  }

  function act({ source, control, isAccident }: Push, seat: Seat): void {
    const hasBounced = performance.now() - (releasedAt.get(source) ?? -Infinity) < BOUNCE_MS
    if (isAccident || (hasBounced && !isContinuous(control))) return
    if (control === 'restart') return controller.command(control)
    if (control === 'start') {
      return controller.command(needsPlayer(controller.stage()) ? 'pause' : 'start')
    }
    const turnsOneWay = !seat.store.getState().game.rules.counterTurns
    controller.press(source, seat, control === 'rotateCcw' && turnsOneWay ? 'rotateCw' : control)
  }

  function poll(): void {
    const pads = holdsFocus(root) ? connectedPads(view) : []
    const before = down
    down = []
    for (const pad of pads) {
      const seat = seatOf(pad)
      if (!seat) continue
      for (const push of [...stickPushes(pad), ...buttonPushes(pad, padWith(table().pad))]) {
        down.push(push.source)
        if (!before.includes(push.source)) act(push, seat)
      }
    }
    for (const source of before.filter((other) => !down.includes(other))) {
      releasedAt.set(source, performance.now())
      controller.release(source)
    }
    frame = pads.length > 0 ? view.requestAnimationFrame(poll) : 0
  }

  function wake(): void {
    if (frame === 0) poll()
  }

  const notice = root.ownerDocument.createElement('div')

  function warn(): void {
    notice.className = 'ttr-notice'
    notice.setAttribute('role', 'alert')
    notice.textContent = table().labels.unknownPad ?? english.unknownPad
    root.append(notice)
  }

  function notePads(): void {
    const isUnknown = connectedPads(view).some((pad) => pad.mapping !== 'standard')
    if (isUnknown) warn()
    else notice.remove()
    wake()
  }

  notePads()
  on(root, 'focusin', wake)
  on(view, 'gamepadconnected', notePads)
  on(view, 'gamepaddisconnected', notePads)
  controller.signal.addEventListener('abort', () => {
    view.cancelAnimationFrame(frame)
    notice.remove()
  })
}
