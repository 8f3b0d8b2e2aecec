import { expect, test } from 'vitest'
import { bind, keysInForce } from './bindings.js'

test('a version’s own keys displace the defaults, and Enter starts every version', () => {
  expect(keysInForce('triangles')).toMatchObject({ hardDrop: ['ArrowDown'], softDrop: [] })
  expect(keysInForce('squares')).toMatchObject({ start: ['Space', 'Enter'], restart: ['r'] })
})

test('a key that is taken leaves its old control the others', () => {
  expect(bind('guideline', undefined, { control: 'hold', index: 2, key: 'x' })).toEqual({
    keys: { hold: ['c', 'Shift', 'x'], rotateCw: ['ArrowUp'] },
    loser: 'rotateCw',
  })
})

test('R can be taken from restart', () => {
  const { keys } = bind('nes', undefined, { control: 'rotateCw', index: 0, key: 'r' })
  expect(keysInForce('nes', keys)).toMatchObject({ rotateCw: ['r', 'x'], restart: [] })
})

test('start shares a key without a clash', () => {
  expect(bind('guideline', {}, { control: 'start', index: 0, key: 'Space' })).toEqual({
    keys: { start: ['Space'] },
    loser: undefined,
  })
})
