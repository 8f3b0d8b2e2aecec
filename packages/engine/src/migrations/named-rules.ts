import { checkChoice } from '../base/checks.js'
import type { Rules } from '../rules/rules.js'
import { bareRules } from '../rules/sets/bare.js'
import { blitzRules } from '../rules/sets/blitz.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { leagueRules } from '../rules/sets/league.js'
import { liteRules } from '../rules/sets/lite.js'
import { nesRules } from '../rules/sets/nes.js'
import { squaresRules } from '../rules/sets/squares.js'
import { trianglesRules } from '../rules/sets/triangles.js'

/** The set that an old replay names. A change to any of these must be listed in `corrections.ts`. */
export function rulesNamed(name: unknown): Rules {
  const sets: Record<string, Rules> = {
    guideline: guidelineRules,
    nes: nesRules,
    squares: squaresRules,
    bare: bareRules,
    triangles: trianglesRules,
    lite: liteRules,
    league: leagueRules,
    blitz: blitzRules,
  }
  return sets[checkChoice('invalid-data', 'replay.start.base', name, Object.keys(sets))]!
}
