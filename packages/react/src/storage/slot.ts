// One localStorage entry for each thing kept, so that one damaged entry costs nothing else.
import { TetrisError } from '@tetris/engine'

/** Something that could not be read or written. Stored data is left as it was. */
export interface StorageProblem {
  /**
   * `unavailable`: storage is blocked. `full`: there was no room, or the game is past what a replay
   * can hold. `invalid-data`: an entry cannot be read. `newer-version`: it is from a later release.
   */
  readonly code: 'unavailable' | 'full' | 'invalid-data' | 'newer-version'
  /** The localStorage key. Removing an `invalid-data` entry lets saving resume. */
  readonly key: string
  readonly cause: unknown
}

export type Report = (problem: StorageProblem) => void

/** How a value is kept: as a JSON object, with a `version` beside its fields. */
export interface SlotFormat<Value> {
  /** The version that is written. `read` gets the fields of every earlier one too. */
  readonly version: number
  /** It throws for fields that make no value. */
  readonly read: (fields: Record<string, unknown>) => Value
  /** The value itself by default. */
  readonly write?: (value: Value) => object
}

/** An entry of localStorage. Nothing here throws; what goes wrong is reported. */
export interface StorageSlot<Value> {
  readonly key: string
  /** `null` if it is empty, and `undefined` if it cannot be read. */
  readonly read: () => Value | null | undefined
  /** Returns whether it was stored. It never writes over what it cannot read. */
  readonly write: (value: Value) => boolean
  readonly remove: () => void
  /** Whether it holds something other than this slot last read or wrote, as from another tab. */
  readonly hasChanged: () => boolean
}

/** Returns undefined, after reporting it, if storage refuses. */
function withStorage<Result>(
  key: string,
  report: Report,
  access: (storage: Storage) => Result,
): Result | undefined {
  try {
    return access(localStorage)
  } catch (cause) {
    const { code, name } = Object(cause) as { code?: string; name?: string }
    const isFull = code === 'too-large' || name === 'QuotaExceededError'
    report({ code: isFull ? 'full' : 'unavailable', key, cause })
    return undefined
  }
}

/**
 * Reads the text of an entry, or of a file in the same form.
 *
 * @throws `TetrisError` with code `invalid-data` or `newer-version`, or what `JSON.parse` or `format.read` throws.
 */
export function parseVersioned<Value>(text: string, format: SlotFormat<Value>): Value {
  const { version, ...fields } = Object(JSON.parse(text)) as { version: number }
  if (!Number.isInteger(version) || version < 1) {
    throw new TetrisError('invalid-data', 'it has no version number')
  }
  if (version <= format.version) return format.read(fields)
  const message = `it is version ${version}, and this release reads up to ${format.version}`
  throw new TetrisError('newer-version', message)
}

/**
 * A versioned entry of localStorage, kept as `<AutoSave>` keeps its own.
 *
 * @example
 * const slot = createStorageSlot('my-site:controls', { version: 1, read: (fields) => fields })
 */
export function createStorageSlot<Value>(
  key: string,
  format: SlotFormat<Value>,
  onError: Report = () => {},
): StorageSlot<Value> {
  let knownText: string | undefined
  const storedText = (): string | null | undefined =>
    withStorage(key, onError, (storage) => storage.getItem(key))

  function read(): Value | null | undefined {
    const text = storedText()
    if (typeof text !== 'string') return text
    try {
      const value = parseVersioned(text, format)
      knownText = text
      return value
    } catch (cause) {
      const isNewer = (cause as TetrisError)?.code === 'newer-version'
      onError({ code: isNewer ? 'newer-version' : 'invalid-data', key, cause })
      return undefined
    }
  }

  function hasChanged(): boolean {
    const text = storedText()
    return text === undefined || (text !== null && text !== knownText)
  }

  return {
    key,
    read,
    hasChanged,
    write(value) {
      if (hasChanged() && read() === undefined) return false
      return !!withStorage(key, onError, (storage) => {
        const text = JSON.stringify({
          version: format.version,
          ...(format.write?.(value) ?? value),
        })
        storage.setItem(key, text)
        knownText = text
        return true
      })
    },
    remove: () => withStorage(key, onError, (storage) => storage.removeItem(key)),
  }
}

/** What can be read of the entries whose keys begin with `prefix`, each with its slot. */
export function readSlots<Value>(
  prefix: string,
  format: SlotFormat<Value>,
  report: Report,
): [Value, StorageSlot<Value>][] {
  const keys = withStorage(prefix, report, Object.keys) ?? []
  return keys.flatMap((key) => {
    const slot = createStorageSlot(key, format, report)
    const value = key.startsWith(prefix) && slot.read()
    return value ? [[value, slot]] : []
  })
}
