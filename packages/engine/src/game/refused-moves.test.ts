import { describe, expect, test } from 'vitest'
import { activeCells } from '../index.js'
import { bottomOf, play, repeated, RULE_SETS, started } from '../testing/play.js'

describe.each(RULE_SETS)('refused moves under %s change nothing', (name, rules) => {
  const upright = (options) => {
    const game = play(started({ rules, queue: 'I', ...options }), 450)
    const [[x], , , [lastX]] = activeCells(game)
    return x === lastX ? game : play(game, 'rotateCw')
  }
  const fallTo = (game, y) => (bottomOf(game) > y ? fallTo(play(game, 50), y) : game)
  const expectRefused = (game, moves) => {
    const quiet = play(game, 0)
    for (const move of moves.split(' ')) expect(play(quiet, move)).toBe(quiet)
  }

  test('a shift into either wall', () => {
    expectRefused(play(upright(), 'moveLeft*9'), 'moveLeft')
    expectRefused(play(upright(), 'moveRight*9'), 'moveRight')
  })

  test.each(['moveLeft*9', 'moveRight*9'])('a turn at the wall, after %s', (toWall) => {
    // Kicks would carry the piece off a bare wall, so the stack hems it in.
    const board = rules.kicks ? repeated('.X......X.', 12) : []
    expectRefused(fallTo(play(upright({ board }), toWall), 4), 'rotateCw rotateCcw')
  })

  test('a turn against the stack', () => {
    const game = play(upright({ board: repeated('XXXXX.XXXX', 12) }), 'moveLeft*9 moveRight*5')
    expectRefused(fallTo(game, 4), 'rotateCw rotateCcw moveLeft moveRight')
  })

  test('a turn at the floor', () => {
    // A flat I slides under a roof. Where pieces lock on landing, it stops a row short.
    const y = rules.locking.onLanding ? 1 : 0
    const board = rules.kicks ? ['XXXX......', '..........'] : []
    const flat = fallTo(play(upright({ board }), 'rotateCw moveRight*9'), y)
    const game = play(flat, rules.kicks ? 'moveLeft*9' : 'moveLeft*3')
    expect(bottomOf(game)).toBe(y)
    if (name === 'squares') {
      // Every picture here touches the foot of its box, so the floor never stops a turn.
      expect(bottomOf(play(game, 'rotateCw'))).toBe(0)
    } else {
      expectRefused(game, 'rotateCw rotateCcw')
    }
  })
})
