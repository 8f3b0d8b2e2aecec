// What all stored and pasted text has in common: its limits, and what pasting does to it.
import { refuse } from '../base/checks.js'
import { TetrisError, withCode } from '../base/error.js'

/** In characters; the stored formats use one byte for each. */
const TEXT_LIMIT: number = 16 * 1024 * 1024

/** Parsed JSON can take fifty times the room of its text. The largest real save is under a fifth. */
export const JSON_LIMIT: number = 1024 * 1024

const DEPTH_LIMIT = 32

export function invalidData(message: string): never {
  throw new TetrisError('invalid-data', message)
}

export function checkSize(what: string, size: number, most: number, unit: string): void {
  if (size > most) {
    throw new TetrisError('too-large', `${what} has ${size} ${unit}; the limit is ${most}`)
  }
}

/** Returns the text once its type and length are known to be good. */
export function checkText(what: string, text: unknown): string {
  if (typeof text !== 'string') refuse('invalid-data', what, 'a string', text)
  checkSize(what, text.length, TEXT_LIMIT, 'characters')
  return text
}

/** Soft hyphens, zero-width spaces and joiners, which pages and chats put into long words. */
export const INVISIBLE: RegExp = /[\u00AD\u200B-\u200D\u2060\uFEFF]/g

/** Typed text with full-width forms made plain, and a space for each invisible character. */
export function plainText(typed: string): string {
  // Normalising a run of accents takes time with the square of its length, so one is all it gets.
  return typed
    .replace(/(\p{Grapheme_Extend}|\p{M})[\p{Grapheme_Extend}\p{M}]+/gu, '$1')
    .normalize('NFKC')
    .replace(INVISIBLE, ' ')
}

/** Without recursion, which is what deeper data would break. */
function checkDepth(what: string, data: unknown): void {
  let level = [data]
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEPTH_LIMIT) invalidData(`${what} is nested more than ${DEPTH_LIMIT} deep`)
    level = level.flatMap((part) => (typeof part === 'object' && part ? Object.values(part) : []))
  }
}

export function parseJson(what: string, text: string): unknown {
  checkSize(what, text.length, JSON_LIMIT, 'characters')
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    invalidData(`${what} is not whole JSON; it may have been cut short`)
  }
  checkDepth(what, data)
  return data
}

/** Runs one of the engine's own checks on stored data, and reports its refusal as bad data. */
export function asData<Value>(what: string, run: () => Value): Value {
  return withCode('invalid-data', run, `${what}: `)
}
