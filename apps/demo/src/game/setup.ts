import type { GameOptions } from '@tetris/engine'
import type { Params } from '../routing/route.js'
import type { Text } from '../text/en.js'
import { GOAL_NAMES, GOALS, type GoalName } from './goals.js'
import { startingLevels, versionNamed, type Version } from './versions.js'

/** The game that an address asks for. */
export interface Setup {
  readonly version: Version
  readonly goal: GoalName
  /** Undefined for the version's lowest. */
  readonly level: number | undefined
  readonly seed: number | undefined
}

/** What is missing or makes no sense takes its default. */
export function readSetup(params: Params): Setup {
  const version = versionNamed(params.version)
  return {
    version,
    goal: GOAL_NAMES.find((name) => name === params.goal) ?? 'endless',
    level: startingLevels(version)
      .slice(1)
      .find((level) => `${level}` === params.level),
    seed: /^-?\d{1,15}$/.test(params.seed ?? '') ? Number(params.seed) || 0 : undefined,
  }
}

export function optionsOf({ goal, level, seed }: Setup): GameOptions {
  return { goal: goal === 'endless' ? undefined : GOALS[goal], level, seed }
}

export function describeSetup({ version, goal, level }: Setup, text: Text): string {
  const parts = [text.versions[version].name, text.goals[goal].name]
  return (level ? [...parts, `${text.labels.level} ${level}`] : parts).join(' · ')
}
