import type { Goal, Rules } from '@tetris/engine'
import { blitzPreset } from '@tetris/react'
import { rulesNameOf } from './versions.js'

/** The menu shows one group's goals at a time. Links and stored results hold these names. */
export const GOAL_GROUPS = {
  classic: ['endless', 'marathon', 'survival'],
  timed: ['sprint', 'ultra', 'blitz'],
  digging: ['dig', 'cheese10', 'cheese18', 'cheese100'],
} as const

type GoalGroup = keyof typeof GOAL_GROUPS
export type GoalName = (typeof GOAL_GROUPS)[GoalGroup][number]

export const GROUP_NAMES = Object.keys(GOAL_GROUPS) as GoalGroup[]
export const GOAL_NAMES: readonly GoalName[] = Object.values(GOAL_GROUPS).flat()

export const GOALS: Readonly<Record<GoalName, Goal>> = {
  endless: { type: 'endless' },
  marathon: { type: 'lines', lines: 150 },
  survival: { type: 'survival', rowMs: 3000 },
  sprint: { type: 'lines', lines: 40 },
  ultra: { type: 'time', ms: 120_000 },
  blitz: blitzPreset.goal!,
  dig: { type: 'dig', rows: 10 },
  cheese10: { type: 'cheese', rows: 10 },
  cheese18: { type: 'cheese', rows: 18 },
  cheese100: { type: 'cheese', rows: 100 },
}

export function groupOf(goal: GoalName): GoalGroup {
  return GROUP_NAMES.find((group) => GOAL_GROUPS[group].some((name) => name === goal))!
}

/** Undefined for a goal that is not on offer here, as a replay's from elsewhere may be. */
export function nameOfGoal(goal: Goal, rules: Rules): GoalName | undefined {
  // A cheese race of release 1.1 also has `comboRows`.
  const text = JSON.stringify({ ...goal, comboRows: undefined })
  const name = GOAL_NAMES.find((known) => JSON.stringify(GOALS[known]) === text)
  // Blitz has Ultra's goal, under rules of its own.
  return name === 'ultra' && rulesNameOf(rules) === 'blitz' ? 'blitz' : name
}
