// Serves every `data-tetris-control` button under the root, the host's too.
import { needsPlayer, type Controller } from './controller.js'
import { enclosing, focus, PRESSABLES, scopeOf, TAKES_KEYS, targetOf } from './elements.js'
import { isCommand, isDirection, type Control } from './keys.js'
import { vibrate } from './vibrate.js'

interface Button {
  readonly element: Element
  readonly control: Control
}

export function listenToButtons(controller: Controller): void {
  const { root, table, on, timeOf } = controller
  /** The button that each pointer holds down. */
  const held = new Map<number, Button>()

  function buttonAt(target: Element | null): Button | undefined {
    const element = enclosing(target, '[data-tetris-control]', root)
    return element && { element, control: element.getAttribute('data-tetris-control') as Control }
  }

  function lift(event: PointerEvent): void {
    held.get(event.pointerId)?.element.removeAttribute('data-pressed')
    held.delete(event.pointerId)
    controller.release(`pointer ${event.pointerId}`, timeOf(event))
  }

  function push(event: PointerEvent, { element, control }: Button): void {
    if (isCommand(control)) return
    lift(event)
    held.set(event.pointerId, { element, control })
    // `:active` follows only one finger, and stays where that came down.
    element.setAttribute('data-pressed', '')
    if (event.pointerType === 'touch') vibrate(controller)
    controller.press(`pointer ${event.pointerId}`, table().seats[0], control, timeOf(event))
  }

  on(root, 'pointerdown', (event) => {
    const button = buttonAt(targetOf(event))
    if (!button || isCommand(button.control) || event.button > 0) return
    event.preventDefault()
    focus(root)
    // A finger is captured anyway; a mouse must be, to hear of a release elsewhere.
    if (event.pointerType === 'mouse') root.setPointerCapture(event.pointerId)
    push(event, button)
  })

  // A thumb may slide from one direction to the other. Anywhere else, it keeps what it holds.
  on(root, 'pointermove', (event) => {
    const from = held.get(event.pointerId)?.control
    if (!isDirection(from)) return
    const to = buttonAt(scopeOf(root).elementFromPoint(event.clientX, event.clientY))
    if (to && isDirection(to.control) && to.control !== from) push(event, to)
  })
  on(root, 'pointerup', lift)
  on(root, 'pointercancel', lift)

  on(root, 'click', (event) => {
    const control = buttonAt(targetOf(event))?.control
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
  on(root, 'contextmenu', (event) => {
    if (buttonAt(targetOf(event))) event.preventDefault()
  })

  function needsClick(target: Element): boolean {
    const control = buttonAt(target)?.control
    if (control) return isCommand(control)
    // Of the rest, only our own elements are known to have no handler of the host's.
    const isOurs = target.matches('[class^=ttr-],[data-cell],.ttr-panel *')
    return !isOurs || enclosing(target, `${PRESSABLES},${TAKES_KEYS}`, root) !== undefined
  }

  // A page that was zoomed before play must be able to come back, so it keeps the pinch.
  const viewport = controller.view.visualViewport
  const isZoomed = (): boolean => (viewport?.scale ?? 1) > 1.01
  const allowPinch = (): void => root.style.setProperty('--_touch', isZoomed() ? 'pinch-zoom' : '')
  if (viewport) on(viewport, 'resize', allowPinch)
  allowPinch()

  // iOS zooms on a double tap and shows its magnifier on a long one, whatever `touch-action` says.
  // Cancelling the touch stops both, but also the click that would follow it.
  on(
    root,
    'touchstart',
    (event) => {
      const isPlayed = needsPlayer(controller.stage()) && !root.hasAttribute('data-watched')
      if (!isPlayed || needsClick(targetOf(event))) return
      if (event.cancelable && !isZoomed()) event.preventDefault()
      focus(root)
    },
    { passive: false },
  )
}
