import { describe, expect, test } from 'vitest'
import { shapesOf } from '../../field/shape.js'
import * as engine from '../../index.js'
import { bottomOf, eventOf, eventsOf, expectChangeAfter, play } from '../../testing/play.js'
import { repeated, started } from '../../testing/play.js'
import { referenceTest } from '../../testing/reference.js'

const { activeCells, defineRules, dueGarbage, gameStats, incomingGarbage, leagueRules } = engine
const { reduce, stackRows, streaks } = engine
const weightless = defineRules(leagueRules, { gravity: null, pieceLimitMs: null })
const FRAME_MS = 1000 / 60

/** A game with its piece put straight at these cells, where no moves need lead. */
function withPiece(game, piece, rotation, cells, spin = 'none') {
  const [dx, dy] = shapesOf(game.rules, piece)[rotation].cells[0]
  const active = { piece, rotation, color: 0, x: cells[0][0] - dx, y: cells[0][1] - dy }
  return { ...game, active, spin }
}

/** Locks an upright I at the right wall, on a board made for it to clear just so. */
function lockAs(game, { lines, spin, perfect, garbage }) {
  const filled = `${(garbage ? 'X' : 'L').repeat(9)}.`
  if (!perfect) {
    const board = [...repeated(filled, lines), ...repeated('L.........', 5 - lines)]
    const cells = [0, 1, 2, 3].map((y) => [9, y])
    return reduce(withPiece({ ...game, board }, 'I', 1, cells, spin), { type: 'hardDrop' })
  }
  // A flat I finishes the top row, and those under it are full already.
  const board = [...repeated(filled.replace('.', 'L'), lines - 1), `....${filled.slice(0, 6)}`]
  const cells = [0, 1, 2, 3].map((x) => [x, lines - 1])
  return reduce(withPiece({ ...game, board }, 'I', 0, cells, spin), { type: 'hardDrop' })
}

const rowsOf = (game, type) => game.events.filter((e) => e.type === type).map(({ rows }) => rows)
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0)
const clearOf = (lines, more) => ({ lines, spin: 'none', ...more })

referenceTest('turns and spins as the reference does', 'srs-plus.json', ({ kicks, cases }) => {
  expect(leagueRules.kicks.I).toEqual(kicks.I)
  expect(leagueRules.kicks.others).toEqual(kicks.others)
  expect(cases).toHaveLength(323)
  const spinRules = Object.entries({
    spin: leagueRules,
    spinTOnly: defineRules(leagueRules, { stuckSpins: null }),
    spinAll: defineRules(leagueRules, { stuckSpins: { T: 'none', others: 'full' } }),
  })
  for (const [index, given] of cases.entries()) {
    const { rows, piece, rotation, before, turn, after, resting } = given
    const type = { cw: 'rotateCw', ccw: 'rotateCcw', half: 'rotate180' }[turn]
    for (const [column, rules] of spinRules) {
      const game = { ...started({ rules }), board: rows.toReversed() }
      const turned = reduce(withPiece(game, piece, rotation, before), { type })
      expect(activeCells(turned), `case ${index}`).toEqual(after ?? before)
      const { spin } = eventOf(play(turned, 'hardDrop'), 'lock')
      expect(spin, `${column} of case ${index}`).toBe(resting ? given[column] : 'none')
    }
  }
})

referenceTest('attacks as the reference does', 'attack.json', ({ sequences, exchanges }) => {
  expect([sequences.length, exchanges.length]).toEqual([45, 10])
  for (const { name, steps } of [...sequences, ...exchanges]) {
    let game = started({ rules: weightless })
    const gaps = { ours: [], theirs: [] }
    for (const step of steps) {
      if (step.receive) game = reduce(game, { type: 'receiveGarbage', rows: step.receive })
      if (step.wait) game = play(game, step.wait * FRAME_MS)
      if (step.lines === undefined) continue
      game = lockAs(game, step)
      expect(streaks(game), name).toEqual({ combo: step.combo + 1, backToBack: step.b2b + 1 })
      expect(eventOf(game, 'clear')?.attack ?? 0, name).toBe(step.attack)
      if (!step.pending) {
        expect(rowsOf(game, 'attack'), name).toEqual(step.parts)
        continue
      }
      expect(total(rowsOf(game, 'attack')), name).toBe(step.sent)
      expect(total(rowsOf(game, 'garbage')), name).toBe(step.rose)
      expect(
        game.pendingGarbage.map(({ rows }) => rows),
        name,
      ).toEqual(step.pending)
      const risen = step.rose ? stackRows(game).slice(-step.rose) : []
      gaps.ours.push(...risen.map((row) => row.indexOf('.')))
      gaps.theirs.push(...step.gaps)
    }
    // Gaps are random, but ours may change only where theirs do.
    const changes = (list) => list.flatMap((gap, at) => (at && gap !== list[at - 1] ? at : []))
    expect(changes(gaps.theirs), name).toEqual(expect.arrayContaining(changes(gaps.ours)))
  }
})

