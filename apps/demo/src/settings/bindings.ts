import { defaultKeys, type Control, type KeyMap } from '@tetris/react'
import { PRESETS, type Version } from '../game/versions.js'
import { CONTROLS, type Controls } from './format.js'

type Chosen = NonNullable<Controls['keys']>

/** The `keys` prop: R restarts and Enter starts in every version, unless the visitor says not. */
export function keyChanges(version: Version, chosen?: Chosen): Partial<KeyMap> {
  const { start } = PRESETS[version].keys
  return { restart: ['r'], ...(start && { start: [...start, 'Enter'] }), ...chosen }
}

/** `start` acts between games, and so may share its key. */
function canClash(a: Control, b: Control): boolean {
  return a !== b && a !== 'start' && b !== 'start'
}

/** As `<Tetris>` does it: a key that is given a new job loses its old one. */
function layOver(base: KeyMap, changes: Partial<KeyMap>): KeyMap {
  const isTaken = (key: string, from: Control): boolean =>
    CONTROLS.some((other) => canClash(from, other) && changes[other]?.includes(key))
  const entries = CONTROLS.map((control) => [
    control,
    changes[control] ?? base[control].filter((key) => !isTaken(key, control)),
  ])
  return Object.fromEntries(entries) as KeyMap
}

export function keysInForce(version: Version, chosen?: Chosen): KeyMap {
  return [PRESETS[version].keys, keyChanges(version, chosen)].reduce<KeyMap>(layOver, defaultKeys)
}

export interface Binding {
  readonly control: Control
  /** Which of the control's keys to replace; one past the last adds a key. */
  readonly index: number
  /** Undefined removes the key. */
  readonly key: string | undefined
}

/** The visitor's keys after a change, and the control that lost the key, if one did. */
export function bind(
  version: Version,
  chosen: Chosen | undefined,
  { control, index, key }: Binding,
): { keys: Chosen; loser: Control | undefined } {
  const before = keysInForce(version, chosen)
  const own = before[control].toSpliced(index, 1, ...(key ? [key] : []))
  const keys = { ...chosen, [control]: [...new Set(own)] }
  const loser = CONTROLS.find(
    (other) => key && canClash(control, other) && before[other].includes(key),
  )
  if (loser) keys[loser] = before[loser].filter((other) => other !== key)
  return { keys, loser }
}
