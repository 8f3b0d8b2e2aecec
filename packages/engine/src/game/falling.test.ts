import { describe, expect, test } from 'vitest'
import { defineRules, gameStats, guidelineRules, msUntilChange } from '../index.js'
import {
  bottomOf,
  expectChangeAfter,
  MICROSECOND,
  play,
  RULE_SETS,
  started,
} from '../testing/play.js'

const locked = (game) => gameStats(game).pieces
const wiggle = (moves) =>
  Array.from({ length: moves }, (_, n) => (n % 2 ? 'moveLeft' : 'moveRight'))

describe('gravity', () => {
  test.each(Array.from({ length: 30 }, (_, n) => n + 1))(
    'level %i follows the formula',
    (level) => {
      const steps = Math.min(level, 20) - 1
      const ms = Math.round((0.8 - 0.007 * steps) ** steps * 1e6) / 1000
      const fallen = expectChangeAfter(started({ level, queue: 'O' }), ms, bottomOf)
      expect(bottomOf(expectChangeAfter(fallen, ms, bottomOf))).toBe(17)
    },
  )

  test('a shift or turn does not delay the fall, but a soft drop does', () => {
    const game = play(started({ queue: 'O' }), 600)
    expectChangeAfter(play(game, 'moveLeft rotateCw'), 400, bottomOf)
    expectChangeAfter(play(game, 'softDrop'), 1000, bottomOf)
  })

  test.each(['hardDrop', 'hold'])('after %s the new piece gets a whole interval', (move) => {
    expectChangeAfter(play(started(), 600, move), 1000, bottomOf)
  })

  test('without gravity a piece stays, and soft drop takes 50 ms a row', () => {
    const game = started({ rules: defineRules(guidelineRules, { gravity: null }), queue: 'O' })
    expect(msUntilChange(game)).toBe(Infinity)
    expect(bottomOf(play(game, 1e9))).toBe(19)
    expectChangeAfter(play(game, '+softDrop'), 50, bottomOf)
  })
})

