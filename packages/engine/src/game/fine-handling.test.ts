import { expect, test } from 'vitest'
import { activePiece, defineRules, guidelineRules, heldPiece, msUntilChange } from '../index.js'
import { msUntilLock, nesRules } from '../index.js'
import { bottomOf, expectChangeAfter, leftOf, play, repeated, started } from '../testing/play.js'

const rules = defineRules(guidelineRules, { gravity: null })
const begin = (handling, options) => started({ rules, queue: 'OOO', handling, ...options })
const instant = { repeatDelayMs: 100, repeatIntervalMs: 0, softDropFactor: 'instant' }

test('the cut delay holds a charged direction back after a spawn', () => {
  const next = (cutDelayMs) => play(begin({ ...instant, cutDelayMs }), '+moveLeft', 200, 'hardDrop')
  expect(leftOf(next(0))).toBe(0)
  expect(leftOf(next(40))).toBe(4)
  expect(leftOf(expectChangeAfter(next(40), 40, leftOf))).toBe(0)
})

test('and after a turn', () => {
  const game = begin({ ...instant, cutDelayMs: 40 }, { queue: 'I' })
  const turned = play(game, '+moveLeft', 200, 'rotateCw')
  expect([leftOf(turned), leftOf(expectChangeAfter(turned, 40, leftOf))]).toEqual([2, 0])
})

test('keepCharge resumes the older direction as charged as it was', () => {
  const tappedBack = (keepCharge, heldMs) =>
    play(begin({ ...instant, keepCharge }), '+moveLeft', heldMs, '+moveRight', 30, '-moveRight')
  expect(leftOf(tappedBack(true, 200))).toBe(0)
  expectChangeAfter(tappedBack(false, 200), 100, leftOf)
  expectChangeAfter(tappedBack(true, 60), 40, leftOf)
})

test('held keys act on a new piece only if chosen: hold first, then the turn', () => {
  const next = (handling) => play(begin(handling, { queue: 'OIJT' }), '+hold +rotateCcw hardDrop')
  expect(activePiece(next({}))).toMatchObject({ piece: 'J', rotation: 0 })
  expect(activePiece(next({ initialTurn: true }))).toMatchObject({ piece: 'J', rotation: 3 })
  const both = next({ initialTurn: true, initialHold: true })
  expect([activePiece(both), heldPiece(both).piece]).toEqual([
    { piece: 'O', rotation: 3, color: 0 },
    'J',
  ])
})

test('a turn pressed between pieces acts on the next', () => {
  const game = started({
    rules: defineRules(nesRules, { hardDrop: 'lock' }),
    queue: 'OT',
    handling: { initialTurn: true },
  })
  expect(activePiece(play(game, 'hardDrop +rotateCw', 400))).toMatchObject({ rotation: 1 })
})

test('with the soft drop first, an instant slide falls into a well on its way', () => {
  const board = repeated('XXXXXXX.XX', 4)
  const slid = (softDropFirst) =>
    play(
      begin({ ...instant, softDropFirst }, { board, queue: 'I' }),
      'rotateCw +softDrop +moveRight',
      100,
    )
  expect([leftOf(slid(false)), bottomOf(slid(false))]).toEqual([9, 4])
  expect([leftOf(slid(true)), bottomOf(slid(true))]).toEqual([7, 0])
})

test('a direction that was down before the start has that much charge', () => {
  const press = (heldMs) => ({ type: 'press', input: 'moveLeft', heldMs })
  expect(leftOf(play(begin(instant), press(3000)))).toBe(0)
  expectChangeAfter(play(begin(instant), press(70)), 30, leftOf)
  expectChangeAfter(play(begin(instant), 1, press(70)), 100, leftOf)
})

test('msUntilLock counts down only while the piece rests', () => {
  expect(msUntilLock(begin({}))).toBeNull()
  expect(msUntilLock(play(begin({}), 'softDrop*19', 120))).toBe(380)
})

test('fall steps that cannot act are no deadlines, and keep their beat', () => {
  const softDrop = { type: 'fall', rowMs: 30, blocksShift: false }
  const options = { rules: defineRules(rules, { softDrop }), board: ['XXXXX.....'] }
  const resting = play(begin({}, options), 'softDrop*18 +softDrop')
  expect(msUntilChange(resting)).toBe(500)
  expectChangeAfter(play(resting, 100, 'moveRight'), 20, bottomOf)
})
