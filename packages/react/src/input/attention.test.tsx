import { activeCells } from '@tetris/engine'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { createTetrisStore, Tetris } from '../index.js'
import { keyDown, start, withFakeClock } from '../testing/play.js'

withFakeClock()

test.each([
  ['slider', <div key="" aria-label="Volume" role="slider" aria-valuenow={1} tabIndex={0} />],
  ['slider', <input key="" type="range" />],
  ['spinbutton', <div key="" aria-label="Volume" role="spinbutton" tabIndex={0} />],
  ['listbox', <div key="" aria-label="Volume" role="listbox" tabIndex={0} />],
])('a %s inside a playing game keeps its focus and keys', (role, widget) => {
  const { game, dispatch } = start({ queue: 'O' }, {}, widget)
  const element = screen.getByRole(role)
  element.focus()
  fireEvent.click(element, { detail: 1 })
  expect([keyDown('ArrowLeft'), activeCells(game())[0][0]]).toEqual([true, 4])
  dispatch({ type: 'pause' })
  expect(element).toHaveFocus()
})

test("a host's widget around the game takes nothing from it", () => {
  const { container } = render(
    <div role="grid">
      <Tetris />
    </div>,
  )
  act(() => void container.querySelector('[data-tetris]').focus())
  expect(keyDown('Enter')).toBe(false)
})

function startedFromCode(focused, props?, options?) {
  const store = createTetrisStore()
  const send = (type) => act(() => store.getState().dispatch({ type }))
  render(focused).container.firstChild.focus()
  if (options?.beforeMounting) send('start')
  const root = render(<Tetris store={store} {...props} />).container.firstChild
  send('start')
  return { root, send }
}

test.each([{}, { beforeMounting: true }])('a game started from code takes focus: %j', (when) => {
  const { root } = startedFromCode(<button>Play</button>, {}, when)
  expect([root.dataset.status, document.activeElement]).toEqual(['playing', root])
})

test('and so does one that is resumed', () => {
  const { root, send } = startedFromCode(<button>Play</button>)
  act(() => screen.getByText('Play').focus())
  expect(root.dataset.status).toBe('paused')
  send('resume')
  expect([root.dataset.status, document.activeElement]).toEqual(['playing', root])
})

test('it pauses rather than interrupt typing', () => {
  const { root } = startedFromCode(<input />)
  expect([root.dataset.status, document.activeElement.tagName]).toEqual(['paused', 'INPUT'])
})

test('it does neither if it may run without focus', () => {
  const { root } = startedFromCode(<button>Play</button>, { pauseOnBlur: false })
  expect([root.dataset.status, document.activeElement.tagName]).toEqual(['playing', 'BUTTON'])
})
