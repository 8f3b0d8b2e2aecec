import { expect, test } from 'vitest'
import { parseSettings, serializeSettings } from './format.js'

/** As browsers hold it. It must stay readable, and so must never be edited. */
const VERSION_1 =
  '{"version":1,"theme":"dark","patterns":true,"sound":false,"language":"zh-Hant","controls":{"guideline":{"keys":{"hardDrop":["z"],"rotateCcw":[]},"handling":{"repeatDelayMs":90,"repeatIntervalMs":0,"softDropFactor":"instant"},"halfTurns":true},"nes":{}}}'

test('version 1 is read, and written back the same', () => {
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
  expect(serializeSettings(settings)).toBe(VERSION_1)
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
  expect(parseSettings(text)).toBe('invalid-data')
})

test('a later version is told from damage', () => {
  expect(parseSettings('{"version":2}')).toBe('newer-version')
})
