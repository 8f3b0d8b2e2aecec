import type { Given } from '../base/defaults.js'
import { withCode, type TetrisErrorCode } from '../base/error.js'
import { demand, fields, flag, number, optional, type Check } from '../base/field-checks.js'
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
  readonly cutDelayMs: number
  /** With both directions down, releasing the newer resumes the older with the charge it had. */
  readonly keepCharge: boolean
  /** A turn key that is down as a piece enters turns it (IRS). */
  readonly initialTurn: boolean
  /** The hold key, if it is down as a piece enters, holds it (IHS). */
  readonly initialHold: boolean
  /** A held soft drop acts before a held direction, so that a slide falls into a well on its way. */
  readonly softDropFirst: boolean
}

/** The settings that are off unless asked for. Stored games rely on every default here and below. */
export const HANDLING_OFF = {
  cutDelayMs: 0,
  keepCharge: false,
  initialTurn: false,
  initialHold: false,
  softDropFirst: false,
} as const

/** How held keys feel. A setting that is off may be left out. */
export type GivenHandling = Given<Handling, typeof HANDLING_OFF>

export const DEFAULT_HANDLING: Handling = {
  repeatDelayMs: 167,
  repeatIntervalMs: 33,
  softDropFactor: 20,
  hardDropGuardMs: 120,
  ...HANDLING_OFF,
}

const dropFactor: Check = (field, value) => {
  const isFactor = typeof value === 'number' && value >= 1 && value <= HANDLING_LIMIT
  const accepts = `a number from 1 to ${HANDLING_LIMIT} or "instant"`
  demand(isFactor || value === 'instant' || value === undefined, field, accepts, value)
}

const duration = /* @__PURE__ */ optional(/* @__PURE__ */ number(0, HANDLING_LIMIT))
const onOrOff = /* @__PURE__ */ optional(flag)

export const handlingFields: Check = /* @__PURE__ */ fields<Handling>({
  repeatDelayMs: duration,
  repeatIntervalMs: duration,
  softDropFactor: dropFactor,
  hardDropGuardMs: duration,
  cutDelayMs: duration,
  keepCharge: onOrOff,
  initialTurn: onOrOff,
  initialHold: onOrOff,
  softDropFirst: onOrOff,
})

/** A checked copy of the settings that are given. It is strict JSON, with no `undefined` or -0. */
export function checkHandling(code: TetrisErrorCode, value: unknown): Partial<Handling> {
  withCode(code, () => handlingFields('handling', value))
  return JSON.parse(JSON.stringify(value)) as Partial<Handling>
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
    ...checkHandling(code, choices),
  }
}
