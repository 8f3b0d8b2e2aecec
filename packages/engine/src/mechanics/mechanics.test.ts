import { describe, expect, test } from 'vitest'
import * as engine from '../index.js'
import { actionsOf } from '../testing/play.js'
import { expectRefusal, quiet, seededDice } from '../testing/recorded-play.js'

const { createGame, createRecorder, defineMechanic, guidelineRules, withMechanics } = engine
const has = (game, type) => game.events.some((event) => event.type === type)
const points = (amount) => ({ actions: [{ type: 'addScore', points: amount }] })

/** Pays 1, 2, 3 and so on, every 700 ms. */
const interest = defineMechanic({
  name: 'interest',
  memory: { paid: 0, currency: '€' },
  answer({ game, memory, woken }) {
    if (has(game, 'start')) return { wakeInMs: 700 }
    if (!woken) return {}
    return {
      ...points(memory.paid + 1),
      memory: { ...memory, paid: memory.paid + 1 },
      wakeInMs: 700,
    }
  },
})
/** Empties the field on a key, once for each two locks. */
const broom = defineMechanic({
  name: 'broom',
  inputs: ['sweep'],
  memory: 0,
  answer({ game, memory, input }) {
    if (input && memory >= 2) return { memory: 0, actions: [{ type: 'setBoard', rows: [] }] }
    return { memory: memory + Number(has(game, 'lock')) }
  },
})
const mechanics = [interest, broom]
const sweep = { type: 'trigger', name: 'sweep' }
const options = { rules: guidelineRules, goal: { type: 'time', ms: 5000 } }
const run = (list, ...steps) =>
  actionsOf('start', ...steps).reduce(withMechanics(list), createGame(options))

function recorded(list, ...steps) {
  const recorder = createRecorder(createGame(options), undefined, list)
  actionsOf('start', ...steps).forEach((action) => recorder.dispatch(action))
  return recorder
}

const STEPS = [200, 'hardDrop', 200, sweep, 'hardDrop pause resume', 900, sweep, 9000]

test('a mechanic is woken on time, and keeps its memory until a restart', () => {
  expect([699, 700, 2100].map((ms) => run(mechanics, ms).score)).toEqual([0, 1, 6])
  expect(engine.msUntilChange(run(mechanics, 100))).toBe(600)
  expect(interest.memoryIn(run(mechanics, 2100)).paid).toBe(3)
  expect(interest.memoryIn(run(mechanics, 2100, 'restart')).paid).toBe(0)
})

test('a named input reaches its own mechanic', () => {
  const height = (...steps) => engine.stackRows(run(mechanics, ...steps)).length
  expect(height('hardDrop', sweep)).toBeGreaterThan(0)
  expect(height('hardDrop*2', { type: 'trigger', name: 'other' })).toBeGreaterThan(0)
  expect(height('hardDrop*2', sweep)).toBe(0)
})

test('one long tick equals many short ones, events and all', () => {
  const counter = defineMechanic({
    name: 'counter',
    memory: 0,
    answer: ({ memory }) => ({ memory: memory + 1 }),
  })
  const step = withMechanics([...mechanics, counter])
  const first = actionsOf('start +softDrop +moveLeft').reduce(step, createGame())
  const dice = seededDice(1)
  const events = []
  let game = first
  for (let left = 9000; left > 0;) {
    const ms = Math.min(left, 1 + dice.below(300))
    game = step(game, { type: 'tick', ms })
    events.push(...game.events)
    left -= ms
  }
  expect(step(first, { type: 'tick', ms: 9000 })).toEqual({ ...game, events })
})

test("each mechanic sees the others' changes, on the game as they left it", () => {
  const echo = defineMechanic({
    name: 'echo',
    memory: [],
    answer: ({ game, memory }) => (has(game, 'change') ? { memory: [...memory, game.score] } : {}),
  })
  expect(echo.memoryIn(run([echo, interest], 1400))).toEqual([1, 3])
})

test('a save plays on, and a replay plays without the mechanics', () => {
  const recorder = recorded(mechanics, ...STEPS)
  const replay = engine.parseReplay(engine.serializeReplay(recorder.replay()))
  expect(engine.createPlayback(replay).stateAt(Infinity)).toEqual(quiet(recorder.game))
  const saved = engine.parseGame(engine.serializeGame(run(mechanics, 1000, 'hardDrop')))
  expect(withMechanics(mechanics)(saved, { type: 'tick', ms: 3000 })).toEqual(
    run(mechanics, 1000, 'hardDrop', 3000),
  )
})

