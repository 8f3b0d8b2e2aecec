import { createPlayback, parseReplay, serializeGame, serializeReplay } from '@tetris/engine'
import { stackRows } from '@tetris/engine'
import { expect, test } from 'vitest'
import { simulateMatch, type RoundRecord } from '../testing/simulation.js'

const summaryOf = ({ winner, games }: RoundRecord) =>
  JSON.stringify([winner, games.map((game) => [stackRows(game), game.score, game.ending])])

/** Plays the matches, checks each, and returns what happened in them all. */
function playMatches(firstSeed: number, matches: number, outages: boolean) {
  const totals: Record<string, number> = {}
  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const { finished, dismissed, rounds, people, counts } = simulateMatch(seed, { outages })
    expect({ seed, finished, dismissed }).toEqual({ seed, finished: true, dismissed: [] })
    const champions = new Set(people.map(({ room }) => room()!.champion!.id))
    expect(champions.size, `seed ${seed}`).toBe(1)
    for (const { seen } of people) {
      // Somebody who was away for the whole of a round's end has no account of that round.
      expect(seen.has(rounds.size), `seed ${seed}`).toBe(true)
      for (const [id, round] of seen) {
        expect(summaryOf(round), `seed ${seed}`).toBe(summaryOf(rounds.get(id)!))
      }
    }
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count
  }
  return totals
}

test.each([0, 250, 500, 750])(
  'with delay, jitter and outages, all agree on every board and winner: 250 matches from seed %i',
  (firstSeed) => {
    const totals = playMatches(firstSeed, 250, true)
    // Each kind of trouble must really have happened.
    for (const [name, count] of Object.entries(totals)) expect(count, name).toBeGreaterThan(50)
  },
  240_000,
)

test('with delay and jitter alone, no input is ever refused', () => {
  const { attacks, corrections } = playMatches(1000, 40, false)
  expect(attacks).toBeGreaterThan(40)
  expect(corrections).toBe(0)
})

test("each seat's replay, written and read again, ends in the server's game", () => {
  for (let seed = 2000; seed < 2015; seed++) {
    const { rounds, people } = simulateMatch(seed, { outages: true })
    for (const [id, { replays }] of people[0]!.seen) {
      replays.forEach((replay, seat) => {
        const playback = createPlayback(parseReplay(serializeReplay(replay)))
        const end = playback.stateAt(replay.endMs)
        expect(serializeGame(end)).toBe(serializeGame(rounds.get(id)!.games[seat]!))
      })
    }
  }
})
