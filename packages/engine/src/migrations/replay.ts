// A replay of version 1 or 2 starts from `{ save, more }`, or from `{ base, changes, options }`,
// where `base` names a built-in rule set. Its inputs are coded as they are today.
import { fieldsOf, isRecord } from '../base/records.js'
import type { GivenRules } from '../rules/defaults.js'
import { formerRules, migrateOptions } from './corrections.js'
import { migrateSavedGame } from './save.js'

/** @param rulesNamed Gives today's rules for a `base`. */
export function migrateStart(start: unknown, rulesNamed: (name: unknown) => GivenRules): unknown {
  const { save, more, base, changes, ...others } = fieldsOf(start)
  if (save) return { ...others, save: migrateSavedGame(save, more) }
  const rules = isRecord(changes) ? { ...formerRules(rulesNamed(base)), ...changes } : changes
  return { ...others, rules, options: migrateOptions(others.options) }
}
