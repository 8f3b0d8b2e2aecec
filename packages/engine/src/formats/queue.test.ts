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
  '["T","I","O"]',
  "[ 'T', 'I', 'O' ]",
  '[T, I, O]',
  'T|I|O',
  'T/I/O',
  'Queue: TIO',
  'next = ["t", "i", "o"]',
  'Hold: none\nQueue: TIO',
  'Очередь: TIO',
  '序列：TIO',
  '[](T)IO',
  '#Q=[](T)IO;then a note',
])('reads %j', (text) => {
  expect(parseQueue(text)).toStrictEqual({ queue: 'TIO' })
})

test.each([
  '[T](I)OSZ',
  '#Q=[T](I)OSZ',
  ' [t] (i) o, s, z',
  '[T]IOSZ',
  '[T]()IOSZ',
  'Hold: T, Next: IOSZ',
  'Queue: IOSZ\nHold: T',
  `${'_'.repeat(400)}?i,o,s,z?t`,
  `${'_'.repeat(400)}?iosz?t`,
])('reads the hold of %j', (text) => {
  expect(parseQueue(text)).toEqual({ queue: 'IOSZ', hold: 'T' })
})

test('no text is no pieces', () => {
  expect(parseQueue(' ')).toEqual({ queue: '' })
})

test.each([
  ['TI0', 'character 3: "0" is no piece'],
  ['[T](I)OXZ', 'character 8: "X"'],
  ['[TI](O)', 'character 1: "["'],
  ['[Q](I)O', 'character 2: "Q"'],
  ['Hold: TI', '"H"'],
  ['Queue: TI Queue: O', 'character 11: "Q"'],
  [`T${'\u0301\u0316'.repeat(400_000)}`, 'character 2'],
  [`T${'\u0301\uFF9E'.repeat(400_000)}`, 'character 2'],
  ['T*3', '"*"'],
  ['TIO...', '"."'],
  [7, 'must be a string'],
])('refuses case %#', (text, message) => {
  expectRefusal(() => parseQueue(text), 'invalid-data', message)
})

test("takes the letters of the rules' pieces", () => {
  const rules = { pieces: { F: [], P: [] } }
  expect(parseQueue('[f]p, f', rules)).toEqual({ queue: 'PF', hold: 'F' })
  expectRefusal(() => parseQueue('FT', rules), 'invalid-data', 'use the letters FP')
})

test('refuses huge text', () => {
  expectRefusal(() => parseQueue('T'.repeat(2e6)), 'too-large', '1000000')
})
