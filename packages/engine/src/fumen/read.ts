import { TetrisError } from '../base/error.js'
import { checkText, invalidData } from '../formats/text.js'
import { decodePages } from './decode.js'
import { Digits } from './digits.js'
import { COLUMNS, ROWS, type FumenPage } from './page.js'

/** The `@` may be escaped, in a link that may itself have been escaped again. */
const START = /[vmd](11[05])(?:@|%(?:25){0,3}40)/i

function refuseVersion(text: string): never {
  const version = Number(/\b[vmd](\d{3})(?:@|%40)/i.exec(text)?.[1])
  const problem = 'fumen must have v115@ or v110@ before its data'
  if (version > 115) throw new TetrisError('newer-version', `${problem}, but is v${version}`)
  return invalidData(problem)
}

/**
 * The pages of the first fumen in some text: bare, in a link or amid prose; v115 or v110.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 * @example
 * const [page] = fromFumen('https://fumen.zui.jp/?v115@9gI8AeI8AeI8AeI8KeAgH')
 * createGame(positionOf(page))
 */
export function fromFumen(text: string): FumenPage[] {
  const found = START.exec(checkText('fumen', text)) ?? refuseVersion(text)
  const start = found.index + found[0].length
  const cells = COLUMNS * (1 + (found[1] === '115' ? ROWS : ROWS - 2))
  const digits = new Digits(text, start, false)
  const wrapped = decodePages(digits, cells)
  // A space within the data is a wrapped line, or a plus that a query string's decoder replaced.
  if (/ |%20/.test(digits.since(start))) {
    const spaced = decodePages(new Digits(text, start, true), cells)
    const pagesToBeat = typeof wrapped === 'string' ? 0 : wrapped.length
    if (typeof spaced !== 'string' && spaced.length >= pagesToBeat) return spaced
  }
  return typeof wrapped === 'string'
    ? invalidData(`fumen is cut short or damaged: ${wrapped}`)
    : wrapped
}
