import { refuse } from '../base/checks.js'
import { fieldsOf } from '../base/records.js'
import { checkRules } from '../field/check-rules.js'
import { formerRules } from '../migrations/corrections.js'
import { changesFrom } from '../rules/changes.js'
import type { GivenRules } from '../rules/defaults.js'

/**
 * The name of the set that these rules are, or differ from in the fewest fields. Rules are data and
 * carry no name, so this is how to label a save or a replay.
 *
 * @example
 * nearestRules(replay.start.rules, { Modern: guidelineRules, NES: nesRules }) // 'NES'
 */
export function nearestRules<Name extends string>(
  rules: GivenRules,
  sets: Readonly<Record<Name, GivenRules>>,
): Name {
  const names = Object.keys(fieldsOf(sets)) as Name[]
  if (names.length === 0) refuse('invalid-option', 'sets', 'at least one rule set', sets)
  const whole = checkRules(rules)
  const distanceTo = (set: GivenRules): number =>
    Object.keys(changesFrom(checkRules(set), whole)).length
  // A stored game may have a set as it was before a correction.
  const distances = names.map((name) =>
    Math.min(distanceTo(sets[name]), distanceTo(formerRules(sets[name]))),
  )
  return names[distances.indexOf(Math.min(...distances))]!
}
