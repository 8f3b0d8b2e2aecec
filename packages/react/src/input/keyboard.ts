import { hasInput, type Input } from '@tetris/engine'
import type { StrayTest } from './stray-input.js'
import { needsPlayer, type Controller, type Seat, type Stage } from './controller.js'
import { dialogAround } from './dialog.js'
import { enclosing, PRESSABLES, TAKES_KEYS, targetOf } from './elements.js'
import { controlsFor, isCommand, isContinuous, namesOf, type Command } from './keys.js'
import { askForLayout, learnKey } from './layout.js'

/** All that one key does. It may have a job in play and another between games. */
interface Jobs {
  readonly play: { readonly seat: Seat; readonly input: Input } | undefined
  readonly commands: readonly Command[]
}

/** The jobs of the key's most exact name that has any. */
function jobsOf(event: KeyboardEvent, seats: readonly Seat[]): Jobs | undefined {
  for (const name of namesOf(event)) {
    let play: Jobs['play']
    const commands: Command[] = []
    for (const seat of seats) {
      const { rules } = seat.store.getState().game
      for (const control of controlsFor(seat.keys, name)) {
        if (isCommand(control)) commands.push(control)
        else if (hasInput(rules, control)) play ??= { seat, input: control }
      }
    }
    if (play || commands.length > 0) return { play, commands }
  }
  return undefined
}

function isForThePage(event: KeyboardEvent, root: Element): boolean {
  if (event.defaultPrevented || event.key === 'Tab') return true
  if (event.ctrlKey || event.metaKey || event.altKey) return true
  if (event.key === 'Escape' && dialogAround(root)) return true
  return enclosing(targetOf(event), TAKES_KEYS, root) !== undefined
}

function pressesButton(event: KeyboardEvent, root: Element): boolean {
  const activates = event.key === 'Enter' || event.key === ' '
  return activates && enclosing(targetOf(event), PRESSABLES, root) !== undefined
}

/** A key with nothing to do is left to the page. */
function hasEffect(command: Command, stage: Stage): boolean {
  if (command === 'pause') return needsPlayer(stage) || stage === 'paused'
  return command !== 'start' || !needsPlayer(stage)
}

/** By place on the keyboard, since Shift can change `key` between a press and its release. */
function sourceOf(event: KeyboardEvent): string {
  return event.code || event.key
}

export function listenToKeyboard(controller: Controller, isStray: StrayTest): void {
  const { root, table, on, timeOf } = controller

  /** Returns whether the game took the key. */
  function take(event: KeyboardEvent, { play, commands }: Jobs): boolean {
    const { repeat } = event
    const stage = controller.stage()
    const isIgnored = play !== undefined && isStray(event)
    if (!isIgnored && pressesButton(event, root)) return false
    if (play) {
      const source = sourceOf(event)
      // A direction that went down before the game had focus is known only by its repeats.
      const isNew = !repeat || (isContinuous(play.input) && !controller.held.has(source))
      if (isNew) controller.press(source, play.seat, play.input, timeOf(event))
      if (needsPlayer(stage) || isIgnored || (repeat && stage !== 'ready')) return true
    }
    const command = commands.find((bound) => hasEffect(bound, stage))
    if (command && !repeat) controller.command(command, timeOf(event))
    return command !== undefined
  }

  /** Players press Space and the arrows out of habit, though the rules may have no use for them. */
  function wouldScrollPlay(event: KeyboardEvent): boolean {
    if (pressesButton(event, root)) return false
    return needsPlayer(controller.stage()) && /^( |Arrow)/.test(event.key)
  }

  askForLayout()
  on(root, 'keydown', (event) => {
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') controller.releaseAll()
    if (isForThePage(event, root)) return
    if (!event.shiftKey) learnKey(event.code, event.key)
    const jobs = jobsOf(event, table().seats)
    if (jobs ? take(event, jobs) : wouldScrollPlay(event)) event.preventDefault()
  })
  on(root, 'keyup', (event) => controller.release(sourceOf(event), timeOf(event)))
}
