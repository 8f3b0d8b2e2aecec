// A replay as text: `TR`, the version, a hyphen, the bits, and a checksum of all before it.
import { refuse } from '../base/checks.js'
import { checksumOf, checkText, checkVersion, invalidData, parseJson } from '../formats/text.js'
import { BitReader, BitWriter } from './bits.js'
import { extractReplay } from './extract.js'
import { inputsNeedVersion2, readInputs, writeInputs } from './inputs.js'
import type { Replay } from './recorder.js'
import { runReplay } from './run.js'
import { readStart, startNeedsVersion2, writeStart } from './start.js'

const CHECKSUM_LENGTH = 8

export function checkIsReplay(replay: Replay): void {
  if (!replay?.start?.rules || !Array.isArray(replay.inputs)) {
    refuse('invalid-data', 'replay', 'what a recorder or parseReplay returns', replay)
  }
}

/**
 * A replay as compact, versioned text of letters, digits, `-` and `_`, which a URL takes as it is.
 *
 * @throws `TetrisError` with code `too-large` past 24 hours of play, or `invalid-data`.
 */
export function serializeReplay(replay: Replay): string {
  checkIsReplay(replay)
  const out = new BitWriter()
  out.text(writeStart(replay.start))
  writeInputs(out, replay)
  const version = startNeedsVersion2(replay.start) || inputsNeedVersion2(replay) ? 2 : 1
  const body = `TR${version}-${out.finish()}`
  return checkText('replay', body + checksumOf(body))
}

/** Reads a replay's text without playing it. */
export function decodeReplay(given: string): Replay {
  const text = extractReplay(given)
  const [prefix, version] =
    /^TR(\d{1,9})-/.exec(text) ?? invalidData('replay must start with TR1- or TR2-')
  checkVersion('replay', Number(version))
  const body = text.slice(0, -CHECKSUM_LENGTH)
  if (/[^\w-]/.test(body) || checksumOf(body) !== text.slice(-CHECKSUM_LENGTH)) {
    invalidData('replay does not match its checksum; it was cut short or damaged')
  }
  const source = new BitReader(body.slice(prefix.length))
  const start = readStart(parseJson('replay.start', source.text()))
  const { inputs, endMs } = readInputs(source)
  source.finish()
  return { start, inputs, endMs }
}

/**
 * The replay that `serializeReplay` stored. It is played through once, so what is returned plays.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseReplay(text: string): Replay {
  const replay = decodeReplay(text)
  runReplay(replay)
  return replay
}
