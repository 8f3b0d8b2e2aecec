// Finds the fumen in whatever was pasted. tetris-fumen reads any character as data and stops
// wherever the text does, so where the data ends, and whether it is whole, is settled here.
import { TetrisError } from '../base/error.js'
import { checkSize, invalidData } from '../formats/text.js'
import { COLUMNS, DATA_LIMIT, ROWS } from './page.js'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

/** The offsets at which the data could end: after a page, with no more pages promised. */
function wholeLengths(data: string, cells: number): Set<number> {
  const lengths = new Set<number>()
  let at = 0
  function take(digits: number): number {
    let value = 0
    for (let n = 0; n < digits; n++) value += DIGITS.indexOf(data[at++] ?? 'A') * 64 ** n
    return value
  }
  for (let repeats = 0; at < data.length;) {
    if (repeats > 0) repeats--
    else {
      // A field is runs of cells that changed alike. One run of no change is followed by a count
      // of further pages that have no field.
      let run = 0
      let filled = 0
      while (filled < cells) {
        run = take(2)
        filled += (run % cells) + 1
      }
      if (filled > cells) break
      if (run === 9 * cells - 1) repeats = take(1)
    }
    const hasComment = Math.floor(take(3) / (32 * cells)) & 8
    if (hasComment) {
      const commentLength = take(2)
      at += 5 * Math.ceil(commentLength / 4)
    }
    if (repeats === 0) lengths.add(at)
  }
  return lengths
}

/** The most words that make whole data. White space may be a wrapped line, or may start prose. */
function longestWhole(words: readonly string[], joint: string, cells: number): string {
  const data = words.join(joint)
  const lengths = wholeLengths(data, cells)
  let end = -joint.length
  let longest = 0
  for (const word of words) {
    end += joint.length + word.length
    // These are digits, but may also close a URL's path or number a page.
    const suffix = /\/\d{0,4}$/.exec(word.slice(-5))?.[0].length ?? 0
    if (lengths.has(end)) longest = end
    else if (lengths.has(end - suffix)) longest = end - suffix
  }
  return data.slice(0, longest)
}

function percentDecoded(text: string): string {
  // `%25` is the percent sign itself, in a link that was encoded again.
  return text.replace(/%(?:25){0,3}([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  )
}

/** The first fumen in `pasted`, bare, in the one spelling that tetris-fumen always reads. */
export function extractFumen(pasted: string): string {
  const text = percentDecoded(pasted)
  const found = /[vmd](11[05])@/i.exec(text)
  if (!found) {
    const version = Number(/\b[vmd](\d{3})@/i.exec(text)?.[1])
    const problem = 'fumen must have v115@ or v110@ before its data'
    if (version > 115) throw new TetrisError('newer-version', `${problem}, but is v${version}`)
    return invalidData(problem)
  }
  const rest = text.slice(found.index + found[0].length)
  const stop = rest.search(/[^A-Za-z\d+/?\s]/)
  let run = stop < 0 ? rest : rest.slice(0, stop)
  // A `?` is padding within the data, unless a parameter's name follows it.
  if (/^[\w-]{0,40}=/.test(rest.slice(run.length, run.length + 41)) && run.includes('?')) {
    const lastWord = run.slice(run.lastIndexOf('?'))
    if (!/\s/.test(lastWord)) run = run.slice(0, -lastWord.length)
  }
  run = run.replaceAll('?', '')
  checkSize('fumen', run.replace(/\s+/g, '').length, DATA_LIMIT, 'characters of data')

  const version = found[1]!
  const cells = COLUMNS * (1 + (version === '115' ? ROWS : ROWS - 2))
  const wrapped = longestWhole(run.trim().split(/\s+/), '', cells)
  // A query string's decoder turns each `+` into a space.
  const spaced = longestWhole(run.slice(0, DATA_LIMIT).split(/\s/), '+', cells)
  const data = spaced.length > wrapped.length ? spaced : wrapped
  return data ? `v${version}@${data}` : invalidData('fumen is cut short or damaged')
}
