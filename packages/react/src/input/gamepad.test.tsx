import { activeCells, activePiece, bareRules } from '@tetris/engine'
import { act, fireEvent, render } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { Tetris, Versus } from '../index.js'
import { drawnRows, mount, start, wait, withFakeClock } from '../testing/play.js'

withFakeClock()
afterEach(() => delete navigator.getGamepads)

function plugIn(count = 1) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }))
  navigator.getGamepads = () => [null, ...pads]
  fireEvent(window, new Event('gamepadconnected'))
  return pads
}

function push(pad, button, ms = 20) {
  pad.buttons[button].pressed = true
  wait(ms)
  pad.buttons[button].pressed = false
  wait(20)
}

test('starts, moves, turns, drops and pauses', () => {
  const { game, root } = mount({ queue: 'T' })
  const [pad] = plugIn()
  push(pad, 9, 200)
  push(pad, 14, 600)
  push(pad, 1, 200)
  push(pad, 12, 200)
  push(pad, 9)
  expect(
    drawnRows(root)
      .slice(-3)
      .map((row) => row.slice(0, 3)),
  ).toEqual(['.T.', '.TT', '.T.'])
  expect(game().status).toBe('paused')
})

test('the stick moves, and unplugging lets go', () => {
  const { game } = start({ queue: 'O' })
  const pads = plugIn()
  pads[0].axes[0] = 0.9
  wait(20)
  pads.length = 0
  wait(600)
  expect(activeCells(game())[0][0]).toBe(5)
})

test('both face buttons turn where there is one way to turn', () => {
  const { game } = start({ rules: bareRules, queue: 'T' })
  push(plugIn()[0], 0)
  expect(activePiece(game()).rotation).toBe(1)
})

test('is not polled without focus', () => {
  const { root, game } = mount()
  const [pad] = plugIn()
  act(() => void root.blur())
  push(pad, 9)
  expect([game().status, vi.getTimerCount()]).toEqual(['ready', 0])
})

test('a policy that forbids pads breaks nothing', () => {
  navigator.getGamepads = () => {
    throw new DOMException('', 'SecurityError')
  }
  expect(start().game().status).toBe('playing')
})

test('in a match each pad has a seat, and keeps it when the other is unplugged', () => {
  const { container } = render(<Versus queue="O" />)
  act(() => void container.firstChild.focus())
  const pads = plugIn(2)
  const [first, second] = pads
  push(first, 9)
  push(first, 14)
  pads.shift()
  push(second, 15)
  const floors = [...container.querySelectorAll('[data-player]')].map((seat) =>
    drawnRows(seat).at(-1),
  )
  expect(floors).toEqual(['...::.....', '.....::...'])
})

test('a pad that was already there works under StrictMode', () => {
  const [pad] = plugIn()
  // oxlint-disable-next-line jsx-a11y/no-autofocus
  const { container } = render(<Tetris autoFocus />, { reactStrictMode: true })
  push(pad, 9)
  expect(container.firstChild.dataset.status).toBe('playing')
})
