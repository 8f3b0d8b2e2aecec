import type { Replay } from '@tetris/engine'
import type { BestResult } from '@tetris/react'
import { nameOfGoal, type GoalName } from '../game/goals.js'
import { rulesOf } from '../game/setup.js'
import { PRESETS, versionOf, type Version } from '../game/versions.js'
import type { Text } from '../text/en.js'

/** Games of one mode can be compared. */
export interface Mode {
  readonly version: Version
  /** Absent for a goal that is not on offer here, as a replay's from elsewhere may be. */
  readonly goal?: GoalName
  /** Whether the player added half turns to a version that has none. */
  readonly halfTurns: boolean
}

export function modeOf({ start: { rules, goal } }: Replay): Mode {
  const named = { version: versionOf(rules), goal: nameOfGoal(goal, rules) }
  return { ...named, halfTurns: rules.halfTurns && !PRESETS[rulesOf(named)].rules.halfTurns }
}

export function modeKey({ version, goal, halfTurns }: Mode): string {
  return [version, goal, halfTurns].join()
}

export function bestOf(mode: Mode, bests: readonly BestResult[]): BestResult | undefined {
  return bests.find(({ replay }) => modeKey(modeOf(replay)) === modeKey(mode))
}

export function describeMode({ version, goal, halfTurns }: Mode, text: Text): string {
  const parts = [
    text.versions[version].name,
    goal && text.goals[goal].name,
    halfTurns && text.settings.halfTurns,
  ]
  return parts.filter(Boolean).join(' · ')
}
