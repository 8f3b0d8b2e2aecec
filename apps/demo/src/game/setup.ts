import type { GameOptions } from '@tetris/engine'
import type { Params } from '../routing/route.js'
import type { Text } from '../text/en.js'
import { GOAL_NAMES, GOALS, type GoalName } from './goals.js'
import { startingLevels, versionNamed, type RulesName, type Version } from './versions.js'

/** The game that an address asks for. */
export interface Setup {
  readonly version: Version
  readonly goal: GoalName
  /** Undefined for the version's lowest. */
  readonly level: number | undefined
  readonly seed: number | undefined
}

/** What is missing or makes no sense takes its default. */
export function readSetup(params: Params, defaultVersion?: Version): Setup {
  const goal = GOAL_NAMES.find((name) => name === params.goal) ?? 'endless'
  // Blitz has rules of its own, which are a variant of the modern game's.
  const version = goal === 'blitz' ? 'guideline' : versionNamed(params.version, defaultVersion)
  return {
    version,
    goal,
    level: startingLevels(version)
      .slice(1)
      .find((level) => `${level}` === params.level),
    seed: /^-?\d{1,15}$/.test(params.seed ?? '') ? Number(params.seed) || 0 : undefined,
  }
}

/** What to change in the address for another version. */
export function withVersion({ goal }: Setup, version: Version): Params {
  return { version, level: undefined, ...(goal === 'blitz' && { goal: 'ultra' }) }
}

export function paramsOf({ version, goal, level, seed }: Setup): Params {
  return { version, goal, level: level?.toString(), seed: seed?.toString() }
}

export function rulesOf({
  version,
  goal,
}: Pick<Setup, 'version'> & { goal?: GoalName }): RulesName {
  return goal === 'blitz' ? 'blitz' : version
}

export function optionsOf({ goal, level, seed }: Setup): GameOptions {
  return { goal: goal === 'endless' ? undefined : GOALS[goal], level, seed }
}

export function describeSetup({ version, goal, level }: Setup, text: Text): string {
  const parts = [text.versions[version].name, text.goals[goal].name]
  return (level ? [...parts, `${text.labels.level} ${level}`] : parts).join(' · ')
}
