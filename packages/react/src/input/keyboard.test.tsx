import { activeCells, gameStats, heldPiece, nesRules } from '@tetris/engine'
import { act, fireEvent, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { keyName } from '../index.js'
import { keyDown, keyUp, mount, start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

const left = (game) => activeCells(game())[0][0]
const eventsOf = (props) => {
  const onEvent = vi.fn()
  const game = start({ queue: 'TT' }, { ...props, onEvent })
  onEvent.mockClear()
  return {
    ...game,
    first: () => onEvent.mock.calls[0]?.[0],
    count: () => onEvent.mock.calls.length,
  }
}

test.each([
  ['ArrowLeft', { type: 'move', direction: 'left' }],
  ['ArrowRight', { type: 'move', direction: 'right' }],
  ['ArrowDown', { type: 'drop', kind: 'soft' }],
  ['ArrowUp', { type: 'turn', direction: 'cw' }],
  ['x', { type: 'turn', direction: 'cw' }],
  ['Z', { type: 'turn', direction: 'ccw' }],
  [' ', { type: 'drop', kind: 'hard' }],
  ['c', { type: 'hold' }],
  ['Shift', { type: 'hold' }],
  ['p', { type: 'pause' }],
  ['Escape', { type: 'pause' }],
])('%j acts, and is kept from the page', (key, event) => {
  const { first } = eventsOf({})
  expect(keyDown(key)).toBe(false)
  expect(first()).toMatchObject(event)
})

test.each([
  ['Tab', {}],
  ['q', {}],
  ['a', {}],
  ['c', { ctrlKey: true }],
  ['p', { metaKey: true }],
  ['ArrowLeft', { altKey: true }],
])('%s %j is left to the page', (key, init) => {
  const { count } = eventsOf({})
  expect([keyDown(key, init), count()]).toEqual([true, 0])
})

test.each([
  ['Caps Lock', 'Z', 'KeyZ', 'z'],
  ['Russian', 'я', 'KeyZ', 'z'],
  ['a Chinese input method', 'Process', 'KeyZ', 'z'],
  ['AZERTY', 'z', 'KeyW', 'z'],
  ['Russian, off the letters', 'ж', 'Semicolon', 'Semicolon'],
  ['an input method, on an arrow', 'Process', 'ArrowUp', 'ArrowUp'],
  ['any', ' ', 'Space', 'Space'],
])('names a key under %s', (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name)
  const { first } = eventsOf({ keys: { rotateCcw: [name] } })
  keyDown(key, { code })
  expect(first()).toEqual({ type: 'turn', direction: 'ccw' })
})

test("a held key repeats at the engine's rate, not the system's", () => {
  const { game } = start({ queue: 'O' })
  keyDown('ArrowLeft')
  keyDown('ArrowLeft', { repeat: true })
  wait(166)
  expect(left(game)).toBe(3)
  wait(34)
  expect(left(game)).toBe(1)
})

test('a direction stays held until the last of its keys is up', () => {
  const { game } = start({ queue: 'O' }, { keys: { moveLeft: ['a', 'h'] } })
  keyDown('a')
  keyDown('h')
  expect(left(game)).toBe(2)
  keyUp('A')
  wait(167)
  keyUp('h')
  wait(500)
  expect(left(game)).toBe(1)
})

test('a remapped key loses its old job, and the legend says so', () => {
  const { game } = mount({}, { keys: { hardDrop: ['KeyC', 'x'] }, legend: true })
  const keysOf = (label) => screen.getByText(label, { selector: 'dt' }).nextSibling.textContent
  expect(['Hard drop', 'Hold', 'Turn right'].map(keysOf)).toEqual(['CX', 'Shift', '↑'])
  tap('Enter', 'c')
  expect([gameStats(game()).pieces, heldPiece(game())]).toEqual([1, null])
})

test('typing in a field inside the game, and pressing its buttons, never reaches it', () => {
  const onEvent = vi.fn()
  start({}, { onEvent }, [<input key="1" />, <button key="2">Mine</button>])
  onEvent.mockClear()
  act(() => screen.getByRole('textbox').focus())
  expect(['Shift', 'C', ' ', 'ArrowLeft'].map((key) => keyDown(key))).toEqual(Array(4).fill(true))
  act(() => screen.getByRole('button').focus())
  expect([keyDown(' '), keyDown('Enter')]).toEqual([true, true])
  expect(onEvent).not.toHaveBeenCalled()
})

test.each([
  ['focus leaves', (root) => act(() => void root.blur())],
  [
    'the tab is hidden',
    () => {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(true)
      fireEvent(document, new Event('visibilitychange'))
    },
  ],
])('when %s it lets go of keys, and pauses unless told not to', (_, leave) => {
  for (const [pauseOnBlur, status] of [
    [undefined, 'paused'],
    [false, 'playing'],
  ]) {
    const { root, game, unmount } = start({ queue: 'O' }, { pauseOnBlur })
    keyDown('ArrowLeft')
    leave(root)
    wait(900)
    expect([game().status, left(game)]).toEqual([status, 3])
    unmount()
  }
})

test('Command lets go of keys, whose release macOS would swallow', () => {
  const { game } = start({ queue: 'O' })
  keyDown('ArrowLeft')
  keyDown('Meta', { metaKey: true })
  wait(900)
  expect(left(game)).toBe(3)
})

test('play keys are left to the page before the start', () => {
  mount()
  expect([keyDown(' '), keyDown('ArrowDown')]).toEqual([true, true])
})

test('Space and the arrows never scroll a running game, though its rules lack their moves', () => {
  const { dispatch } = start(
    { rules: nesRules },
    { keys: { rotateCw: ['x'] } },
    <button>Mine</button>,
  )
  expect([keyDown(' '), keyDown('ArrowUp')]).toEqual([false, false])
  expect(fireEvent.keyDown(screen.getByRole('button'), { key: ' ' })).toBe(true)
  dispatch({ type: 'pause' })
  expect(keyDown(' ')).toBe(true)
})

test('Escape is left to the page while there is nothing to pause, so that it can close a dialog', () => {
  mount()
  expect(keyDown('Escape')).toBe(true)
})

test("focus comes back from a host's button, but not from a field being typed in", () => {
  const { root, dispatch } = mount({}, {}, [<input key="1" />, <button key="2">Mine</button>])
  const [field, button] = [screen.getByRole('textbox'), screen.getByRole('button')]
  button.focus()
  dispatch({ type: 'start' })
  expect(root).toHaveFocus()
  button.focus()
  fireEvent.click(button, { detail: 1 })
  expect(root).toHaveFocus()
  field.focus()
  fireEvent.click(field, { detail: 1 })
  dispatch({ type: 'pause' })
  expect(field).toHaveFocus()
})

test("a host's own buttons can name a control", () => {
  const buttons = ['start', 'moveLeft'].map((control) => (
    <button key={control} data-tetris-control={control}>
      {control}
    </button>
  ))
  const { game } = mount({ queue: 'O' }, {}, buttons)
  for (const button of screen.getAllByRole('button')) fireEvent.click(button)
  expect([game().status, left(game)]).toEqual(['playing', 3])
})
