// What release 2.0 corrected in the built-in rule sets and goals.
import { isSameJson } from '../base/hashes.js'
import { valueAt, withValueAt } from '../base/records.js'
import { checkRules } from '../field/check-rules.js'
import { withChanges, type Changes } from '../rules/changes.js'
import type { GivenRules } from '../rules/defaults.js'
import type { Attack } from '../rules/rewards.js'
import type { Rules } from '../rules/rules.js'
import { guidelineRules } from '../rules/sets/guideline.js'

/** What league's attack had in release 1.1, and the modern attack did not name. */
function leagueAttackExtras(): Partial<Attack> {
  return {
    comboFactor: 0.25,
    comboLeast: Array.from(
      { length: 44 },
      (_, combo) => [2, 6, 16, 43].filter((step) => step <= combo).length,
    ),
    garbageBonus: 1,
    surgeFrom: 4,
    perfectClearChains: true,
    perfectClearApart: true,
    growth: { afterMs: 180_000, perSecond: 0.008 },
  }
}

/** The former values of what only a correction can have set: release 1.1 refused these. */
function certainValues({ steadyRepeat, resetsByCell, clearSparesLockOut, attack }: Rules): Changes {
  return {
    ...(steadyRepeat && resetsByCell && { steadyRepeat: false, resetsByCell: false }),
    ...(steadyRepeat && clearSparesLockOut && { clearSparesLockOut: false }),
    ...(attack?.growthSteps === 60 && { 'attack.growthSteps': 1 }),
    ...(attack?.comboLeast?.[2] === 1.2528 && {
      'attack.comboLeast': leagueAttackExtras().comboLeast,
    }),
  }
}

/** The former values of what a correction has set, unless a variant had set it so itself. */
function likelyValues(rules: Rules): Changes[] {
  const { scoring } = rules
  const isCorrected = rules.steadyRepeat && rules.resetsByCell
  const isBlitz = isCorrected && rules.clearSparesLockOut
  // Another set may have borrowed it.
  const hasBlitzScoring = isBlitz || scoring.perfectClear[1] === 3500
  return [
    isCorrected && rules.spawnAbove === 3 && { spawnAbove: 2 },
    isBlitz && rules.liftAfterClear && { liftAfterClear: false },
    isBlitz && rules.softDropBaseMs === 333.333 && { softDropBaseMs: null },
    hasBlitzScoring &&
      scoring.multiplier === 'levelAfter' && { 'scoring.multiplier': 'levelBefore' },
  ].filter((changes) => changes !== false)
}

/** The former values of what a variant has set, if it took the value from a built-in set. */
function borrowedValues(rules: Rules): Changes[] {
  const { attack, spawnAbove } = rules
  if (!rules.steadyRepeat) return spawnAbove === 3 ? [{ spawnAbove: 2 }] : []
  // Laid over league's, the modern attack now turns off the extras, which it used to leave on.
  const isModernOverLeague =
    !rules.clearSparesLockOut &&
    attack?.growthSteps === 1 &&
    (['miniSpin', 'combo'] as const).some((table) =>
      isSameJson(attack[table], guidelineRules.attack![table]),
    )
  return Object.entries(isModernOverLeague ? leagueAttackExtras() : {})
    .filter(([name]) => !valueAt(attack, name))
    .map(([name, value]) => ({ [`attack.${name}`]: value }))
}

/**
 * All the rules that a program which now makes these may have made with release 1.1. There are
 * several because rules do not show whether a value was written out or taken from a built-in set.
 * The last is the nearest to these.
 */
export function formerVariants(given: GivenRules): Rules[] {
  const rules = checkRules(given)
  return [...likelyValues(rules), ...borrowedValues(rules)].reduce<Rules[]>(
    (variants, changes) => variants.flatMap((one) => [withChanges(one, changes), one]),
    [withChanges(rules, certainValues(rules))],
  )
}

/**
 * `leagueRules`, `blitzRules` or a variant of either, as release 1.1 had it. Games stored by that
 * release were played under these. Any other rules come back as they are.
 */
export function formerRules(given: GivenRules): Rules {
  const rules = checkRules(given)
  return [certainValues(rules), ...likelyValues(rules)].reduce(withChanges, rules)
}

/** Stored options, as they must be given today. A cheese race was topped up to 4 rows in a combo. */
export function migrateOptions(options: unknown): unknown {
  const isCheese = valueAt(options, 'goal.type') === 'cheese'
  return isCheese ? withValueAt(options, 'goal.comboRows', 4) : options
}
