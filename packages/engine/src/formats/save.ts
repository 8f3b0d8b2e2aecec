import { canonicalJson, checksumOf } from '../base/hashes.js'
import { fieldsOf } from '../base/records.js'
import { checkRules } from '../field/check-rules.js'
import { checkGame, type GameState } from '../game/state.js'
import { checkRuleChange } from '../game/steps/changes.js'
import { migrateSave } from '../migrations/save.js'
import { isOutdated, VERSION } from '../migrations/version.js'
import { read } from '../schema/parts.js'
import { gameFromOptions } from './options.js'
import { checkPossible, checkStack } from './save-checks.js'
import { gameOfSaved, savedGameOf } from './save-fields.js'
import { savedGameSchema } from './save-schema.js'
import { asData, checkText, invalidData, parseJson } from './text.js'

const FORMAT = 'tetris-game'

/** The game in a `SavedGame` that has not been checked yet. */
export function restoreGame(data: unknown): GameState {
  const saved = read('invalid-data', 'save', savedGameSchema(), data)
  // A save names its rules, so the default ones must not stand in.
  asData('save.options', () => checkRules(fieldsOf(saved.options).rules))
  const ready = gameFromOptions('save.options', saved.options)
  const rules = saved.rules ?? ready.rules
  asData('save', () => checkRuleChange(ready.rules, rules))
  checkStack(saved.stack, rules)
  const game = gameOfSaved(saved, ready)
  checkPossible(game)
  return game
}

/** A game as versioned JSON text, with its rules, from which `parseGame` plays on exactly. */
export function serializeGame(state: GameState): string {
  const game = savedGameOf(checkGame('state', state))
  // Over sorted keys and no spaces, so that a database may reorder or reformat the JSON.
  const checksum = checksumOf(canonicalJson(game))
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum, game })
}

/**
 * The game that `serializeGame` stored, with no `events`.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseGame(text: string): GameState {
  // Trimming also drops a byte-order mark.
  const save = fieldsOf(parseJson('save', checkText('save', text).trim()))
  if (save.format !== FORMAT) {
    invalidData(`save.format must be "${FORMAT}", as serializeGame writes it`)
  }
  if (isOutdated('save', save.version)) return restoreGame(migrateSave(save))
  const state = restoreGame(save.game)
  if (save.checksum !== checksumOf(canonicalJson(save.game))) {
    invalidData('save.checksum does not match; the text was damaged or edited')
  }
  return state
}
