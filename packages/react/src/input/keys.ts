import { hasInput, type Input, type Rules } from '@tetris/engine'
import type { Labels } from '../labels/labels.js'

/** What a key can do to the game as a whole. `describe` reads the position to a screen reader. */
export type Command = 'start' | 'pause' | 'restart' | 'describe'

/** Anything that can be bound to a key. */
export type Control = Input | Command

/**
 * The keys of each control. A key is a `KeyboardEvent.key` in any case (`'z'`, `'ArrowUp'`,
 * `'Shift'`), `'Space'`, or a `KeyboardEvent.code` to mean a place on the keyboard (`'KeyZ'`).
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

export function isCommand(control: Control): control is Command {
  return CONTROLS.indexOf(control) >= CONTROLS.indexOf('start')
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

/** A key that is given a new job loses its old one. `start` acts between games, so it may share. */
export function rebind(base: KeyMap, changes: Partial<KeyMap>): KeyMap {
  const taken: string[] = []
  for (const [control, keys] of Object.entries(changes)) {
    if (!CONTROLS.includes(control as Control)) {
      throw new TypeError(`keys.${control} is unknown; use ${CONTROLS.join(', ')}`)
    }
    if (!Array.isArray(keys) || keys.some((key) => typeof key !== 'string')) {
      throw new TypeError(`keys.${control} must be a list of key names`)
    }
    if (control !== 'start') taken.push(...keys.map(printed).map(folded))
  }
  const entries = CONTROLS.map((control) => [
    control,
    changes[control] ??
      base[control].filter((key) => control === 'start' || !taken.includes(folded(printed(key)))),
  ])
  return Object.fromEntries(entries) as KeyMap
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

export function isBound(keys: readonly string[], event: KeyboardEvent): boolean {
  const names = [folded(keyName(event)), folded(event.code)]
  return keys.some((key) => names.includes(folded(key)))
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
