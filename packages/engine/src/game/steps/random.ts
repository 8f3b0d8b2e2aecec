// A Weyl sequence through the MurmurHash3 finaliser. It uses 32-bit integer steps alone, so every
// JavaScript engine draws the same numbers. Replays depend on it: it must never change.
import type { Draft } from '../state.js'

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/** The start of one of a seed's independent streams. Every bit of the seed counts. */
export function seedStream(seed: number, stream: number): number {
  return scramble(seed ^ scramble(Math.floor(seed / 2 ** 32) + stream))
}

/** A whole number from 0 up to, but not including, `bound`. */
export function draw(game: Draft, stream: 'pieceRandom' | 'garbageRandom', bound: number): number {
  game[stream] = (game[stream] + 0x9e3779b9) | 0
  return Math.floor(((scramble(game[stream]) >>> 0) / 2 ** 32) * bound)
}
