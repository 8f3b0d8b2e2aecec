import { expect, test } from 'vitest'
import {
  bareRules,
  createGame,
  createMatch,
  guidelineRules,
  nesRules,
  reduce,
  reduceMatch,
  TetrisError,
} from '../index.js'
import { placeAt, play, repeated, started } from '../testing/play.js'

function expectRefusal(run, code, field) {
  let error
  try {
    run()
  } catch (thrown) {
    error = thrown
  }
  expect(error).toBeInstanceOf(TetrisError)
  expect(error).toMatchObject({ name: 'TetrisError', code })
  expect(error.message.split(' ')[0]).toBe(field)
}

test.each([
  ['options', null],
  ['options', []],
  ['options.sede', { sede: 1 }],
  ['seed', { seed: NaN }],
  ['seed', { seed: 0.5 }],
  ['seed', { seed: ' ' }],
  ['seed', { seed: 2 ** 53 }],
  ['board', { board: 'XXXX..XXXX' }],
  ['board', { board: repeated('X.........', 41) }],
  ['board', { board: repeated('X.........', 31), goal: { type: 'dig', rows: 10 } }],
  ['board[1]', { board: ['XXXX..XXXX', 'XXX'] }],
  ['board[0]', { board: ['XXXX..XXXXX'] }],
  ['board[0]', { board: ['XXXX..XXX#'] }],
  ['board[0]', { board: Array(1) }],
  ['queue', { queue: ['O'] }],
  ['queue[0]', { queue: 'o' }],
  ['queue[2]', { queue: 'OTX' }],
  ['level', { level: 0 }],
  ['level', { level: 31 }],
  ['level', { level: 30, rules: nesRules }],
  ['level', { level: 2, rules: bareRules }],
  ['rules', { rules: 'nes' }],
  ['rules.rows', { rules: { columns: 10 } }],
  ['rules.colums', { rules: { ...guidelineRules, colums: 8 } }],
  ['rules.columns', { rules: { ...guidelineRules, columns: 3 } }],
  ['rules.columns', { rules: { ...guidelineRules, columns: 25 } }],
  ['rules.rows', { rules: { ...guidelineRules, rows: 41 } }],
  ['rules.previews', { rules: { ...guidelineRules, previews: Infinity } }],
  ['goal.type', { goal: 'sprint' }],
  ['goal.type', { goal: null }],
  ['goal.lines', { goal: { type: 'lines', lines: 0 } }],
  ['goal.lines', { goal: { type: 'endless', lines: 40 } }],
  ['goal.ms', { goal: { type: 'time' } }],
  ['goal.seconds', { goal: { type: 'time', seconds: 120 } }],
  ['goal.rows', { goal: { type: 'dig', rows: 1.5 } }],
  ['handling', { handling: null }],
  ['handling.das', { handling: { das: 100 } }],
  ['handling.repeatDelayMs', { handling: { repeatDelayMs: -1 } }],
  ['handling.repeatDelayMs', { handling: { repeatDelayMs: 10_001 } }],
  ['handling.repeatIntervalMs', { handling: { repeatIntervalMs: 'instant' } }],
  ['handling.softDropFactor', { handling: { softDropFactor: 0.5 } }],
  ['handling.hardDropGuardMs', { handling: { hardDropGuardMs: NaN } }],
])('createGame names %s (case %#)', (field, options) => {
  expectRefusal(() => createGame(options), 'invalid-option', field)
})

test('the ends of each range are accepted, and undefined means the default', () => {
  const handling = { repeatDelayMs: 10_000, repeatIntervalMs: -0, softDropFactor: 1 }
  const game = createGame({ seed: -0, level: 30, board: repeated('X.........', 40), handling })
  expect([game.seed, game.handling.repeatIntervalMs]).toEqual([0, 0])
  expect(createGame({ rules: undefined, seed: undefined, goal: undefined })).toEqual(createGame())
})

test('a message says what is accepted and what was given', () => {
  expect(() => createGame({ level: '5' })).toThrow(
    'level must be a whole number from 1 to 30, but is "5"',
  )
})

test('changing the options afterwards does not change the game', () => {
  const options = () => ({ board: ['XXXX..XXXX'], goal: { type: 'lines', lines: 4 } })
  const given = options()
  const game = createGame(given)
  given.board.pop()
  given.goal.lines = 1
  expect(play(game, 'start')).toEqual(started(options()))
})

test.each([
  ['action', null],
  ['action', 'moveLeft'],
  ['ms', { type: 'tick', ms: -1 }],
  ['ms', { type: 'tick', ms: NaN }],
  ['ms', { type: 'tick', ms: Infinity }],
  ['ms', { type: 'tick', ms: '16' }],
  ['input', { type: 'press', input: 'place' }],
  ['input', { type: 'release' }],
  ['seed', { type: 'start', seed: NaN }],
  ['seed', { type: 'restart', seed: null }],
  ['handling', { type: 'setHandling' }],
  ['handling.repeatDelayMs', { type: 'setHandling', handling: { repeatDelayMs: -1 } }],
  ['rows', { type: 'receiveGarbage', rows: 0 }],
  ['rows', { type: 'receiveGarbage', rows: 101 }],
  ['placement.cells', { type: 'place' }],
  ['placement.cells', placeAt([[0, 0]])],
  ['placement.spin', placeAt(repeated([0, 0], 4), 'big')],
])('reduce names %s in any status (case %#)', (field, action) => {
  for (const game of [createGame(), started(), play(started(), 'pause'), play(started(), 1e9)]) {
    expectRefusal(() => reduce(game, action), 'invalid-action', field)
  }
})

test('a placement in mid-air is unreachable', () => {
  const floating = placeAt([0, 1, 2, 3].map((x) => [x, 5]))
  expectRefusal(
    () => reduce(started({ queue: 'I' }), floating),
    'unreachable-placement',
    'placement',
  )
})

test.each([
  ['action', undefined],
  ['ms', { type: 'tick', ms: -1 }],
  ['seed', { type: 'start', seed: NaN }],
  ['player', { type: 'play', player: 2, action: { type: 'hold' } }],
  ['action', { type: 'play', player: 0 }],
  ['action.type', { type: 'play', player: 0, action: { type: 'tick', ms: 5 } }],
  ['action.type', { type: 'play', player: 1, action: { type: 'pause' } }],
])('reduceMatch names %s in any status (case %#)', (field, action) => {
  for (const match of [createMatch(), reduceMatch(createMatch(), { type: 'start' })]) {
    expectRefusal(() => reduceMatch(match, action), 'invalid-action', field)
  }
})
