// A stream of bits, highest first, six to each character of URL-safe base 64.
import { checkSize, invalidData, JSON_LIMIT } from '../formats/text.js'

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'

/** Counts are Exp-Golomb codes of this order: 8 bits below 128, and 2 more for each doubling. */
const COUNT_ORDER = 7
const LONGEST_COUNT = 30

export class BitWriter {
  #characters: string[] = []
  #pending = 0
  #pendingBits = 0

  bits(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) {
      this.#pending = (this.#pending << 1) | ((value >>> bit) & 1)
      if (++this.#pendingBits < 6) continue
      this.#characters.push(ALPHABET[this.#pending]!)
      this.#pending = this.#pendingBits = 0
    }
  }

  count(value: number): void {
    const biased = value + (1 << COUNT_ORDER)
    const width = 32 - Math.clz32(biased)
    this.bits(0, width - 1 - COUNT_ORDER)
    this.bits(biased, width)
  }

  /** A count, and that many characters of 7 bits. */
  json(data: unknown): void {
    const text = JSON.stringify(data).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    checkSize('the JSON in a replay', text.length, JSON_LIMIT, 'characters')
    this.count(text.length)
    for (let index = 0; index < text.length; index++) this.bits(text.charCodeAt(index), 7)
  }

  /** Pads the last character with zeros. */
  finish(): string {
    this.bits(0, (6 - this.#pendingBits) % 6)
    return this.#characters.join('')
  }
}

export class BitReader {
  readonly #source: string
  #next = 0
  #pending = 0
  #pendingBits = 0

  /** `source` must hold nothing but the alphabet's characters. */
  constructor(source: string) {
    this.#source = source
  }

  bits(width: number): number {
    let value = 0
    for (let bit = 0; bit < width; bit++) {
      if (this.#pendingBits === 0) {
        const character = this.#source[this.#next++] ?? invalidData('replay stops before its end')
        this.#pending = ALPHABET.indexOf(character)
        this.#pendingBits = 6
      }
      value = (value << 1) | ((this.#pending >> --this.#pendingBits) & 1)
    }
    return value
  }

  count(): number {
    let width = COUNT_ORDER
    while (this.bits(1) === 0) {
      if (++width === LONGEST_COUNT) invalidData('replay holds a number that is too long')
    }
    return (1 << width) + this.bits(width) - (1 << COUNT_ORDER)
  }

  /** What `BitWriter.json` wrote, not yet parsed. */
  jsonText(): string {
    const length = this.count()
    checkSize('the JSON in a replay', length, JSON_LIMIT, 'characters')
    return Array.from({ length }, () => String.fromCharCode(this.bits(7))).join('')
  }

  get bitsLeft(): number {
    return 6 * (this.#source.length - this.#next) + this.#pendingBits
  }
}

/** Refuses anything but padding after what has been read. */
export function checkEnd(source: BitReader): void {
  const { bitsLeft } = source
  if (bitsLeft >= 6 || source.bits(bitsLeft) !== 0) invalidData('replay goes on after its end')
}
