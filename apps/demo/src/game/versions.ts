import { nearestRules, pieceLetters, type Rules } from '@tetris/engine'
import { blitzPreset, invisiblePreset, masterPreset } from '@tetris/react'
import { barePreset, guidelinePreset, leaguePreset, litePreset, nesPreset } from '@tetris/react'
import {
  pentominoPreset,
  powerUpPreset,
  squaresPreset,
  trianglesPreset,
  type Preset,
} from '@tetris/react'

/** Each is exported as `<name>Preset`. Links, stored settings and results hold these names. */
export const VERSIONS = [
  'guideline',
  'league',
  'nes',
  'master',
  'pentomino',
  'powerUp',
  'invisible',
  'squares',
  'bare',
  'triangles',
  'lite',
] as const

export type Version = (typeof VERSIONS)[number]

/** The menu shows these under one heading. */
export const SMALL_CLASSICS: readonly Version[] = ['squares', 'bare', 'triangles', 'lite']

/** Blitz is offered as a goal of the modern game, but has a preset of its own. */
export type RulesName = Version | 'blitz'

export const PRESETS: Readonly<Record<RulesName, Preset>> = {
  blitz: blitzPreset,
  guideline: guidelinePreset,
  league: leaguePreset,
  nes: nesPreset,
  master: masterPreset,
  pentomino: pentominoPreset,
  powerUp: powerUpPreset,
  invisible: invisiblePreset,
  squares: squaresPreset,
  bare: barePreset,
  triangles: trianglesPreset,
  lite: litePreset,
}

function withSiteKeys(preset: Preset): Preset {
  const { start } = preset.keys
  const keys = { ...preset.keys, restart: ['r'], ...(start && { start: [...start, 'Enter'] }) }
  return { ...preset, keys }
}

/** On this site R restarts and Enter starts in every version. */
export const SITE_PRESETS = Object.fromEntries(
  Object.entries(PRESETS).map(([name, preset]) => [name, withSiteKeys(preset)]),
) as typeof PRESETS

export function versionNamed(name: string | undefined, otherwise: Version = 'guideline'): Version {
  return VERSIONS.find((version) => version === name) ?? otherwise
}

/** The rule set that these rules are, or are a variant of. */
export function rulesNameOf(rules: Rules): RulesName {
  const sets = [...VERSIONS, 'blitz' as const].map((name) => [name, PRESETS[name].rules])
  return nearestRules(rules, Object.fromEntries(sets) as Record<RulesName, Rules>)
}

/** The version that these rules are, or are a variant of. */
export function versionOf(rules: Rules): Version {
  const name = rulesNameOf(rules)
  return name === 'blitz' ? 'guideline' : name
}

export function hasScore({ scoring }: Rules): boolean {
  return scoring.plain.some(Boolean)
}

/** The review knows only the usual seven pieces. */
export function canReview(name: RulesName): boolean {
  return pieceLetters(PRESETS[name].rules) === 'IJLOSTZ'
}

/** The levels at which a game may start; none if the version has no levels. */
export function startingLevels(version: Version): number[] {
  const { levels } = PRESETS[version].rules
  if (!levels) return []
  const step = levels.byPiece?.section ?? 1
  const length = Math.floor((levels.highestStart - levels.first) / step) + 1
  return Array.from({ length }, (_, index) => levels.first + index * step)
}
