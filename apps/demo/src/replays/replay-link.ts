// A game is written as its replay. A match is its rounds, two dots apart, and a round is its seats'
// replays, one dot apart. No replay has a dot in it, and a link need not escape one.
import { parseReplay, serializeReplay, type Replay } from '@tetris/engine'
import { hrefTo } from '../routing/route.js'

/** For each round, a replay for each seat. A solo game is one round with one seat. */
export type Rounds = readonly (readonly Replay[])[]

const BETWEEN_ROUNDS = /\.\.(?=TR\d+-)/
const BETWEEN_SEATS = /\.(?=TR\d+-)/

export function serializeRounds(rounds: Rounds): string {
  return rounds.map((seats) => seats.map(serializeReplay).join('.')).join('..')
}

/** @throws `TetrisError` if any of it cannot be played. */
export function parseRounds(text: string): Rounds {
  return text.split(BETWEEN_ROUNDS).map((round) => round.split(BETWEEN_SEATS).map(parseReplay))
}

/** @param bot The level of the bot in the second seat, which no replay records. */
export function matchHref(rounds: Rounds, bot?: string): string {
  return hrefTo('replay', { bot, data: serializeRounds(rounds) })
}

export function replayHref(replay: Replay): string {
  return matchHref([[replay]])
}
