// A fumen's digits, read straight out of the pasted text so that no copy of it is made.
import { checkSize } from '../formats/text.js'
import { DATA_LIMIT } from './page.js'

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** `%25` is the percent sign itself, in a link that was encoded again. */
const ESCAPE = /%(?:25){0,3}([0-7][\da-f])/iy
/** What wrapping leaves in a fumen: white space, soft hyphens and the like. */
const GAP = /[\s\u00AD\u200B-\u200D\u2060]/
/** How a mail or a chat marks each line of a quotation. */
const QUOTING = / {0,8}(?:> ?){1,20}/y
/** These begin with a digit or the padding, but close a link's path, number a page or start a query. */
const LINK_TAIL = /\/\d{0,4}(?![\w+/?%])|\?[\w-]{1,40}=/y

/** Its message says what is wrong with the page, as in "is incomplete". */
export class Damaged extends Error {}

export class Digits {
  readonly #text: string
  readonly #start: number
  readonly #spaceIsPlus: boolean
  /** The offset of the next character. */
  at: number

  /** @param spaceIsPlus A query string's decoder turns each `+` into a space. */
  constructor(text: string, start: number, spaceIsPlus: boolean) {
    this.#text = text
    this.at = this.#start = start
    this.#spaceIsPlus = spaceIsPlus
  }

  /** The next character, with its escape undone; empty at the end of the text. */
  #next(): string {
    if (this.at - this.#start > DATA_LIMIT) {
      checkSize('fumen', this.#text.length - this.#start, DATA_LIMIT, 'characters')
    }
    const character = this.#text.charAt(this.at++)
    if (character === '\n') {
      QUOTING.lastIndex = this.at
      if (QUOTING.test(this.#text)) this.at = QUOTING.lastIndex
    }
    if (character !== '%') return character
    ESCAPE.lastIndex = this.at - 1
    const hex = ESCAPE.exec(this.#text)?.[1]
    if (!hex) return character
    this.at = ESCAPE.lastIndex
    return String.fromCharCode(parseInt(hex, 16))
  }

  #digit(): number {
    for (;;) {
      const character = this.#next()
      const digit = DIGITS.indexOf(character === ' ' && this.#spaceIsPlus ? '+' : character)
      if (character && digit >= 0) return digit
      if (character !== '?' && !GAP.test(character)) throw new Damaged('is incomplete')
    }
  }

  /** A number of so many digits, the least significant first. */
  take(count: number): number {
    let value = 0
    for (let place = 0; place < count; place++) value += this.#digit() * 64 ** place
    return value
  }

  /** What comes next: more data at once, a gap that may be a wrap or the start of prose, or neither. */
  ahead(): 'data' | 'gap' | 'end' {
    const from = this.at
    LINK_TAIL.lastIndex = from
    let character = LINK_TAIL.test(this.#text) ? '' : this.#next()
    while (character === '?') character = this.#next()
    this.at = from
    if (GAP.test(character)) return 'gap'
    return character && DIGITS.includes(character) ? 'data' : 'end'
  }

  /** The text from an earlier offset up to here. */
  since(from: number): string {
    return this.#text.slice(from, this.at)
  }
}
