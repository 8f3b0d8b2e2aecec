import type { Goal } from '@tetris/engine'

export const GOAL_NAMES = ['endless', 'marathon', 'sprint', 'ultra', 'dig'] as const

export type GoalName = (typeof GOAL_NAMES)[number]

export const GOALS: Readonly<Record<GoalName, Goal>> = {
  endless: { type: 'endless' },
  marathon: { type: 'lines', lines: 150 },
  sprint: { type: 'lines', lines: 40 },
  ultra: { type: 'time', ms: 120_000 },
  dig: { type: 'dig', rows: 10 },
}

/** Undefined for a goal that is not on offer here, as a replay's from elsewhere may be. */
export function nameOfGoal(goal: Goal): GoalName | undefined {
  return GOAL_NAMES.find((name) => JSON.stringify(GOALS[name]) === JSON.stringify(goal))
}
