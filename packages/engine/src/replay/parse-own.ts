import { gameFromOptions } from '../formats/options.js'
import { gameOfSaved, type SavedGame } from '../formats/save-fields.js'
import { checkText } from '../formats/text.js'
import type { GameState } from '../game/state.js'
import type { GivenRules } from '../rules/defaults.js'
import { openReplay, readToEnd } from './format.js'
import { actionOfJson } from './json-actions.js'
import type { Readers } from './readers.js'
import type { Replay } from './recorder.js'

function readSave(data: unknown): GameState {
  const saved = data as SavedGame
  return gameOfSaved(saved, gameFromOptions('save.options', saved.options))
}

/**
 * A much smaller `parseReplay`, for bare text that your own program stored, of a game that began
 * under `rules`. Its checksum shows damage, but it is not played: read anybody else's text with
 * `parseReplay`.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseOwnReplay(text: string, rules: GivenRules): Replay {
  const readers: Readers = {
    parseJson: (_, json): unknown => JSON.parse(json),
    readSave,
    readAction: actionOfJson,
    rulesNamed: () => rules,
  }
  return readToEnd(openReplay(checkText('replay', text), readers))
}
