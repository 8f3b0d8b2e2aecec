// One localStorage entry for each thing kept, so that two tabs never write over each other's
// records, and one damaged entry costs nothing else.
import { serializeReplay, TetrisError, type Replay } from '@tetris/engine'

const VERSION = 1

/** Something that could not be read or written. Stored data is left as it was. */
export interface StorageProblem {
  /**
   * `unavailable`: storage is blocked, or has another game to keep. `full`: there was no room, or the game is
   * past what a replay can hold. `invalid-data`: an entry cannot be read. `newer-version`: an entry
   * is from a later release.
   */
  readonly code: 'unavailable' | 'full' | 'invalid-data' | 'newer-version'
  /** The localStorage key. Removing an `invalid-data` entry lets saving resume. */
  readonly key: string
  readonly cause: unknown
  /** True where another tab has saved this mode since. The next piece played here is saved again. */
  readonly otherTab?: boolean
}

export type Report = (problem: StorageProblem) => void

function isTooLarge(cause: unknown): boolean {
  if (cause instanceof TetrisError) return cause.code === 'too-large'
  return cause instanceof DOMException && cause.name === 'QuotaExceededError'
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
    report({ code: isTooLarge(cause) ? 'full' : 'unavailable', key, cause })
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

/** What can be read of the slots whose keys begin with `prefix`. */
export function readSlots<Value>(
  prefix: string,
  report: Report,
  parse: (fields: Record<string, unknown>, key: string) => Value,
): Value[] {
  const keys = withStorage(prefix, report, (storage) => Object.keys(storage)) ?? []
  return keys
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => readSlot(key, report, (fields) => parse(fields, key)) ?? [])
}

/** Returns the text that was stored, or undefined, after reporting it, if it could not be. */
export function writeSlot(
  key: string,
  report: Report,
  replay: Replay,
  date: number | undefined,
): string | undefined {
  return withStorage(key, report, (storage) => {
    const text = JSON.stringify({ version: VERSION, date, replay: serializeReplay(replay) })
    storage.setItem(key, text)
    return text
  })
}