test('a replay verifies under its mechanics, and under no others', () => {
  const recorder = recorded(mechanics, ...STEPS)
  const verdictUnder = (list) =>
    engine.verifyReplay(recorder.replay(), { ...options, mechanics: list })
  expect(verdictUnder(mechanics).result.score).toBe(recorder.game.score)
  for (const list of [[], [interest], [broom]])
    expect(verdictUnder(list).reason).toBe('illegal-action')
  expect(verdictUnder([]).message).toContain(
    `"${mechanics[0].name}", which expected.mechanics lacks`,
  )
  const without = recorded([], 200, 'hardDrop', 9000).replay()
  expect(engine.verifyReplay(without, { ...options, mechanics }).reason).toBe('illegal-action')
})

test('an answer that is dropped, doubled, delayed or changed is refused', () => {
  const replay = recorded(mechanics, ...STEPS).replay()
  const { inputs } = replay
  const forgeries = inputs.flatMap((input, index) => {
    const { ms, action } = input
    if (!['addScore', 'setBoard', 'remember'].includes(action.type)) return []
    const changed = {
      ...action,
      points: 99,
      rows: ['XXXXXXXXX.'],
      note: { ...action.note, memory: 9 },
    }
    return [
      inputs.toSpliced(index, 1),
      inputs.toSpliced(index, 0, input),
      inputs.with(index, { ms, action: changed }),
      ...(inputs[index + 1]?.ms === ms ? [] : [inputs.with(index, { ms: ms + 1, action })]),
    ]
  })
  const reasons = forgeries.map(
    (forged) =>
      engine.verifyReplay({ ...replay, inputs: forged }, { ...options, mechanics }).reason,
  )
  expect(reasons.length).toBeGreaterThan(50)
  expect(new Set(reasons)).toEqual(new Set(['illegal-action']))
})

test.each([
  [() => JSON.parse('{'), 'the mechanic "faulty" failed: '],
  [() => points(1), 'the mechanic "faulty" never settles'],
  [() => ({ actions: [{ type: 'hardDrop' }] }), 'action.type must be one of setBoard'],
  [() => ({ actions: [{ type: 'setBoard', rows: ['X'] }] }), 'rows[0] must be'],
  [() => [{ type: 'addScore', points: 1 }], 'its answer must be an object'],
  [() => Promise.resolve({}), 'no promise'],
  [() => ({ memory: { seen: new Set() } }), 'memory.seen must be plain JSON'],
  [() => ({ memory: NaN }), 'memory must be plain JSON'],
  [() => ({ memory: 'x'.repeat(10_000) }), 'the limit is 10000'],
  [() => ({ wakeInMs: 0 }), 'wakeInMs must be from 1'],
])('a faulty mechanic is named, and the game is kept: %#', (fault, message) => {
  const faulty = defineMechanic({
    name: 'faulty',
    answer: ({ game }) => (engine.gameStats(game).pieces ? fault() : {}),
  })
  const recorder = recorded([faulty], 300)
  const before = [recorder.game, recorder.replay()]
  expectRefusal(() => recorder.dispatch({ type: 'hardDrop' }), 'mechanic-failed', message)
  expect([recorder.game, recorder.replay()]).toEqual(before)
  const harmless = defineMechanic({ name: 'faulty', answer: () => ({}) })
  const replay = recorded([harmless], 300, 'hardDrop', 9000).replay()
  expect(engine.verifyReplay(replay, { ...options, mechanics: [faulty] }).reason).toBe(
    'mechanic-failed',
  )
})

test('a list that makes no sense is refused', () => {
  expectRefusal(
    () => withMechanics([{ name: 'plain', answer() {} }]),
    'invalid-option',
    'defineMechanic',
  )
  expectRefusal(() => run([broom, broom]), 'invalid-option', 'a name of its own')
  expectRefusal(
    () => defineMechanic({ name: 'two words', answer() {} }),
    'invalid-option',
    'mechanic.name',
  )
  expectRefusal(() => defineMechanic({ name: 'mute' }), 'invalid-option', 'mechanic.answer')
})

test('mechanics act in each game of a match, and are in its replays', () => {
  const recorder = engine.createMatchRecorder(engine.createMatch(), mechanics)
  const drop = { type: 'play', player: 1, action: { type: 'hardDrop' } }
  for (const action of [{ type: 'start' }, drop, { type: 'tick', ms: 2100 }])
    recorder.dispatch(action)
  const { games } = recorder.match
  expect([games[0].score, games.map(broom.memoryIn)]).toEqual([6, [0, 1]])
  const ends = recorder.replays().map((replay) => engine.createPlayback(replay).stateAt(Infinity))
  expect(ends).toEqual(games.map(quiet))
})

