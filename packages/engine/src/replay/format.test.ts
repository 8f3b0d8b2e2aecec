import { describe, expect, test } from 'vitest'
import { checksumOf } from '../base/hashes.js'
import * as engine from '../index.js'
import {
  anyGame,
  damaged,
  expectPlayable,
  expectRefusal,
  NAMED_RULES,
} from '../testing/recorded-play.js'
import { playAtRandom, quiet, seededDice, unlessRefused } from '../testing/recorded-play.js'
import { BitWriter } from './bits.js'
import { openReplay } from './format.js'
import { CHECKED_READERS } from './parse.js'

const { createGame, createPlayback, createRecorder, parseReplay, serializeReplay } = engine
const endOf = (replay) => createPlayback(replay).stateAt(Infinity)
const sealed = (body) => body + checksumOf(body)

describe.each(NAMED_RULES)('%s', (_, rules) => {
  test('a replay survives its text, from the start or from any later state', () => {
    for (let seed = 0; seed < 25; seed++) {
      const dice = seededDice(seed * 7919)
      const first = createRecorder(anyGame(rules, dice))
      const second = createRecorder(dice.pick(playAtRandom(first, dice, 300)))
      playAtRandom(second, dice, 100)
      for (const recorder of [first, second]) {
        const replay = recorder.replay()
        const text = serializeReplay(replay)
        expect(text).toMatch(/^[\w-]+$/)
        expect(parseReplay(text)).toEqual({ ...replay, start: quiet(replay.start) })
        expect(engine.parseOwnReplay(text, replay.start.rules)).toEqual(parseReplay(text))
        expect(endOf(parseReplay(text))).toEqual(quiet(recorder.game))
      }
    }
  })

  test('damage is refused; with its checksum mended, it is refused or plays', () => {
    const dice = seededDice(8)
    const recorder = createRecorder(createGame({ rules }))
    playAtRandom(recorder, dice, 150)
    const text = serializeReplay(recorder.replay())
    for (let run = 0; run < 400; run++) {
      // What wrapping adds, and anything after the checksum, is no damage.
      const broken = damaged(text, dice)
      const isWhole = broken.replace(/[\s\p{Cc}>\xad]/gu, '').includes(text)
      if (!isWhole) expect(() => parseReplay(broken)).toThrow(engine.TetrisError)
      const mended = sealed(damaged(text.slice(0, -8), dice))
      const replay = unlessRefused(() => parseReplay(mended))
      if (replay) expectPlayable(endOf(replay), dice)
      expect(engine.verifyReplay(mended, { rules })).toHaveProperty('ok')
    }
  })
})

test('a sloppy sprint of 110 pieces, with 6 presses each, takes under 3,200 characters', () => {
  const dice = seededDice(1)
  const inputs = []
  let ms = 0
  for (let press = 0; press < 660; press++) {
    const input = dice.pick(['moveLeft', 'moveRight', 'rotateCw', 'softDrop', 'hardDrop'])
    inputs.push({ ms: (ms += 30 + dice.below(400)), action: { type: 'press', input } })
    inputs.push({ ms: (ms += 40 + dice.below(120)), action: { type: 'release', input } })
  }
  const start = createGame({ seed: 2 ** 32 - 1, goal: { type: 'lines', lines: 40 } })
  expect(serializeReplay({ start, inputs, endMs: ms }).length).toBeLessThan(3200)
})

test('times hold to the microsecond for 24 hours, and no longer', () => {
  const start = createGame({ rules: engine.defineRules(engine.guidelineRules, { gravity: null }) })
  const inputs = [0.001, 1.005, 86_399_999.999].map((ms) => ({ ms, action: { type: 'rotateCw' } }))
  const replay = { start, inputs, endMs: 86_400_000 }
  expect(parseReplay(serializeReplay(replay))).toEqual(replay)
  expectRefusal(() => serializeReplay({ ...replay, endMs: 86_400_001 }), 'too-large', 'ms of play')
  expectRefusal(() => createPlayback({ ...replay, endMs: 86_400_001 }), 'too-large', 'ms of play')
})

test('other text, newer versions and huge text are refused', () => {
  for (const text of ['', 'TR1-', sealed('TR1-'), sealed('TR1-AAAAAAAAAA'), '{}', null]) {
    expectRefusal(() => parseReplay(text), 'invalid-data', 'replay')
  }
  expectRefusal(() => parseReplay('TR4-anything'), 'newer-version', 'version 4')
  expectRefusal(() => parseReplay('A'.repeat(2 ** 24 + 1)), 'too-large', 'characters')
})

const at = (ms, type, rest) => ({ ms, action: { type, ...rest } })
const midAir = {
  cells: [
    [0, 9],
    [1, 9],
    [2, 9],
    [3, 9],
  ],
  spin: 'none',
}

test.each([
  [[at(5, 'hold'), at(4, 'hold')], 9, 'replay.inputs[1].ms'],
  [[at(NaN, 'hold')], 9, 'replay.inputs[0].ms'],
  [[at(1, 'restart')], 9, 'replay.inputs[0].action.type'],
  [[at(1, 'press', { input: 'jump' })], 9, 'input must be one of'],
  [[at(1, 'place', { placement: midAir })], 9, 'replay.inputs[0]: placement'],
  [[at(1, 'pause'), at(2, 'resume')], 9, 'while the game is paused'],
  [[], 3_600_000, 'when the game ends'],
])('impossible replay %# is refused', (inputs, endMs, message) => {
  const replay = { start: createGame(), inputs, endMs }
  expectRefusal(() => parseReplay(serializeReplay(replay)), 'invalid-data', message)
  expectRefusal(() => createPlayback(replay), 'invalid-data', message)
})

test('a placement of any size survives its text', () => {
  const inputs = [1, 4, 5, 8].map((length) =>
    at(length, 'place', {
      placement: { cells: Array.from({ length }, (_, x) => [x, 59]), spin: 'mini' },
    }),
  )
  const replay = { start: createGame(), inputs, endMs: 9 }
  expect([...openReplay(serializeReplay(replay), CHECKED_READERS).inputs]).toEqual(inputs)
})

test('an impossible input is refused before the rest is read', () => {
  const inputs = Array(50).fill(at(1, 'place', { placement: midAir }))
  const cut = sealed(serializeReplay({ start: createGame(), inputs, endMs: 9 }).slice(0, -200))
  expectRefusal(() => parseReplay(cut), 'invalid-data', 'replay.inputs[0]: placement')
})

test('JSON that is nested without end is refused', () => {
  const deep = `{"format":"tetris-game","version":2,"game":${'['.repeat(1e5)}${']'.repeat(1e5)}}`
  expectRefusal(() => engine.parseGame(deep), 'invalid-data', 'nested')
})

test.each([
  [999, null],
  [1000, /microseconds must be a whole number from 0 to 999/],
])('a replay that ends %i microseconds into a millisecond', (microseconds, refusal) => {
  const [FRACTION, END] = [14, 15]
  const out = new BitWriter()
  out.json({ rules: {}, options: {} })
  out.bits(FRACTION, 4)
  out.bits(microseconds, 10)
  out.bits(END, 4)
  out.count(5)
  const body = `TR3-${out.finish()}`
  const read = () => engine.parseReplay(body + checksumOf(body))
  if (refusal) expect(read).toThrow(refusal)
  else expect(read().endMs).toBe(5.999)
})
