import { activeCells, activePiece, gameStats, heldPiece } from '@tetris/engine'
import { expect, test } from 'vitest'
import { keyDown, keyUp, mount, start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

const left = (game) => activeCells(game())[0][0]

test.each([
  ['Start', mount, ['Enter'], 3],
  ['Restart', start, ['r'], 3],
  ['a pause', start, ['p', 'p'], 2],
])('a direction held across %s goes on acting', (_, begin, keys, column) => {
  const { game } = begin({ queue: 'O' }, { keys: { restart: ['r'] } })
  keyDown('ArrowLeft')
  tap(...keys)
  expect(left(game)).toBe(column)
  wait(400)
  expect(left(game)).toBe(0)
})

test('one let go before the start does not, nor does a held drop', () => {
  const { game } = mount({ queue: 'O' })
  keyDown('ArrowLeft')
  keyDown(' ')
  keyUp('ArrowLeft')
  tap('Enter')
  wait(400)
  expect([left(game), gameStats(game()).pieces]).toEqual([4, 0])
})

test('a direction that went down before the game had focus acts from its first repeat', () => {
  const { game } = start({ queue: 'O' })
  keyDown('ArrowLeft', { repeat: true })
  keyDown(' ', { repeat: true })
  expect([left(game), gameStats(game()).pieces]).toEqual([3, 0])
})

test.each(['p', 'Escape'])('%s cancels a countdown', (key) => {
  const { game, store } = mount({}, { countdown: 3 })
  tap('Enter')
  expect([store.getState().countdown, keyDown(' ')]).toEqual([3, false])
  tap(key)
  wait(4000)
  expect([store.getState().countdown, game().status]).toEqual([undefined, 'ready'])
})

test.each([
  [2000, 0],
  [100, 3],
])('a direction held for the last %i ms of a countdown starts in column %i', (heldMs, column) => {
  const { game } = mount({ queue: 'O', handling: { repeatIntervalMs: 0 } }, { countdown: 3 })
  tap('Enter')
  wait(3000 - heldMs)
  keyDown('ArrowLeft')
  wait(heldMs)
  expect([game().status, left(game)]).toEqual(['playing', column])
  // Of the 167 ms of delay, 100 were served in the countdown.
  wait(70)
  expect(left(game)).toBe(0)
})

test.each([
  [{}, ['T', 0, undefined]],
  [{ initialTurn: true, initialHold: true }, ['J', 1, 'T']],
])('a turn and a hold kept down through a countdown, with %j', (handling, expected) => {
  const { game } = mount({ queue: 'TJ', handling }, { countdown: 1 })
  tap('Enter')
  keyDown('x')
  keyDown('c')
  wait(1000)
  const { piece, rotation } = activePiece(game())
  expect([piece, rotation, heldPiece(game())?.piece]).toEqual(expected)
})
