import { act, render } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { keyName, Versus } from '../index.js'
import { drawnRows, keyDown, mount, start, tap, wait, withFakeClock } from '../testing/play.js'
import { layoutStore } from './layout.js'

withFakeClock()
afterEach(() => {
  act(() => layoutStore.setState({}, true))
  delete navigator.keyboard
})

/** What the last of these keys did. */
function effectOf(keys, ...presses) {
  const onEvent = vi.fn()
  start({ queue: 'T' }, { keys, onEvent })
  for (const [key, init] of presses) {
    onEvent.mockClear()
    keyDown(key, init)
  }
  return onEvent.mock.calls[0]?.[0].direction
}

test.each([
  ['/', '?', 'Slash'],
  ['1', '!', 'Digit1'],
  [';', ':', 'Semicolon'],
  ['\\', '|', 'Backslash'],
  ['v', 'V', 'KeyV'],
])('%s still works while Shift makes it %s', (bound, key, code) => {
  expect(effectOf({ rotateCw: [bound] }, [key, { code, shiftKey: true }])).toBe('cw')
})

test('and on a German keyboard, once the key is known', () => {
  const plain = ['#', { code: 'Backslash' }]
  const shifted = ["'", { code: 'Backslash', shiftKey: true }]
  expect(effectOf({ rotateCw: ['#'] }, plain, shifted)).toBe('cw')
})

test('a shifted character that is bound itself comes first', () => {
  const keys = { rotateCw: ['/'], rotateCcw: ['?'] }
  expect(effectOf(keys, ['?', { code: 'Slash', shiftKey: true }])).toBe('ccw')
})

test.each(['4', 'ArrowLeft'])('a place on the number pad wins over the %s that it types', (key) => {
  expect(effectOf({ rotateCcw: ['Numpad4'] }, [key, { code: 'Numpad4' }])).toBe('ccw')
  expect(keyName({ key, code: 'Numpad4' })).toBe('Numpad4')
})

test('an unbound number pad still gives its arrows', () => {
  expect(effectOf({}, ['ArrowLeft', { code: 'Numpad4' }])).toBe('left')
})

test("a command's place wins over a play key's character", () => {
  const { game } = start({}, { keys: { pause: ['Numpad4'] } })
  keyDown('ArrowLeft', { code: 'Numpad4' })
  expect(game().status).toBe('paused')
})

test("on AZERTY the first player's keys stay together, under their own letters", async () => {
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' }))
  navigator.keyboard = { getLayoutMap: async () => azerty }
  const root = render(<Versus queue="O" />).container.firstChild
  await act(async () => root.focus())
  expect(root).toHaveAccessibleDescription(/Left: Q\. Right: D.*Turn right: Z\. Turn left: A/)
  tap('Enter')
  while (root.dataset.status === 'ready') wait(1000)
  keyDown('q', { code: 'KeyA' })
  expect(drawnRows(root.querySelector('[data-player]')).at(-1)).toBe('...::.....')
})

test('where the layout cannot be asked for, a key is relabelled once pressed', () => {
  const { root } = mount({}, { keys: { moveLeft: ['KeyA'] } })
  expect(root).toHaveAccessibleDescription(/^Left: A\./)
  keyDown('q', { code: 'KeyA' })
  expect(root).toHaveAccessibleDescription(/^Left: Q\./)
})
