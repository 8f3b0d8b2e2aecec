import { expect, test } from 'vitest'
import { expectRefusal } from '../testing/recorded-play.js'
import { parseQueue } from './queue.js'

test.each([
  'TIO',
  'tio',
  'T, I, O',
  'T, I, O.',
  'T;I;O',
  '\uFEFF t i\to\r\n',
  'T -> I → O',
  'Ｔ，Ｉ、Ｏ',
  '"TIO"',
  '[](T)IO',
  '#Q=[](T)IO;then a note',
])('reads %j', (text) => {
  expect(parseQueue(text)).toStrictEqual({ queue: 'TIO' })
})

test.each(['[T](I)OSZ', '#Q=[T](I)OSZ', ' [t] (i) o, s, z', '[T]IOSZ', '[T]()IOSZ'])(
  'reads the hold of %j',
  (text) => {
    expect(parseQueue(text)).toEqual({ queue: 'IOSZ', hold: 'T' })
  },
)

test('no text is no pieces', () => {
  expect(parseQueue(' ')).toEqual({ queue: '' })
})

test.each([
  ['TI0', 'character 3: "0" is no piece'],
  ['[T](I)OXZ', 'character 8: "X"'],
  ['[TI](O)', 'character 1: "["'],
  ['T*3', '"*"'],
  ['TIO...', '"."'],
  [7, 'must be a string'],
])('refuses %j', (text, message) => {
  expectRefusal(() => parseQueue(text), 'invalid-data', message)
})

test('refuses huge text', () => {
  expectRefusal(() => parseQueue('T'.repeat(2e6)), 'too-large', '1000000')
})