test('answers that multiply are stopped as quickly as those that go round', () => {
  const echo = defineMechanic({
    name: 'echo',
    answer: ({ game }) => ({
      actions: [...game.events, ...game.events].flatMap(() => points(1).actions),
    }),
  })
  expectRefusal(() => run([interest, echo]), 'mechanic-failed', 'the mechanic "echo" never settles')
})

test('memory that is changed in place is recorded, and stays in its own game', () => {
  const tally = defineMechanic({
    name: 'tally',
    memory: { locks: 0 },
    answer({ game, memory }) {
      if (has(game, 'lock')) memory.locks++
      return { memory }
    },
  })
  const once = run([tally], 'hardDrop')
  const twice = withMechanics([tally])(once, { type: 'hardDrop' })
  const games = [run([tally]), once, engine.parseGame(engine.serializeGame(twice))]
  expect(games.map((game) => tally.memoryIn(game).locks)).toEqual([0, 1, 2])
})

describe('the move that ends a game', () => {
  const tip = defineMechanic({
    name: 'tip',
    memory: 0,
    answer: ({ game, memory }) =>
      has(game, 'lock') ? { ...points(1000), memory: memory + 1 } : {},
  })
  const judge = (name, won) =>
    defineMechanic({
      name,
      answer: ({ game }) => (has(game, 'lock') ? { actions: [{ type: 'end', won }] } : {}),
    })
  const onePiece = { goal: { type: 'pieces', pieces: 1 } }
  const lastPiece = { queue: 'T', afterQueue: 'end' }
  const dropped = (list, given, ...steps) => {
    const recorder = createRecorder(
      createGame({ rules: guidelineRules, ...given }),
      undefined,
      list,
    )
    for (const action of actionsOf('start', ...steps)) recorder.dispatch(action)
    return recorder
  }

  test.each([
    ['earns its points', [tip], onePiece, 1000, { reason: 'goal', won: true }],
    ['can win it', [judge('a', true), tip], lastPiece, 1000, { reason: 'ended', won: true }],
    ['can lose it', [judge('a', false)], onePiece, 0, { reason: 'ended', won: false }],
    [
      'is judged once',
      [judge('a', true), judge('b', false)],
      {},
      0,
      { reason: 'ended', won: true },
    ],
  ])('%s, in play, in a save and in a replay', (_, list, given, score, ending) => {
    // Gravity locks it, which earns nothing.
    const { game, replay } = dropped(list, given, 60_000)
    expect(game).toMatchObject({ score, ending })
    expect(game.events.filter(({ type }) => type === 'gameOver')).toEqual([
      { type: 'gameOver', ...ending },
    ])
    const still = { ...game, events: [] }
    expect(engine.parseGame(engine.serializeGame(game))).toEqual(still)
    const text = engine.serializeReplay(replay())
    expect(engine.createPlayback(engine.parseReplay(text)).stateAt(Infinity)).toEqual(still)
    const verdict = engine.verifyReplay(text, { rules: guidelineRules, ...given, mechanics: list })
    expect(verdict).toMatchObject({ ok: true, result: { score, ...ending } })
  })

  test('is remembered', () => {
    expect(tip.memoryIn(dropped([tip], onePiece, 'hardDrop').game)).toBe(1)
  })

  test('is answered once by a mechanic that reads only the state', () => {
    const prize = defineMechanic({
      name: 'prize',
      answer: ({ game }) => (engine.gameStats(game).pieces > 0 ? points(500) : {}),
    })
    expect(dropped([prize], { goal: { type: 'score', points: 500 } }, 60_000).game.score).toBe(500)
  })

  test('cannot be given points that no mechanic paid', () => {
    const replay = dropped([tip], onePiece, 60_000).replay()
    const forged = { ms: replay.endMs, action: { type: 'amend', points: 9, won: true } }
    const text = engine.serializeReplay({ ...replay, inputs: [...replay.inputs, forged] })
    const verdict = engine.verifyReplay(text, {
      rules: guidelineRules,
      ...onePiece,
      mechanics: [tip],
    })
    expect(verdict).toMatchObject({ ok: false, reason: 'illegal-action' })
  })
})

test('no points are no answer, and so always settle', () => {
  const idle = defineMechanic({ name: 'idle', answer: () => points(0) })
  expect(run([idle], 1000).status).toBe('playing')
})

test('mechanics in another order are named as the likely cause', () => {
  const text = engine.serializeReplay(recorded(mechanics, 9000).replay())
  const { message } = engine.verifyReplay(text, { ...options, mechanics: [broom, interest] })
  expect(message).toMatch(/"broom".*another order/)
})
