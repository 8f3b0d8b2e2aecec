// One localStorage entry for each thing kept, so that two tabs never write over each other's
// records, and one damaged entry costs nothing else.
import { TetrisError } from '@tetris/engine'
import type { TetrisStore } from '../store/store.js'

const VERSION = 1

/** Something that could not be read or written. Stored data is left as it was. */
export interface StorageProblem {
  /**
   * `unavailable`: storage is blocked. `full`: there was no room. `invalid-data`: an entry cannot be
   * read. `newer-version`: an entry is from a later release.
   */
  readonly code: 'unavailable' | 'full' | 'invalid-data' | 'newer-version'
  /** The localStorage key. Removing an `invalid-data` entry lets saving resume. */
  readonly key: string
  readonly cause: unknown
}

export type Report = (problem: StorageProblem) => void

/** JSON with every object's keys in order. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    typeof inner === 'object' && inner && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  )
}

/** 32-bit FNV-1a. It is part of the stored format, and must not change. */
function hashOf(value: unknown): string {
  let hash = 0x811c9dc5
  for (const char of canonical(value)) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193)
  return (hash >>> 0).toString(36)
}

export function bestPrefix(storageKey: string): string {
  return `${storageKey}:best:`
}

/** Results are comparable under the same rules and goal, from the same preset board and queue. */
export function bestKey(storageKey: string, store: TetrisStore): string {
  const { rules, goal } = store.getState().game
  const { board = [], queue = '' } = store.getOptions()
  return bestPrefix(storageKey) + hashOf([rules, goal, board, queue])
}

/** A game comes back only where the host would have started the same one. */
export function gameKey(storageKey: string, store: TetrisStore): string {
  const { rules, goal } = store.getState().game
  const {
    board = [],
    queue = '',
    level = rules.levels?.first ?? 1,
    seed = null,
  } = store.getOptions()
  return `${storageKey}:game:${hashOf([rules, goal, board, queue, level, seed])}`
}

/** Returns undefined, after reporting it, if storage refuses. */
export function withStorage<Result>(
  key: string,
  report: Report,
  access: (storage: Storage) => Result,
): Result | undefined {
  try {
    return access(localStorage)
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError'
    report({ code: isFull ? 'full' : 'unavailable', key, cause })
    return undefined
  }
}

/** Null for an empty slot; undefined for one that cannot be read, and so must not be written. */
export function readSlot<Value>(
  key: string,
  report: Report,
  parse: (fields: Record<string, unknown>) => Value,
): Value | null | undefined {
  const text = withStorage(key, report, (storage) => storage.getItem(key))
  if (text === null || text === undefined) return text
  try {
    const fields = JSON.parse(text) as Record<string, unknown>
    if (fields.version === VERSION) return parse(fields)
    const code = Number(fields.version) > VERSION ? 'newer-version' : 'invalid-data'
    throw new TetrisError(
      code,
      `version must be ${VERSION}, but is ${JSON.stringify(fields.version)}`,
    )
  } catch (cause) {
    const isNewer = cause instanceof TetrisError && cause.code === 'newer-version'
    report({ code: isNewer ? 'newer-version' : 'invalid-data', key, cause })
    return undefined
  }
}

/** Returns whether it was stored. */
export function writeSlot(key: string, report: Report, fields: object): boolean {
  const write = (storage: Storage): boolean => {
    storage.setItem(key, JSON.stringify({ version: VERSION, ...fields }))
    return true
  }
  return withStorage(key, report, write) ?? false
}
