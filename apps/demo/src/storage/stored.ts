// The demo's own entries in localStorage: JSON objects with a `version`. What cannot be read is
// reported and left as it is.
import { TetrisError } from '@tetris/engine'
import type { StorageProblem } from '@tetris/react'
import * as v from 'valibot'

/** What every key begins with, those of `<AutoSave>` too. */
export const STORAGE_KEY = 'tetris-demo'

export interface Format<Fields extends object> {
  /** The version that is written. The schema must take the fields of every earlier one too. */
  readonly version: number
  readonly schema: v.GenericSchema<unknown, Fields>
}

export function serialize<Fields extends object>(format: Format<Fields>, fields: Fields): string {
  return JSON.stringify({ version: format.version, ...fields })
}

/** Enough of a message to name the cause, however long the value that it quotes. */
const MESSAGE_LENGTH = 200

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new TetrisError('invalid-data', `it is not whole JSON: ${(cause as Error).message}`)
  }
}

/** @throws `TetrisError` with code `invalid-data` or `newer-version`. */
export function parse<Fields extends object>(format: Format<Fields>, text: string): Fields {
  const { version, ...fields } = Object(parseJson(text)) as Record<string, unknown>
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new TetrisError('invalid-data', 'it has no version number')
  }
  if (version > format.version) {
    const message = `it has version ${version}, and this page reads up to ${format.version}`
    throw new TetrisError('newer-version', message)
  }
  const result = v.safeParse(format.schema, fields, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const message = `${v.getDotPath(issue)}: ${issue.message}`
  throw new TetrisError('invalid-data', message.slice(0, MESSAGE_LENGTH))
}

export interface Reading<Fields> {
  /** Absent if nothing is stored, or there is a problem. */
  readonly fields?: Fields
  readonly problem?: StorageProblem
}

export function readStored<Fields extends object>(
  key: string,
  format: Format<Fields>,
): Reading<Fields> {
  try {
    const text = localStorage.getItem(key)
    return text === null ? {} : { fields: parse(format, text) }
  } catch (cause) {
    if (!(cause instanceof TetrisError)) return { problem: { code: 'unavailable', key, cause } }
    const code = cause.code === 'newer-version' ? cause.code : 'invalid-data'
    return { problem: { code, key, cause } }
  }
}

/** Never writes over what it cannot read. */
export function writeStored<Fields extends object>(
  key: string,
  format: Format<Fields>,
  fields: Fields,
): StorageProblem | undefined {
  const { problem } = readStored(key, format)
  if (problem) return problem
  try {
    localStorage.setItem(key, serialize(format, fields))
    return undefined
  } catch (cause) {
    return { code: 'full', key, cause }
  }
}

/** None where storage is blocked. */
export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix))
  } catch {
    return []
  }
}