describe('lock delay', () => {
  const resting = play(started({ queue: 'O' }), 'softDrop*19')
  const onLedge = play(started({ queue: 'O', board: ['XXXXXX....'] }), 'softDrop*18')

  test('a resting piece locks after 500 ms, however it landed', () => {
    expectChangeAfter(resting, 500, locked)
    expectChangeAfter(started({ queue: 'O' }), 19_500, locked)
  })

  test.each(['moveLeft', 'rotateCw'])('%s restarts it', (move) => {
    expectChangeAfter(play(resting, 400, move), 500, locked)
  })

  test('a refused move does not', () => {
    expectChangeAfter(play(resting, 'moveLeft*4', 400, 'moveLeft softDrop'), 100, locked)
  })

  test('after the 15th restart the next tick locks, and no move does', () => {
    expectChangeAfter(play(resting, ...wiggle(14)), 500, locked)
    expectChangeAfter(play(resting, ...wiggle(15)), MICROSECOND, locked)
    expectChangeAfter(play(resting, ...wiggle(40)), MICROSECOND, locked)
  })

  test('moves before touching down are free', () => {
    const game = play(started({ queue: 'O', board: ['XXXX......'] }), 'softDrop*18', ...wiggle(30))
    expectChangeAfter(play(game, 'moveLeft rotateCw*14'), 500, locked)
  })

  test('a new lowest row gives all 15 back', () => {
    const lower = play(onLedge, ...wiggle(14), 'moveRight*2', 1000)
    expect(bottomOf(lower)).toBe(0)
    expectChangeAfter(play(lower, ...wiggle(14)), 500, locked)
    expectChangeAfter(play(lower, ...wiggle(15)), MICROSECOND, locked)
  })

  test('at a new lowest row the piece must touch down again before moves count', () => {
    const board = ['XXXXXX....', 'XXXXXXX...']
    const airborne = play(
      started({ queue: 'O', board }),
      'softDrop*30 moveRight*3 softDrop rotateCw*30',
    )
    expectChangeAfter(play(airborne, 'moveLeft rotateCw*14'), 500, locked)
  })

  test('a piece that is kicked up and lands on the same row gets none back', () => {
    const lifted = play(started({ queue: 'T' }), 'softDrop*19', ...wiggle(13), 'rotateCw rotateCcw')
    expect(bottomOf(lifted)).toBe(1)
    expectChangeAfter(lifted, 1000 + MICROSECOND, locked)
  })

  test('a piece that slides off a ledge falls a whole interval later', () => {
    const game = play(
      started({ queue: 'O', board: ['XXXXXX....'] }),
      'softDrop*17',
      600,
      'moveRight*2 softDrop moveLeft',
    )
    expectChangeAfter(play(game, 400, 'moveRight'), 1000, bottomOf)
  })

  test('falling back after a kick uses no restart', () => {
    const lifted = play(started({ queue: 'T' }), 'softDrop*19', ...wiggle(12), 'rotateCw rotateCcw')
    expectChangeAfter(lifted, 1000 + 500, locked)
  })

  test('a rest on a ledge starts the next fall afresh', () => {
    const game = play(onLedge, 'moveRight*2', 600, 'moveLeft', 100, 'moveRight')
    expectChangeAfter(game, 1000, bottomOf)
  })

  test('a piece that lands higher than the last gets a whole delay', () => {
    expectChangeAfter(play(onLedge, 500, 'softDrop*30'), 500, locked)
  })

  test('the piece from hold starts afresh', () => {
    const game = play(started({ queue: 'OO' }), 'softDrop*19', ...wiggle(15), 'hold softDrop*19')
    expectChangeAfter(game, 500, locked)
  })

  test('rules with no restarts still give the first wait', () => {
    const rules = defineRules(guidelineRules, { locking: { type: 'delay', ms: 500, resets: 0 } })
    expectChangeAfter(play(started({ rules }), 'softDrop*30', 300, 'moveLeft'), 200, locked)
  })

  test('a piece that escapes its lock at the last instant keeps a deadline in the future', () => {
    const rules = defineRules(guidelineRules, { locking: { type: 'delay', ms: 500, resets: 0 } })
    const options = { rules, queue: 'O', board: ['XXXXXX....'], handling: { repeatDelayMs: 500 } }
    const escaped = play(started(options), 'softDrop*18 +moveRight', 500, '-moveRight')
    expect([locked(escaped), msUntilChange(play(escaped, 'moveLeft'))]).toEqual([0, MICROSECOND])
  })
})

test('an entry delay takes its first entry for a pivot below the floor', () => {
  const entryDelay = { pivotRow: 4, msByHeight: [100, 200], clearMs: 0 }
  const game = started({ rules: defineRules(guidelineRules, { entryDelay }), queue: 'O' })
  expectChangeAfter(play(game, 'hardDrop'), 100, bottomOf)
})

test('a tick is rounded to the nearest microsecond', () => {
  const timeAfter = (ms) => gameStats(play(started(), ms)).timeMs
  expect([timeAfter(16.6664), timeAfter(16.6666)]).toEqual([16.666, 16.667])
})

describe.each(RULE_SETS)('huge ticks under %s', (_, rules) => {
  test.each([1e12, Number.MAX_VALUE])('%d ms plays the game out', (ms) => {
    const game = play(started({ rules }), '+moveLeft +softDrop')
    expect(play(game, ms).status).toBe('over')
    expect(play(game, ms)).toEqual(play(game, 3_600_000))
  })

  test('without gravity the clock stops at its limit', () => {
    const weightless = defineRules(rules, { gravity: null })
    const game = play(started({ rules: weightless }), '+moveLeft', Number.MAX_VALUE, 1e300)
    expect(game.status).toBe('playing')
    expect(gameStats(game).timeMs).toBe(Number.MAX_SAFE_INTEGER / 1000)
  })
})
