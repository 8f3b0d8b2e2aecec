import { checkChoice, checkKeys, refuse } from '../base/checks.js'
import type { TetrisErrorCode } from '../base/error.js'
import { withoutDefaults, type Defaults } from '../base/later-fields.js'
import { HANDLING_LIMIT } from '../base/limits.js'

/** How held keys feel: the player's choice, apart from the rules. Numbers go up to 10,000. */
export interface Handling {
  /** How long a direction is held before it repeats (DAS). */
  readonly repeatDelayMs: number
  /** The time between repeats (ARR); 0 slides to the wall at once. */
  readonly repeatIntervalMs: number
  /** Times gravity, 1 or more. Rules with a soft-drop speed of their own ignore it. */
  readonly softDropFactor: number | 'instant'
  /** How long a pressed hard drop is ignored after a piece locked by itself. */
  readonly hardDropGuardMs: number
  /** How long a direction that is charged against a wall waits after a spawn or a turn (DCD). */
  readonly cutDelayMs?: number
  /** With both directions down, releasing the newer resumes the older with the charge it had. */
  readonly keepCharge?: boolean
  /** A turn key that is down as a piece enters turns it (IRS). */
  readonly initialTurn?: boolean
  /** The hold key, if it is down as a piece enters, holds it (IHS). */
  readonly initialHold?: boolean
  /** A held soft drop acts before a held direction, so that a slide falls into a well on its way. */
  readonly softDropFirst?: boolean
}

export const LATER_HANDLING: Defaults<Handling> = {
  cutDelayMs: 0,
  keepCharge: false,
  initialTurn: false,
  initialHold: false,
  softDropFirst: false,
}

export const DEFAULT_HANDLING: Handling = {
  repeatDelayMs: 167,
  repeatIntervalMs: 33,
  softDropFactor: 20,
  hardDropGuardMs: 120,
}

function checkSetting(code: TetrisErrorCode, key: keyof Handling, value: unknown): unknown {
  const field = `handling.${key}`
  if (typeof (LATER_HANDLING as Handling)[key] === 'boolean') {
    return checkChoice(code, field, value, [true, false])
  }
  const isFactor = key === 'softDropFactor'
  const min = isFactor ? 1 : 0
  // Adding 0 makes -0 into 0, because JSON cannot hold it.
  if (typeof value === 'number' && value >= min && value <= HANDLING_LIMIT) return value + 0
  if (isFactor && value === 'instant') return value
  const accepts = `a number from ${min} to ${HANDLING_LIMIT}${isFactor ? ' or "instant"' : ''}`
  return refuse(code, field, accepts, value)
}

/** A checked copy of the settings that are given. */
export function checkHandling(code: TetrisErrorCode, value: unknown): Partial<Handling> {
  checkKeys(code, 'handling', value, Object.keys({ ...DEFAULT_HANDLING, ...LATER_HANDLING }))
  const given = Object.entries(value as object).filter(([, setting]) => setting !== undefined)
  return Object.fromEntries(
    given.map(([key, setting]) => [key, checkSetting(code, key as keyof Handling, setting)]),
  )
}

/** A checked copy, without later settings that are off, unless they overrule the rules' default. */
export function checkChoices(
  code: TetrisErrorCode,
  rulesDefaults: Partial<Handling>,
  value: unknown,
): Partial<Handling> {
  const idle = Object.entries(LATER_HANDLING).filter(([key]) => !(key in rulesDefaults))
  return withoutDefaults(checkHandling(code, value), Object.fromEntries(idle))
}

/** The player's choices over the rules' defaults over the engine's. */
export function resolveHandling(
  code: TetrisErrorCode,
  rulesDefaults: Partial<Handling>,
  choices: unknown,
): Handling {
  return {
    ...DEFAULT_HANDLING,
    ...checkHandling(code, rulesDefaults),
    ...checkChoices(code, rulesDefaults, choices),
  }
}

export function isSameHandling(a: Handling, b: Handling): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Handling)[]).every((key) => a[key] === b[key])
}
