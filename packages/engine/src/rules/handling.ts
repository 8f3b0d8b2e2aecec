import { checkKeys, refuse } from '../base/checks.js'
import type { TetrisErrorCode } from '../base/error.js'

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
}

export const DEFAULT_HANDLING: Handling = {
  repeatDelayMs: 167,
  repeatIntervalMs: 33,
  softDropFactor: 20,
  hardDropGuardMs: 120,
}

export const HANDLING_LIMIT = 10_000

/** Returns `base` itself where the changes make no difference. */
export function changeHandling(
  code: TetrisErrorCode,
  base: Handling,
  changes: Partial<Handling>,
): Handling {
  checkKeys(code, 'handling', changes, Object.keys(DEFAULT_HANDLING))
  let handling = base
  for (const [key, value] of Object.entries<unknown>(changes)) {
    if (value === undefined || value === base[key as keyof Handling]) continue
    const isFactor = key === 'softDropFactor'
    const min = isFactor ? 1 : 0
    const inRange = typeof value === 'number' && value >= min && value <= HANDLING_LIMIT
    if (!inRange && !(isFactor && value === 'instant')) {
      const accepts = `a number from ${min} to ${HANDLING_LIMIT}${isFactor ? ' or "instant"' : ''}`
      refuse(code, `handling.${key}`, accepts, value)
    }
    handling = { ...handling, [key]: value || 0 }
  }
  return handling
}
