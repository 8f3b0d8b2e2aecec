// What uses nothing new stays version 1, which the first release reads; the rest is version 2.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import * as engine from '../index.js'
import { BitReader } from '../replay/bits.js'
import { actionsOf, play } from '../testing/play.js'
import { expectRefusal, quiet } from '../testing/recorded-play.js'

const { createGame, defineRules, fingerprint, guidelineRules, leagueRules } = engine
const { parseGame, parseReplay, serializeGame, serializeReplay } = engine

function stored(options, ...steps) {
  const recorder = engine.createRecorder(createGame(options))
  actionsOf('start', ...steps).forEach(recorder.dispatch)
  const [save, replay] = [serializeGame(recorder.game), serializeReplay(recorder.replay())]
  const { endMs } = recorder.replay()
  expect(parseGame(save)).toEqual(quiet(recorder.game))
  expect(engine.createPlayback(parseReplay(replay)).stateAt(endMs)).toEqual(quiet(recorder.game))
  return { save, replay, versions: [JSON.parse(save).version, Number(replay[2])] }
}

const someKeys = ['+moveLeft', 200, '-moveLeft +hardDrop']

test('defaults that are spelt out change neither text nor fingerprint', () => {
  const attack = { ...guidelineRules.attack, comboFactor: 0, growth: null }
  const rules = { ...guidelineRules, attack, garbage: null, liftAfterClear: undefined }
  const handling = { cutDelayMs: 0, keepCharge: false }
  const options = { rules, handling, hold: null, combo: 0, afterQueue: 'deal' }
  const spelt = stored(options, {
    type: 'setHandling',
    handling: { ...handling, repeatDelayMs: 9 },
  })
  expect(spelt).toEqual(stored({}, { type: 'setHandling', handling: { repeatDelayMs: 9 } }))
  expect(spelt.versions).toEqual([1, 1])
  expect(fingerprint(createGame(options).rules)).toBe(fingerprint(guidelineRules))
})

test('figures travel beside a version 1 save, under a checksum of their own', () => {
  const { save, versions } = stored({ seed: 'today' }, ...someKeys)
  expect([versions, JSON.parse(save).more]).toEqual([[1, 1], { keys: 2 }])
  expectRefusal(() => parseGame(save.replace('"keys":2', '"keys":1')), 'invalid-data', 'checksum')
})

test("league's kicks alone are nothing new, though league is the nearest set", () => {
  const { kicks, halfTurns, gravity, lockOut, levels, scoring } = leagueRules
  const rules = defineRules(guidelineRules, { kicks, halfTurns, gravity, lockOut, levels, scoring })
  const { replay, versions } = stored({ rules })
  expect(versions).toEqual([1, 1])
  expect(JSON.parse(new BitReader(replay.slice(4)).text()).base).toBe('guideline')
})

test.each([
  ['a rule', { rules: defineRules(guidelineRules, { liftAfterClear: true }) }],
  ['a nested rule', { rules: defineRules(guidelineRules, { attack: { surgeFrom: 2 } }) }],
  ['league', { rules: leagueRules }],
  ['league, less a rule', { rules: defineRules(leagueRules, { garbage: null }) }],
  ['league, less its handling', { rules: leagueRules, handling: { keepCharge: false } }],
  ['blitz', { rules: engine.blitzRules }],
  ['handling', { handling: { initialTurn: true } }],
  ['an option', { hold: 'T' }],
  ['a goal', { goal: { type: 'cheese', rows: 18 } }],
])('%s makes version 2', (_, options) => {
  expect(stored(options, ...someKeys).versions).toEqual([2, 2])
})

test.each([
  [{ type: 'end', won: true }, [2, 2]],
  [{ type: 'setHandling', handling: { cutDelayMs: 20 } }, [2, 2]],
  [{ type: 'press', input: 'moveLeft', heldMs: 500 }, [1, 2]],
])('%o makes versions %o', (action, versions) => {
  expect(stored({}, action).versions).toEqual(versions)
})

test('a server sees a rule that its own set lacks', () => {
  const rules = defineRules(guidelineRules, { attack: { garbageBonus: 9 }, pieceLimitMs: 9000 })
  expect(engine.verifyReplay(stored({ rules }, 1e6).replay, { rules: guidelineRules })).toEqual({
    ok: false,
    reason: 'wrong-rules',
    message: expect.stringMatching(/attack, pieceLimitMs|pieceLimitMs, attack/),
  })
})

test('a partial attack is merged, and must be whole where the base has none', () => {
  const { attack } = defineRules(leagueRules, { attack: { perfectClear: 10, surgeFrom: 0 } })
  const { surgeFrom: _, ...rest } = leagueRules.attack
  expect(attack).toEqual({ ...rest, perfectClear: 10 })
  const partial = () => defineRules(engine.nesRules, { attack: { perfectClear: 1 } })
  expectRefusal(partial, 'invalid-rules', 'rules.attack.plain is missing')
})

test('JSON that would take far more memory than its text is refused unread', () => {
  expectRefusal(() => parseGame('['.repeat(2 ** 20 + 1)), 'too-large', '1048576')
})

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8')

test('the frozen version 2 save still reads, and plays on', () => {
  // Under league rules, 8 of 10 rows have risen, and 3 more were sent 100 ms ago.
  const game = parseGame(sample('save-v2.json'))
  expect([engine.heldPiece(game).piece, engine.streaks(game).backToBack]).toEqual(['I', 3])
  expect([engine.incomingGarbage(game), engine.dueGarbage(game)]).toEqual([5, 2])
  expect(engine.gameStats(game)).toMatchObject({ pieces: 1, keysPerPiece: 1, timeMs: 500 })
  expect([233, 234].map((ms) => engine.dueGarbage(play(game, ms)))).toEqual([2, 5])
  const garbage = engine.stackRows(play(game, 'hardDrop')).slice(-10)
  expect(new Set(garbage)).toEqual(new Set([engine.stackRows(game).at(-1)]))
})

test.each(JSON.parse(sample('replays-v2.json')))(
  'the frozen version 2 replay still gives its result: $name',
  ({ text, result }) => {
    const replay = parseReplay(text)
    const end = engine.createPlayback(replay).stateAt(replay.endMs)
    const stack = engine.stackRows(end)
    expect(text).toMatch(/^TR2-/)
    expect({ ...engine.gameStats(end), ending: end.ending, stack }).toMatchObject(result)
  },
)
