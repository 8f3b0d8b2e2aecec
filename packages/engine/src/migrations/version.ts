// This folder alone knows the older versions of saves and replays. It turns their data, unchecked,
// into that of the current one, which is then read like any other.
import { checkInteger } from '../base/checks.js'
import { TetrisError } from '../base/error.js'

/** What saves and replays are written as. */
export const VERSION = 3

/** Whether stored data needs a migration. Refuses a version that this release cannot read. */
export function isOutdated(what: string, version: unknown): boolean {
  if (typeof version === 'number' && version > VERSION) {
    const message = `${what} is version ${version}, and this release reads up to ${VERSION}`
    throw new TetrisError('newer-version', `${message}; update @tetris/engine`)
  }
  return checkInteger('invalid-data', `${what}.version`, version, 1, VERSION) < VERSION
}
