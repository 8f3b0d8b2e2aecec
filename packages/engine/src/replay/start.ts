// Where a replay begins: a game's options, with its rules as changes to the default ones, or a save.
import { checkKeys, refuse } from '../base/checks.js'
import { withoutDefaults } from '../base/defaults.js'
import { fieldsOf, isRecord } from '../base/records.js'
import { gameFromOptions, storedOptions } from '../formats/options.js'
import { savedGameOf } from '../formats/save-fields.js'
import { gameOptionNames } from '../game/options.js'
import type { GameState } from '../game/state.js'
import { changesFrom, withChanges } from '../rules/changes.js'
import { DEFAULT_HANDLING } from '../rules/handling.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import type { Readers } from './readers.js'

export function storedStart(start: GameState): object {
  if (start.status !== 'ready') return { save: savedGameOf(start) }
  const { rules, ...options } = storedOptions(start)
  const handling = withoutDefaults(options.handling, { ...DEFAULT_HANDLING, ...rules.handling })
  return { rules: changesFrom(guidelineRules, rules), options: { ...options, handling } }
}

/** Checks only its own fields. The readers of saves and options check the rest. */
export function checkStart(data: unknown): void {
  const { save, rules, options } = fieldsOf(data)
  checkKeys('invalid-data', 'replay.start', data, save ? ['save'] : ['rules', 'options'])
  if (save) {
    if (fieldsOf(save).status !== 'ready') return
    refuse('invalid-data', 'replay.start.save.status', 'playing, paused or over', 'ready')
  }
  if (!isRecord(rules)) refuse('invalid-data', 'replay.start.rules', 'an object', rules)
  const names = gameOptionNames.filter((name) => name !== 'rules')
  checkKeys('invalid-data', 'replay.start.options', options, names)
}

export function readStart(data: unknown, readers: Readers): GameState {
  readers.checkStart?.(data)
  const { save, rules: changes, options } = fieldsOf(data)
  if (save) return readers.readSave(save)
  const rules = withChanges(guidelineRules, fieldsOf(changes))
  return gameFromOptions('replay.start', { ...fieldsOf(options), rules })
}
