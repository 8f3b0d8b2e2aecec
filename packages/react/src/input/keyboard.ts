import type { GameStatus } from '@tetris/engine'
import type { Controller } from './controller.js'
import { commandsFor, inputFor, namesOf, type Command } from './keys.js'

/** A player's hands run on after the game ends; for this long those keys do nothing at all. */
const AFTERMATH_MS = 500

export const FORM_FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])'
const PRESSABLES = 'button,a[href],summary,[role=button]'

function isForThePage(event: KeyboardEvent, root: Element): boolean {
  if (event.defaultPrevented || event.key === 'Tab') return true
  if (event.ctrlKey || event.metaKey || event.altKey) return true
  const target = event.composedPath()[0] as Element
  const activates = event.key === 'Enter' || event.key === ' '
  return target !== root && target.matches(activates ? `${FORM_FIELDS},${PRESSABLES}` : FORM_FIELDS)
}

/** A key with nothing to do is left to the page, so that Escape can close a dialog. */
function hasEffect(command: Command, status: GameStatus): boolean {
  if (command === 'pause') return status === 'playing' || status === 'paused'
  return command !== 'start' || status !== 'playing'
}

/** By place on the keyboard, since Shift can change `key` between a press and its release. */
function sourceOf(event: KeyboardEvent): string {
  return event.code || event.key
}

export function listenToKeyboard(controller: Controller): void {
  const { root, table, on } = controller
  let lastPlayedAt = -Infinity

  on(root, 'keydown', (event) => {
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') controller.releaseAll()
    if (isForThePage(event, root)) return
    const { repeat, timeStamp } = event
    const { seats, getStatus } = table()
    const status = getStatus()
    const names = namesOf(event)
    for (const seat of seats) {
      const input = inputFor(seat.keys, names, seat.store.getState().game.rules)
      if (!input) continue
      if (status === 'playing') {
        lastPlayedAt = timeStamp
        if (!repeat) controller.press(sourceOf(event), seat, input, timeStamp)
        return event.preventDefault()
      }
      const isAftermath = status === 'over' && timeStamp - lastPlayedAt < AFTERMATH_MS
      if (isAftermath || (repeat && status !== 'ready')) return event.preventDefault()
    }
    const command = seats
      .flatMap((seat) => commandsFor(seat.keys, names))
      .find((bound) => hasEffect(bound, status))
    if (!command) return
    event.preventDefault()
    if (!repeat) controller.command(command, timeStamp)
  })

  on(root, 'keyup', (event) => controller.release(sourceOf(event), event.timeStamp))
}
