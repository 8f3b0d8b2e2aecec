import { expect, test } from 'vitest'
import { parse, serialize } from '../storage/stored.js'
import { SETTINGS_FORMAT } from './format.js'

const parseSettings = (text) => parse(SETTINGS_FORMAT, text)
const refusal = (code) => expect.objectContaining({ code })

/** As browsers hold them. They must stay readable, and so must never be edited. */
const VERSION_1 =
  '{"version":1,"theme":"dark","patterns":true,"sound":false,"language":"zh-Hant","controls":{"guideline":{"keys":{"hardDrop":["z"],"rotateCcw":[]},"handling":{"repeatDelayMs":90,"repeatIntervalMs":0,"softDropFactor":"instant"},"halfTurns":true},"nes":{}}}'

const VERSION_2 =
  '{"version":2,"theme":"auto","patterns":false,"sound":true,"language":"ru","controls":{"guideline":{"keys":{"hold":["KeyQ"]},"handling":{"repeatDelayMs":83.333,"hardDropGuardMs":0,"cutDelayMs":17,"keepCharge":true,"initialTurn":true,"initialHold":true,"softDropFirst":true},"pad":{"hardDrop":[3],"restart":[8]}}},"skin":"neon","touch":{"layout":"swapped","vibrate":false}}'

test('version 2 is read, and written back the same', () => {
  expect(serialize(SETTINGS_FORMAT, parseSettings(VERSION_2))).toBe(VERSION_2)
})

test('version 1 opens whole, and loses nothing as version 2', () => {
  const settings = parseSettings(VERSION_1)
  expect(settings).toEqual({
    theme: 'dark',
    patterns: true,
    sound: false,
    language: 'zh-Hant',
    controls: {
      guideline: {
        keys: { hardDrop: ['z'], rotateCcw: [] },
        handling: { repeatDelayMs: 90, repeatIntervalMs: 0, softDropFactor: 'instant' },
        halfTurns: true,
      },
      nes: {},
    },
  })
  expect(serialize(SETTINGS_FORMAT, settings)).toBe(VERSION_1.replace('"version":1', '"version":2'))
})

test.each([
  ['nothing', ''],
  ['null', 'null'],
  ['a list', '[]'],
  ['half of it', VERSION_1.slice(0, 90)],
  ['an unknown theme', VERSION_1.replace('dark', 'sepia')],
  ['an unknown field', VERSION_1.replace('"sound"', '"music":true,"sound"')],
  ['an unknown control', VERSION_1.replace('hardDrop', 'jump')],
  ['a key that is no text', VERSION_1.replace('"z"', '7')],
  ['a delay that the engine would refuse', VERSION_1.replace('90', '-1')],
])('%s is damaged', (_, text) => {
  expect(() => parseSettings(text)).toThrow(refusal('invalid-data'))
})

test('a later version is told from damage', () => {
  expect(() => parseSettings('{"version":3}')).toThrow(refusal('newer-version'))
})
