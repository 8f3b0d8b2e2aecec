import { describe, expect, test } from 'vitest'
import * as engine from '../index.js'
import { play } from '../testing/play.js'
import { expectRefusal, quiet } from '../testing/recorded-play.js'

const { activeCells, createGame, defineRules, guidelineRules, nextPieces, stackRows } = engine
const started = (options) => play(createGame({ queue: 'OTSZJLI', ...options }), 'start')
const game = started()
const setBoard = (rows) => ({ type: 'setBoard', rows })
const setRules = (changes) => ({ type: 'setRules', rules: defineRules(guidelineRules, changes) })
const addPieces = (queue) => ({ type: 'addPieces', queue })
const lowestOf = (state) => Math.min(...activeCells(state).map(([, y]) => y))

/** The pieces that enter over some hard drops, on a field that is kept empty. */
function dealt(state, count) {
  if (count === 0) return ''
  const next = play(state, 'hardDrop', setBoard([]))
  return engine.activePiece(next).piece + dealt(next, count - 1)
}

describe('setBoard', () => {
  test('replaces the stack, and says so', () => {
    const changed = play(game, 'hardDrop', setBoard(['..........', 'T........X']))
    expect(stackRows(changed)).toEqual(['T........X'])
    expect(changed.events).toEqual([{ type: 'change', what: 'board' }])
  })

  test('lifts a piece in its way, or ends a game that has no room', () => {
    const wall = (height) => setBoard(Array(height).fill('.XXXXXXXXX'))
    expect(lowestOf(play(game, 'softDrop*30', wall(5)))).toBe(5)
    expect(play(game, wall(39)).ending).toEqual({ reason: 'topOut', won: false })
  })

  test('lets a resting piece fall again', () => {
    const resting = play(started({ board: ['.XXXXXXXXX'] }), 'softDrop*30')
    expect(lowestOf(play(resting, setBoard([]), 1000))).toBe(0)
  })
})

describe('setRules', () => {
  test('acts at once, until a restart', () => {
    const changed = play(game, setRules({ gravity: [100] }))
    expect(lowestOf(game) - lowestOf(play(changed, 500))).toBe(5)
    expect(engine.gameOptions(changed).rules).toBe(guidelineRules)
    expect(play(changed, 'restart')).toEqual(game)
  })

  test('hides and shows previews without changing the pieces', () => {
    const blind = play(game, setRules({ previews: 1 }))
    expect(nextPieces(blind)).toEqual(['T'])
    expect(dealt(blind, 12)).toBe(dealt(game, 12))
    expect(nextPieces(play(blind, setRules({ previews: 6 }))).join('')).toBe('TSZJLI')
  })

  test('lets go of a key that the new rules lack, and keeps the held piece for later', () => {
    const changed = play(game, 'hold +softDrop', setRules({ softDrop: null, hold: false }))
    expect(lowestOf(play(changed, 900))).toBe(lowestOf(changed))
    expect(engine.heldPiece(changed).piece).toBe('O')
  })

  test('may bring a new piece', () => {
    const rules = setRules({ pieces: { ...guidelineRules.pieces, B: ['X'] } })
    const changed = play(game, rules, addPieces('B'))
    expect(dealt(changed, 7)).toBe('TSZJLBI')
    expect(engine.parseGame(engine.serializeGame(changed))).toEqual(quiet(changed))
  })
})

test('added pieces follow those that show, in the order of their adding', () => {
  const changed = play(game, addPieces('OO'), addPieces('T'))
  expect(nextPieces(changed)).toEqual(nextPieces(game))
  expect(dealt(changed, 9)).toBe('TSZJLOOTI')
  const puzzle = started({ queue: 'O', afterQueue: 'end' })
  expect(nextPieces(play(puzzle, addPieces('SZ')))).toEqual(['S', 'Z'])
})

test('a score goes up, and down as far as 0', () => {
  const scoreAfter = (...amounts) =>
    play(game, 'pause', ...amounts.map((points) => ({ type: 'addScore', points }))).score
  expect([scoreAfter(70, 30), scoreAfter(70, -30), scoreAfter(5, -9)]).toEqual([100, 40, 0])
})

