import { checkInteger, checkKeys, refuse } from '../base/checks.js'
import type { Rules } from './rules.js'

/** What wins a game. Sprint is 40 lines, Marathon 150, and Ultra 120,000 ms. */
export type Goal =
  | { readonly type: 'endless' }
  | { readonly type: 'lines'; readonly lines: number }
  /** Lasting this long. */
  | { readonly type: 'time'; readonly ms: number }
  /** Clearing every garbage cell, after starting on this many rows of garbage. */
  | { readonly type: 'dig'; readonly rows: number }

/** How a game ended. */
export interface Ending {
  /**
   * `blockOut`: no room for a new piece. `lockOut`: a piece locked wholly above the field.
   * `topOut`: the stack grew past its limit. `goal`: the goal was reached.
   */
  readonly reason: 'blockOut' | 'lockOut' | 'topOut' | 'goal'
  readonly won: boolean
}

export const DAY_MS = 86_400_000

export function checkGoal(goal: Goal, rules: Rules): Goal {
  const amount = (key: string, value: number, max: number): number => {
    checkKeys('invalid-option', 'goal', goal, ['type', key])
    return checkInteger('invalid-option', `goal.${key}`, value, 1, max)
  }
  switch (goal?.type) {
    case 'endless':
      checkKeys('invalid-option', 'goal', goal, ['type'])
      return { type: 'endless' }
    case 'lines':
      return { type: 'lines', lines: amount('lines', goal.lines, 1e6) }
    case 'time':
      return { type: 'time', ms: amount('ms', goal.ms, DAY_MS) }
    case 'dig': {
      // The rows that the first piece may spawn in stay free, and two at least.
      const free = Math.max(2, 4 - rules.spawnAbove)
      const most = Math.max(1, rules.rows - (rules.dangerRows ?? 0) - free)
      return { type: 'dig', rows: amount('rows', goal.rows, most) }
    }
    default: {
      const { type } = Object(goal) as { type?: unknown }
      return refuse('invalid-option', 'goal.type', 'endless, lines, time or dig', type)
    }
  }
}
