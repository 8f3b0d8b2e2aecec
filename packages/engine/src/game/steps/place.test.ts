import { expect, test } from 'vitest'
import { createGame, nesRules, placements, reduce, stackRows } from '../../index.js'
import { lockOf, nameOf } from '../../testing/plain-search.js'
import { positions, VARIANTS } from '../../testing/search-positions.js'

const begin = (options) => reduce(createGame(options), { type: 'start' })
const place = (game, placement) => reduce(game, { type: 'place', placement })
const cellsOf = (text) => text.split(' ').map((cell) => cell.split(',').map(Number))
const at = (text, spin = 'none') => ({ cells: cellsOf(text), spin })
const refusal = (code, words) =>
  expect.objectContaining({ name: 'TetrisError', code, message: expect.stringContaining(words) })

test('takes cells in any order, and pays no drop points', () => {
  const game = place(begin({ queue: 'L' }), at('2,1 0,0 2,0 1,0'))
  expect(stackRows(game)).toEqual(['..L.......', 'LLL.......'])
  expect(game.score).toBe(0)
})

test('scores the spin that it is given', () => {
  const game = begin({ queue: 'T', board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'] })
  expect(place(game, at('3,1 4,0 4,1 5,1', 'full'))).toMatchObject({ lines: 2, score: 1200 })
  expect(() => place(game, at('3,1 4,0 4,1 5,1'))).toThrow(/placements\(state\)/)
})

test.each([
  ['in mid-air', at('6,5 6,6 7,5 7,6')],
  ['in a sealed cave', at('0,0 0,1 1,0 1,1')],
  ['over filled cells', at('2,0 2,1 3,0 3,1')],
  ['of another piece', at('5,0 6,0 7,0 8,0')],
  ['with a cell twice', at('6,0 6,0 7,0 7,1')],
  ['with a spin that it lacks', at('6,0 6,1 7,0 7,1', 'full')],
  ['through the wall', at('9,0 9,1 10,0 10,1')],
  ['under the floor', at('6,-2 6,-1 7,-2 7,-1')],
  ['32 columns right of a true one', at('38,0 38,1 39,0 39,1')],
  ['32 columns left of a true one', at('-26,0 -26,1 -25,0 -25,1')],
])('refuses a placement %s', (_, placement) => {
  const game = begin({ queue: 'O', board: ['XXX.......', '..X.......', '..X.......'] })
  expect(place(game, at('6,0 6,1 7,0 7,1')).pieces).toBe(1)
  expect(() => place(game, placement)).toThrow(refusal('unreachable-placement', 'placements('))
})

test.each([
  [undefined, 'placement.cells'],
  [null, 'placement.cells'],
  [at('0,0 0,1 1,0'), 'placement.cells'],
  [at('0,0 0,1 1,0 1,1 2,2'), 'placement.cells'],
  [at('0,0 0,1 1,0 1,1.5'), 'placement.cells'],
  [{ cells: Array(4), spin: 'none' }, 'placement.cells'],
  [{ cells: cellsOf('0,0 0,1 1,0 1,1') }, 'placement.spin'],
  [at('0,0 0,1 1,0 1,1', 'big'), 'placement.spin'],
])('names the fault in %j, playing or not', (placement, field) => {
  expect(() => place(begin(), placement)).toThrow(refusal('invalid-action', field))
  expect(() => place(createGame(), placement)).toThrow(refusal('invalid-action', field))
})

test('does nothing while paused, and refuses during an entry delay', () => {
  const game = begin({ rules: nesRules })
  const [placement] = placements(game)
  expect(place(reduce(game, { type: 'pause' }), placement).pieces).toBe(0)
  expect(() => place(place(game, placement), placement)).toThrow(/placements\(state\)/)
})

test.each(Object.keys(VARIANTS))('locks each placement as it was listed: %s', (name) => {
  for (const game of positions(VARIANTS[name], 10)) {
    const listed = placements(game)
    const locked = listed.map((placement) => lockOf(place(game, placement)))
    expect(locked.map(nameOf)).toEqual(listed.map(nameOf))
  }
})
