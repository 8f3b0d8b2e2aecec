import { checkInteger } from '../base/checks.js'
import { restoreGame } from '../formats/save.js'
import { parseJson } from '../formats/text.js'
import { rulesNamed } from '../migrations/named-rules.js'
import { speedUpPlace } from '../search/locate.js'
import { extractOnlyReplay } from './extract.js'
import { checkEnd } from './bits.js'
import { readReplay } from './format.js'
import { checkedActionOfJson } from './json-actions.js'
import type { Readers } from './readers.js'
import type { Replay } from './recorder.js'
import { checkStart } from './start.js'

/** For text from anywhere. */
export const CHECKED_READERS: Readers = {
  parseJson,
  checkStart,
  checkFraction: (fraction) =>
    checkInteger('invalid-data', "a replay's microseconds", fraction, 0, 999),
  checkEnd,
  readSave: restoreGame,
  readAction: checkedActionOfJson,
  rulesNamed,
}

/**
 * The replay that `serializeReplay` stored. It is played through once, so what is returned plays.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseReplay(text: string): Replay {
  speedUpPlace()
  return readReplay(extractOnlyReplay(text), CHECKED_READERS)
}
