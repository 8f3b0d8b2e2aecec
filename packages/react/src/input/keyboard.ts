import type { Controller } from './controller.js'
import { controlsOf, isBound, isCommand } from './keys.js'

/** A player's hands run on after the game ends; for this long those keys do nothing at all. */
const AFTERMATH_MS = 500

const TEXT_FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])'
const PRESSABLES = 'button,a[href],summary,[role=button]'

function isForThePage(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.key === 'Tab') return true
  if (event.ctrlKey || event.metaKey || event.altKey) return true
  const target = event.composedPath()[0] as Element
  const activates = event.key === 'Enter' || event.key === ' '
  return target.closest(activates ? `${TEXT_FIELDS},${PRESSABLES}` : TEXT_FIELDS) !== null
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
    if (isForThePage(event)) return
    const { seats, getStatus } = table()
    const status = getStatus()
    for (const seat of seats) {
      const { rules } = seat.store.getState().game
      const bound = controlsOf(rules).filter((control) => isBound(seat.keys[control], event))
      const input = bound.find((control) => !isCommand(control))
      const command = bound.filter(isCommand).find((c) => c !== 'start' || status !== 'playing')
      const isAftermath = status === 'over' && event.timeStamp - lastPlayedAt < AFTERMATH_MS
      if (input && !isCommand(input) && (status === 'playing' || isAftermath)) {
        if (status === 'playing') {
          lastPlayedAt = event.timeStamp
          if (!event.repeat) controller.press(sourceOf(event), seat, input, event.timeStamp)
        }
      } else if (command) {
        if (!event.repeat) controller.command(command, event.timeStamp)
      } else if (!(input && event.repeat && status !== 'ready')) {
        continue
      }
      return event.preventDefault()
    }
  })

  on(root, 'keyup', (event) => controller.release(sourceOf(event), event.timeStamp))
}
