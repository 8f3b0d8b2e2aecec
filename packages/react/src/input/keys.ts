import { hasInput, type Input, type Rules } from '@tetris/engine'
import type { Labels } from '../labels/labels.js'

/** What a key can do to the game as a whole. `describe` reads the position to a screen reader. */
export type Command = 'start' | 'pause' | 'restart' | 'describe'

/** Anything that can be bound to a key. */
export type Control = Input | Command

/**
 * The keys of each control. A key is a `KeyboardEvent.key` in any case (`'z'`, `'ArrowUp'`,
 * `'Shift'`), `'Space'`, or a `KeyboardEvent.code` to mean a place on the keyboard (`'KeyZ'`).
 * Tab, Control, Alt and Meta belong to the browser and cannot be bound.
 */
export type KeyMap = Readonly<Record<Control, readonly string[]>>

/** The keys that `<Tetris>` has unless told otherwise. */
export const defaultKeys: KeyMap = {
  moveLeft: ['ArrowLeft'],
  moveRight: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  rotateCw: ['ArrowUp', 'x'],
  rotateCcw: ['z'],
  rotate180: ['a'],
  hold: ['c', 'Shift'],
  brake: ['b'],
  start: ['Enter'],
  pause: ['p', 'Escape'],
  restart: [],
  describe: ['i'],
}

const CONTROLS = Object.keys(defaultKeys) as Control[]
const INPUTS = CONTROLS.slice(0, CONTROLS.indexOf('start')) as Input[]
const COMMANDS = CONTROLS.slice(INPUTS.length) as Command[]

export function isCommand(control: Control): control is Command {
  return COMMANDS.includes(control as Command)
}

/** The controls that do something under these rules. */
export function controlsOf(rules: Rules): Control[] {
  return CONTROLS.filter((control) => isCommand(control) || hasInput(rules, control))
}

function folded(key: string): string {
  return key === ' ' ? 'space' : key.toLowerCase()
}

/** `KeyC` and `c` are one key on most keyboards, and a legend prints them alike. */
function printed(key: string): string {
  return key.replace(/^(Key|Digit)/, '')
}

/** Takes keys out of a map. `start` acts between games, so it may share. */
export function unbind(base: KeyMap, others: Partial<KeyMap>): KeyMap {
  const taken = Object.values({ ...others, start: [] })
    .flat()
    .map(printed)
    .map(folded)
  const entries = CONTROLS.map((control) => [
    control,
    base[control].filter((key) => control === 'start' || !taken.includes(folded(printed(key)))),
  ])
  return Object.fromEntries(entries) as KeyMap
}

/** A key that is given a new job loses its old one. */
export function rebind(base: KeyMap, changes: Partial<KeyMap>): KeyMap {
  return { ...unbind(base, changes), ...changes }
}

/**
 * The name under which to bind a pressed key. It is what the key types, so that a legend is true
 * on AZERTY or Dvorak; where that is no Latin character, it is the key's letter on a US keyboard.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key === ' ') return 'Space'
  if (/^[!-~]$/.test(key)) return key.toLowerCase()
  if (/^(Key|Digit).$/.test(code)) return code.slice(-1).toLowerCase()
  return /^(.|Process|Dead|Unidentified)$/.test(key) && code ? code : key
}

/** Both names by which a pressed key may be bound. */
export function namesOf(event: KeyboardEvent): string[] {
  return [folded(keyName(event)), folded(event.code)]
}

function isBound(keys: readonly string[], names: readonly string[]): boolean {
  return keys.some((key) => names.includes(folded(key)))
}

export function inputFor(keys: KeyMap, names: readonly string[], rules: Rules): Input | undefined {
  return INPUTS.find((input) => isBound(keys[input], names) && hasInput(rules, input))
}

export function commandsFor(keys: KeyMap, names: readonly string[]): Command[] {
  return COMMANDS.filter((command) => isBound(keys[command], names))
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
  escape: 'Esc',
}

/** A key's name as a legend prints it. */
export function keyCap(key: string, labels: Pick<Labels, 'space'>): string {
  if (folded(key) === 'space') return labels.space
  const name = printed(key)
  return KEY_CAPS[folded(key)] ?? name.charAt(0).toUpperCase() + name.slice(1)
}
