import { randomInt } from 'node:crypto'

/** Crockford's base 32, which leaves out the letters that are misread as digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** Fifty random bits: a code is all that keeps strangers out of a room. */
export function createRoomCode(): string {
  return Array.from({ length: 10 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
}