test('garbage rises with the gap that it was sent with', () => {
  const risen = play(game, { type: 'receiveGarbage', rows: 2, gap: 9 }, 'hardDrop')
  expect(stackRows(risen).slice(-2)).toEqual(['XXXXXXXXX.', 'XXXXXXXXX.'])
})

test.each([setBoard([]), setRules({}), addPieces('I'), { type: 'addScore', points: 1 }])(
  '$type does nothing before the start',
  (action) => {
    const ready = createGame()
    expect(engine.reduce(ready, action)).toBe(ready)
  },
)

test.each([
  [setBoard(['XX']), 'rows[0] must be 10 of the characters'],
  [setBoard(), 'rows must be a list'],
  [setRules({ columns: 12 }), 'rules.columns must be 10 for the whole game, but is 12'],
  [setRules({ rows: 18 }), 'rules.rows'],
  [setRules({ colors: 3 }), 'rules.colors'],
  [setRules({ pieces: { ...guidelineRules.pieces, O: ['XX/XX'] } }), 'rules.pieces.O'],
  [setRules({ levels: engine.nesRules.levels }), 'rules.levels.first'],
  [{ type: 'setRules', rules: { gravity: [5] } }, 'rules.columns must be a whole number'],
  [{ type: 'addScore', points: 0.5 }, 'points'],
  [addPieces('TQ'), 'queue[1]'],
  [addPieces('I'.repeat(1001)), 'added pieces'],
  [{ type: 'receiveGarbage', rows: 1, gap: 10 }, 'gap must be a whole number from 0 to 9'],
  [{ type: 'trigger', name: 7 }, 'name'],
])('refusal %#: $1', (action, message) => {
  expectRefusal(() => engine.reduce(game, action), 'invalid-action', message)
})

test.each([
  ['a direction that counts at a wall', { steadyRepeat: true }, ['+moveLeft', 1010]],
  [
    'a wait for the next piece',
    { entryDelay: { pivotRow: 1, msByHeight: [400], clearMs: 0 } },
    ['hardDrop', 100],
  ],
])('a game that is back on its first rules saves with %s from others', (_, changes, steps) => {
  const back = play(game, setRules(changes), ...steps, { type: 'setRules', rules: guidelineRules })
  const restored = engine.parseGame(engine.serializeGame(back))
  expect(restored).toEqual({ ...back, events: [] })
  expect(play(restored, 2000)).toEqual(play(back, 2000))
})

describe('a T that has spun into its slot', () => {
  const slot = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX']
  const spun = play(started({ queue: 'T', board: slot }), 'rotateCw softDrop*30 rotateCw')
  const spinAfter = (change) => play(spun, change, 'hardDrop').events.find(({ spin }) => spin).spin

  test.each([
    ['slower gravity', setRules({ gravity: [5000] }), 'full'],
    ['the same stack', setBoard(slot), 'full'],
    ['a change elsewhere', setBoard(['XXXX.....X', ...slot.slice(1)]), 'full'],
    ['rules without spins', setRules({ spins: false }), 'none'],
    ['the loss of its overhang', setBoard(slot.slice(1)), 'none'],
    ['being lifted', setBoard([...slot, 'XXXX.XXXXX']), 'none'],
  ])('after %s', (_, change, expected) => {
    expect(spinAfter(change)).toBe(expected)
  })
})

describe('a new lock delay', () => {
  const resting = play(game, 'softDrop*30', 300)
  const delay = (ms, resets = 15) => setRules({ locking: { type: 'delay', ms, resets } })

  test.each([
    [499, 200],
    [2000, 200],
    [50, 50],
  ])('of %i ms leaves %i ms of the wait that has begun', (ms, left) => {
    const changed = play(resting, delay(ms))
    expect(engine.msUntilLock(changed)).toBe(left)
    expect(engine.parseGame(engine.serializeGame(changed))).toEqual({ ...changed, events: [] })
  })

  test('is whole after the next move', () => {
    expect(engine.msUntilLock(play(resting, delay(2000), 'moveLeft'))).toBe(2000)
  })

  test('with fewer restarts than were used can be saved', () => {
    const changed = play(resting, 'moveLeft moveRight moveLeft', delay(500, 1))
    expect(engine.parseGame(engine.serializeGame(changed))).toEqual({ ...changed, events: [] })
  })
})
