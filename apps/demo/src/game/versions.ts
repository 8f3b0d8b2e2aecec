import type { Rules } from '@tetris/engine'
import { barePreset, guidelinePreset, litePreset, nesPreset } from '@tetris/react'
import { squaresPreset, trianglesPreset, type Preset } from '@tetris/react'

/** Each is exported as `<name>Preset`. Links and stored settings hold these names. */
export const VERSIONS = ['guideline', 'nes', 'squares', 'bare', 'triangles', 'lite'] as const

export type Version = (typeof VERSIONS)[number]

export const PRESETS: Readonly<Record<Version, Preset>> = {
  guideline: guidelinePreset,
  nes: nesPreset,
  squares: squaresPreset,
  bare: barePreset,
  triangles: trianglesPreset,
  lite: litePreset,
}

export function versionNamed(name: string | undefined): Version {
  return VERSIONS.find((version) => version === name) ?? 'guideline'
}

/** The version that these rules are, or are a variant of: no two draw their J alike. */
export function versionOf(rules: Rules): Version {
  const pictures = rules.pieces.J.join()
  return versionNamed(VERSIONS.find((name) => PRESETS[name].rules.pieces.J.join() === pictures))
}

/** The levels at which a game may start; none if the version has no levels. */
export function startingLevels(version: Version): number[] {
  const { levels } = PRESETS[version].rules
  if (!levels) return []
  return Array.from({ length: levels.highestStart - levels.first + 1 }, (_, i) => levels.first + i)
}
