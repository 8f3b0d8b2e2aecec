import { describe, expect, test } from 'vitest'
import {
  createGame,
  createRecorder,
  gameStats,
  goalRemaining,
  guidelineRules,
  nextPieces,
  parseGame,
  placements,
  rankedBy,
  serializeGame,
  serializeReplay,
  stackRows,
  TetrisError,
  verifyReplay,
} from '../index.js'
import {
  afterClearing,
  eventOf,
  expectChangeAfter,
  play,
  repeated,
  RULE_SETS,
  started,
} from '../testing/play.js'

const WON = { status: 'over', ending: { reason: 'goal', won: true } }

describe.each(RULE_SETS)('under %s', (name, rules) => {
  test('a game is endless by default', () => {
    expect(afterClearing(4, { rules })).toMatchObject({
      status: 'playing',
      goal: { type: 'endless' },
    })
    expect(goalRemaining(createGame({ rules }))).toBeNull()
  })

  test('a line goal is won by reaching or passing it', () => {
    const after = (lines) => afterClearing(lines, { rules, goal: { type: 'lines', lines: 3 } })
    expect([after(2).status, goalRemaining(after(2))]).toEqual(['playing', 1])
    expect(after(3)).toMatchObject(WON)
    expect(after(3).events.at(-1)).toEqual({ type: 'gameOver', reason: 'goal', won: true })
    expect([after(4).status, goalRemaining(after(4))]).toEqual(['over', 0])
  })

  test.each([30, 60, 144])('a time goal ends on its millisecond at %i Hz', (hertz) => {
    let game = started({ rules, goal: { type: 'time', ms: 2003 } })
    expect(goalRemaining(play(game, 1000))).toBe(1003)
    for (let frame = 0; frame < 3 * hertz; frame++) game = play(game, 1000 / hertz)
    expect(game).toMatchObject(WON)
    expect([gameStats(game).timeMs, goalRemaining(game)]).toEqual([2003, 0])
  })

  test('a time goal runs on between pieces', () => {
    const game = afterClearing(1, { rules, goal: { type: 'time', ms: 50 } })
    expectChangeAfter(game, 50, ({ status }) => status)
  })

  test('topping out before the goal is a loss', () => {
    expect(play(started({ rules, goal: { type: 'time', ms: 3_600_000 } }), 1e9).ending.won).toBe(
      false,
    )
  })

  test('a dig is won with its last garbage row', () => {
    const dig = (rows) => {
      const game = started({ rules, goal: { type: 'dig', rows }, queue: 'I' })
      expect(goalRemaining(game)).toBe(rows)
      const placement = placements(game).find(({ cells }) => cells.some(([, y]) => y === rows - 1))
      return play(game, { type: 'place', placement })
    }
    expect([dig(2).status, goalRemaining(dig(2))]).toEqual(['playing', 1])
    expect(dig(1)).toMatchObject(WON)
    expect(eventOf(dig(1), 'clear').kind).toBe('single')
  })

  test('the deepest dig leaves room for any first piece', () => {
    const rows = name === 'triangles' ? 16 : 18
    for (const queue of 'IJLOSTZ') {
      expect(started({ rules, queue, goal: { type: 'dig', rows } }).status).toBe('playing')
    }
    expect(() => createGame({ rules, goal: { type: 'dig', rows: rows + 1 } })).toThrow(TetrisError)
  })
})

test('a loss at the very instant of a time goal stays a loss', () => {
  const board = repeated('....XX....', 20)
  const game = play(started({ board, queue: 'O', goal: { type: 'time', ms: 500 } }), 500)
  expect(game.events.filter(({ type }) => type === 'gameOver')).toMatchObject([{ won: false }])
})

describe('dig rows', () => {
  const goal = { type: 'dig', rows: 10 }

  test('have one gap each, never above another', () => {
    const columns = new Set()
    for (let seed = 0; seed < 50; seed++) {
      const rows = stackRows(createGame({ goal, seed }))
      expect(rows.map((row) => row.replace('.', ''))).toEqual(repeated('XXXXXXXXX', 10))
      expect(rows.filter((row, n) => row === rows[n + 1])).toEqual([])
      for (const row of rows) columns.add(row.indexOf('.'))
    }
    expect(columns.size).toBe(10)
  })

  test('lie under a preset board and leave the pieces as they were', () => {
    const game = started({ goal, board: ['JJJ.......'] })
    expect([stackRows(game).length, stackRows(game)[0]]).toEqual([11, 'JJJ.......'])
    expect(nextPieces(game)).toEqual(nextPieces(started()))
  })
})

describe('a score goal', () => {
  const goal = { type: 'score', points: 100 }

  test('is won by a clear, before the next piece enters', () => {
    const game = afterClearing(1, { goal })
    expect(game).toMatchObject(WON)
    expect(game.events.map(({ type }) => type)).not.toContain('spawn')
  })

  test('is won by added points', () => {
    expect(goalRemaining(play(started({ goal }), { type: 'addScore', points: 99 }))).toBe(1)
    expect(play(started({ goal }), { type: 'addScore', points: 100 })).toMatchObject(WON)
  })

  // A point a row: one at the press, and then one every 50 ms, which is a twentieth of gravity.
  test.each([1, 7, 1000])('is won in mid-drop, at the same instant in ticks of %i ms', (ms) => {
    const pressed = play(started({ goal, score: 95 }), { type: 'press', input: 'softDrop' })
    const game = play(pressed, ...repeated({ type: 'tick', ms }, Math.ceil(1000 / ms)))
    expect(game).toMatchObject({ ...WON, score: 100 })
    expect(gameStats(game).timeMs).toBe(200)
  })

  test('is won at the start by a score that is carried in, and can be saved before it', () => {
    const ready = createGame({ goal, score: 150 })
    expect(parseGame(serializeGame(ready))).toEqual(ready)
    expect(play(ready, 'start')).toMatchObject({ ...WON, score: 150 })
  })
})

test('a goal of pieces is won by the last lock, and ranked by score', () => {
  const after = (drops) =>
    play(started({ goal: { type: 'pieces', pieces: 3 } }), ...repeated({ type: 'hardDrop' }, drops))
  expect([after(2).status, goalRemaining(after(2))]).toEqual(['playing', 1])
  expect(after(3)).toMatchObject(WON)
  expect(rankedBy(after(3))).toBe('score')
})

test('a starting score is saved, replayed and restarted to, and a server must expect it', () => {
  const options = { rules: guidelineRules, goal: { type: 'pieces', pieces: 1 }, score: 5000 }
  const recorder = createRecorder(createGame(options))
  expect(parseGame(serializeGame(recorder.game)).score).toBe(5000)
  for (const action of [{ type: 'start' }, { type: 'tick', ms: 500 }, { type: 'hardDrop' }]) {
    recorder.dispatch(action)
  }
  expect(parseGame(serializeGame(recorder.game)).score).toBeGreaterThan(5000)
  expect(play(recorder.game, { type: 'restart' }).score).toBe(5000)
  const text = serializeReplay(recorder.replay())
  expect(verifyReplay(text, options)).toMatchObject({ ok: true })
  expect(verifyReplay(text, { ...options, score: undefined })).toMatchObject({
    reason: 'preset-start',
  })
})
