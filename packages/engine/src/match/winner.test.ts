import { expect, test } from 'vitest'
import { matchWinner, reduce } from '../index.js'
import { started } from '../testing/play.js'

const GAMES = {
  playing: started(),
  won: reduce(started(), { type: 'end', won: true }),
  lost: reduce(started(), { type: 'end', won: false }),
}

test.each([
  ['playing playing lost', null],
  ['lost playing lost', 1],
  ['playing playing won', 2],
  ['won playing won', 'draw'],
  ['lost lost lost', 'draw'],
])('among games that are %s, the winner is %s', (games, winner) => {
  expect(matchWinner(games.split(' ').map((name) => GAMES[name]))).toBe(winner)
})