describe('the attack', () => {
  test.each([
    ['a four', {}, clearOf(4), [4]],
    ['a back-to-back four, third in a combo', { combo: 2, backToBack: 1 }, clearOf(4), [7]],
    ['a four through garbage', {}, clearOf(4, { garbage: true }), [5]],
    ['a single, seventh in a combo', { combo: 6 }, clearOf(1), [2]],
    ['a double that breaks a chain of 8', { backToBack: 8 }, clearOf(2), [2, 2, 3, 1]],
    ['a perfect double', {}, clearOf(2, { perfect: true }), [1, 5]],
  ])('%s', (_, options, clear, batches) => {
    const game = lockAs(started({ rules: weightless, ...options }), clear)
    expect(rowsOf(game, 'attack')).toEqual(batches)
  })

  test('grows by 0.008 a second after three minutes', () => {
    const fourAfter = (seconds) =>
      eventOf(lockAs(play(started({ rules: weightless }), seconds * 1000), clearOf(4)), 'clear')
    expect([180, 211, 212, 305].map((s) => fourAfter(s).attack)).toEqual([4, 4, 5, 8])
  })

  test('counts in the figures when it is cancelled', () => {
    const game = play(started({ rules: weightless }), { type: 'receiveGarbage', rows: 9 }, 30_000)
    const after = lockAs(game, clearOf(4, { garbage: true }))
    expect(rowsOf(after, 'attack')).toEqual([])
    expect(gameStats(after)).toMatchObject({ attack: 5, attackPerMinute: 10, versusScore: 30 })
  })
})

test('garbage travels for a third of a second, and two batches of ten do not kill', () => {
  const batch = { type: 'receiveGarbage', rows: 10 }
  const game = play(started({ rules: leagueRules }), batch, batch)
  expect([incomingGarbage(game), dueGarbage(game)]).toEqual([20, 0])
  expect(engine.msUntilChange(game)).toBe(333.333)
  const risen = play(expectChangeAfter(game, 333.333, dueGarbage), 'hardDrop')
  expect([risen.status, incomingGarbage(risen)]).toEqual(['playing', 12])
})

test('gravity goes by time alone: 1.2 rows a second, and 0.21 more each second after 120', () => {
  const rules = defineRules(leagueRules, { rows: 40, pieceLimitMs: null })
  const rowsInASecond = (seconds, lines) => {
    const game = { ...started({ rules }), time: seconds * 1e6, lines }
    return bottomOf(game) - bottomOf(play(game, 999))
  }
  expect([0, 120, 130, 220].map((seconds) => rowsInASecond(seconds, 0))).toEqual([1, 1, 3, 22])
  expect(rowsInASecond(0, 100)).toBe(1)
})

test('a soft drop is six times 3 rows a second', () => {
  const game = started({ rules: leagueRules })
  expect(bottomOf(game) - bottomOf(play(game, '+softDrop', 501))).toBe(1 + 9)
})

test('a piece that is kicked off the floor again and again locks after 30 s', () => {
  const locking = { type: 'delay', ms: 500, resets: 1e9 }
  let game = started({ rules: defineRules(leagueRules, { locking }), queue: 'T' })
  while (game.pieces === 0) game = play(game, 'softDrop rotateCw', 100)
  expect(gameStats(game).timeMs).toBe(30_000)
})

test('a piece may lock above the field', () => {
  const options = { board: repeated('XXXXXXXXX.', 20), queue: 'OO' }
  const endingUnder = (rules) => play(started({ rules, ...options }), 'moveLeft*4 hardDrop').ending
  expect(endingUnder(leagueRules)).toBeNull()
  expect(endingUnder(engine.guidelineRules).reason).toBe('lockOut')
})

test('a blocked piece is lifted after a clear, and only then', () => {
  const tower = repeated('...XXXX...', 23)
  const after = (bottom) => {
    const game = { ...started({ rules: leagueRules }), board: [bottom, ...tower] }
    return play(
      withPiece(
        game,
        'I',
        1,
        [0, 1, 2, 3].map((y) => [9, y]),
      ),
      'hardDrop',
    )
  }
  expect(bottomOf(after('XXXXXXXXX.'))).toBe(23)
  expect(after('.XXXXXXXX.').ending.reason).toBe('blockOut')
})

test('an S that is stuck after its turn is a mini spin', () => {
  const game = started({ rules: leagueRules, board: ['XXXX..XXXX', 'XXX..XXXXX'], queue: 'S' })
  const events = eventsOf(game, 'rotateCw moveLeft softDrop*20 rotateCw hardDrop')
  expect(events.find(({ type }) => type === 'clear')).toMatchObject({
    spin: 'mini',
    kind: 'double',
  })
})

test('Blitz level L lasts 2.1 L lines, rounded up', () => {
  const rules = defineRules(engine.blitzRules, { gravity: null })
  let game = started({ rules })
  const levelUps = []
  while (game.level < 8) {
    game = lockAs(game, clearOf(1))
    if (eventOf(game, 'levelUp')) levelUps.push(game.lines)
  }
  expect(levelUps).toEqual([3, 8, 15, 24, 35, 48, 63])
  engine.blitzRules.gravity.forEach((ms, index) => {
    expect(ms).toBeCloseTo(1000 * (0.65 - 0.007 * index) ** index, 2)
  })
})
