// The few checks that `createGame` and `reduce` need. They stand apart from the schemas so that a
// bare import carries no schema library.
import { TetrisError, type TetrisErrorCode } from './error.js'
import { hashText } from './hashes.js'
import { isRecord } from './records.js'

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  if (Array.isArray(value)) return `a list of ${value.length}`
  if (typeof value === 'function') return 'a function'
  return Object(value) === value ? 'an object' : String(value)
}

export function refuse(
  code: TetrisErrorCode,
  field: string,
  accepts: string,
  value: unknown,
): never {
  throw new TetrisError(code, `${field} must be ${accepts}, but is ${describe(value)}`)
}

/** Refuses anything but an object with no other keys than these. */
export function checkKeys(
  code: TetrisErrorCode,
  field: string,
  value: unknown,
  keys: readonly string[],
): void {
  if (!isRecord(value)) refuse(code, field, 'an object', value)
  for (const key of Object.keys(value)) {
    if (!keys.includes(key)) {
      throw new TetrisError(code, `${field}.${key.slice(0, 40)} is unknown; use ${keys.join(', ')}`)
    }
  }
}

/** Returns the number, with -0 made 0 because JSON cannot hold it. */
export function checkInteger(
  code: TetrisErrorCode,
  field: string,
  value: unknown,
  min: number,
  max: number,
): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value + 0
  }
  return refuse(code, field, min === max ? `${min}` : `a whole number from ${min} to ${max}`, value)
}

export function checkChoice<Choice>(
  code: TetrisErrorCode,
  field: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice
  return refuse(code, field, `one of ${choices.join(', ')}`, value)
}

/** The name of a mechanic, or of one of its inputs. */
export function checkName(code: TetrisErrorCode, field: string, value: unknown): void {
  if (typeof value !== 'string' || !/^[\w-]{1,40}$/.test(value)) {
    refuse(code, field, '1 to 40 letters, digits, - or _', value)
  }
}

/** Text is hashed, unless it spells a number, as a seed from an address or an attribute does. */
export function checkSeed(code: TetrisErrorCode, seed: unknown): number {
  if (typeof seed !== 'string') {
    return checkInteger(code, 'seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)
  }
  // `normalize` takes quadratic time on a run of accents.
  checkInteger(code, 'seed.length', seed.length, 0, 10_000)
  const text = seed.trim().normalize()
  if (!text) refuse(code, 'seed', 'a whole number or some text', seed)
  return /^-?\d+$/.test(text) && Number.isSafeInteger(+text) ? +text + 0 : hashText(text)
}

export function checkMs(field: string, ms: number): void {
  if (!Number.isFinite(ms) || ms < 0) refuse('invalid-action', field, 'finite and 0 or more', ms)
}

/** The length of a tick in whole microseconds, cut to what a clock at `now` can still count. */
export function checkTick(ms: number, now: number): number {
  checkMs('ms', ms)
  return Math.min(Math.round(ms * 1000), Number.MAX_SAFE_INTEGER - now)
}
