import { expect, test } from 'vitest'
import { createGame, movesTo, msUntilChange, placements, reduce } from '../index.js'
import { lockOf, nameOf, plainSearch } from '../testing/plain-search.js'
import { positions, VARIANTS } from '../testing/search-positions.js'

const begin = (options) => reduce(createGame(options), { type: 'start' })
const square = (x, y) => ({
  cells: [x, x + 1].flatMap((column) => [y, y + 1].map((row) => [column, row])),
  spin: 'none',
})
const typesOf = (moves) => moves.map((move) => move.type)

test('goes straight to an open place', () => {
  const game = begin({ queue: 'O' })
  expect(typesOf(movesTo(game, square(4, 0)))).toEqual(['hardDrop'])
  expect(typesOf(movesTo(game, square(6, 0)))).toEqual(['moveRight', 'moveRight', 'hardDrop'])
})

test('goes down before it tucks', () => {
  const game = begin({ queue: 'O', board: ['XXXX......', '..........', '..........'] })
  // The square enters with its bottom on row 19.
  const down = Array(19).fill('softDrop')
  expect(typesOf(movesTo(game, square(3, 0)))).toEqual([...down, 'moveLeft', 'hardDrop'])
})

test('is not disturbed by a pause, held keys or a clock that is running out', () => {
  const options = { rules: VARIANTS['gravity alone'], queue: 'O' }
  const expected = movesTo(begin(options), square(4, 0))
  const pressed = reduce(begin(options), { type: 'press', input: 'rotateCw' })
  expect(movesTo(pressed, square(4, 0))).toEqual(expected)
  expect(movesTo(reduce(pressed, { type: 'pause' }), square(4, 0))).toEqual(expected)
  const hurried = begin({ ...options, goal: { type: 'time', ms: 1 } })
  expect(movesTo(hurried, square(4, 0))).toEqual(expected)
})

test('refuses a place that cannot be reached', () => {
  const refusal = expect.objectContaining({ code: 'unreachable-placement' })
  expect(() => movesTo(begin({ queue: 'O' }), square(4, 1))).toThrow(refusal)
  expect(() => movesTo(createGame(), square(4, 0))).toThrow(refusal)
})

test.each(Object.keys(VARIANTS))('gets there in the fewest moves: %s', (name) => {
  const rules = VARIANTS[name]
  for (const game of positions(rules, rules.columns > 10 ? 2 : 8)) {
    const fewest = plainSearch(game)
    const sample = placements(game).filter(({ spin }, index) => spin !== 'none' || index % 5 === 0)
    for (const placement of sample.slice(0, 8)) {
      const moves = movesTo(game, placement)
      let played = moves.reduce(reduce, game)
      if (played.pieces === 0) played = reduce(played, { type: 'tick', ms: msUntilChange(played) })
      expect(nameOf(lockOf(played))).toBe(nameOf(placement))
      expect(moves).toHaveLength(fewest.get(nameOf(placement)))
    }
  }
})
