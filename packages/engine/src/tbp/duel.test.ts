import { expect, test } from 'vitest'
import { chooseAttack, chooseMove } from '../bot/index.js'
import {
  createPlayback,
  gameStats,
  guidelineRules,
  leagueRules,
  parseReplay,
  serializeReplay,
  stackRows,
} from '../index.js'
import { playDuel } from './index.js'

const fighter = (game) => chooseAttack(game, { effort: 1000 })
const piecesIn = ({ games }) => games.map((game) => gameStats(game).pieces)

test.each([
  ['guideline', guidelineRules],
  ['league', leagueRules],
])('the fighter beats the survivor under %s rules, and the replays show it', async (_, rules) => {
  const { winner, games, replays } = await playDuel([chooseMove, fighter], { rules, seed: 2 })
  expect([winner, games[0].ending.won]).toEqual([1, false])
  replays.forEach((replay, seat) => {
    const playback = createPlayback(parseReplay(serializeReplay(replay)))
    expect(stackRows(playback.stateAt(replay.endMs))).toEqual(stackRows(games[seat]))
  })
})

test('each bot keeps its pace, until the limit draws the game', async () => {
  const result = await playDuel([chooseMove, chooseMove], {
    piecesPerSecond: [4, 1],
    pieceLimit: 20,
  })
  expect([result.winner, piecesIn(result)]).toEqual(['draw', [20, 5]])
})

test('bots that never move do not hang it', async () => {
  const result = await playDuel([() => [], () => []], { pieceLimit: 50 })
  expect([result.winner, piecesIn(result)]).toEqual(['draw', [0, 0]])
})

test("an error that is not a bot's is passed on", async () => {
  await expect(playDuel([chooseMove, (game) => chooseAttack(game, { effort: 0 })])).rejects.toThrow(
    /effort/,
  )
})

test.each([
  [[{ choose: chooseMove }, chooseMove], {}, 'bots must be two functions'],
  [[chooseMove], {}, 'bots must be two functions'],
  [[chooseMove, chooseMove], { piecesPerSecond: null }, 'piecesPerSecond must be'],
])('bad arguments are refused by name: %#', async (bots, options, message) => {
  await expect(playDuel(bots, options)).rejects.toThrow(message)
})
