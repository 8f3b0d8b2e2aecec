import { createGame, gameStats, nextPieces, reduce } from '@tetris/engine'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import {
  Board,
  createTetrisStore,
  HoldPiece,
  KeyLegend,
  NextPiece,
  Scoreboard,
  Tetris,
  TouchControls,
  useTetris,
} from '../index.js'
import {
  drawnRows,
  figure,
  keyDown,
  mount,
  start,
  tap,
  wait,
  withFakeClock,
} from '../testing/play.js'

withFakeClock()

const ALMOST_A_LINE = { board: ['X.........', 'XXX....XXX'], queue: 'IT' }

test('with no props it waits, unfocused, and its button starts it', () => {
  render(<Tetris />)
  const root = screen.getByRole('application', { name: 'Tetris' })
  expect(root).toHaveAttribute('data-status', 'ready')
  expect(root).not.toHaveFocus()
  expect(vi.getTimerCount()).toBe(0)
  fireEvent.click(screen.getByRole('button', { name: 'Start' }))
  expect(root).toHaveAttribute('data-status', 'playing')
  expect(root).toHaveFocus()
})

test('draws the piece above the field, its ghost and the stack, and lets it fall', () => {
  const { root } = start({ board: ['XX.......X'], queue: 'T' }, { scoreboard: ['time'] })
  expect(drawnRows(root)).toHaveLength(22)
  expect(drawnRows(root).slice(0, 3)).toEqual(['..........', '....t.....', '...ttt....'])
  expect(drawnRows(root).slice(-2)).toEqual(['....:.....', 'XX.:::...X'])
  wait(2000)
  expect(drawnRows(root)[4]).toBe('...ttt....')
  expect(figure(root, 'time')).toBe('0:02')
})

test('plays from ready through a clear and a pause to game over and again', () => {
  const { root } = mount(ALMOST_A_LINE)
  tap('Enter', ' ')
  // A single, and 19 rows of hard drop.
  expect([figure(root, 'score'), figure(root, 'lines')]).toEqual(['138', '1'])
  tap('p')
  expect(screen.getByRole('button', { name: 'Resume' })).toBeInTheDocument()
  tap('Escape')
  while (root.dataset.status === 'playing') tap(' ')
  expect(screen.getByText('Game over')).toBeInTheDocument()
  fireEvent.click(screen.getByRole('button', { name: 'Play again' }))
  expect([root.dataset.status, figure(root, 'score')]).toEqual(['playing', '0'])
})

test('tells a win from a loss, with the time to the millisecond', () => {
  const onGameOver = vi.fn()
  const { root } = start({ ...ALMOST_A_LINE, goal: { type: 'lines', lines: 1 } }, { onGameOver })
  expect(figure(root, 'remaining')).toBe('1')
  wait(1234)
  tap(' ')
  expect(screen.getByText('Finished!')).toBeInTheDocument()
  expect(screen.getByText('0:01.234')).toBeInTheDocument()
  expect(onGameOver.mock.calls.map(([result]) => result)).toMatchObject([
    { won: true, reason: 'goal', timeMs: 1234, lines: 1 },
  ])
})

test('counts a time goal down', () => {
  const { root } = start({ goal: { type: 'time', ms: 120_000 } })
  wait(1500)
  expect(figure(root, 'remaining')).toBe('1:59')
})

test('calls back once for each event under StrictMode, even when React batches', () => {
  const [onEvent, onScore] = [vi.fn(), vi.fn()]
  render(
    <StrictMode>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus */}
      <Tetris {...ALMOST_A_LINE} autoFocus onEvent={onEvent} onScore={onScore} />
    </StrictMode>,
  )
  act(() => tap('Enter', 'ArrowDown', ' '))
  const types = onEvent.mock.calls.map(([event]) => event.type)
  expect(types).toEqual(['start', 'spawn', 'drop', 'drop', 'lock', 'clear', 'spawn'])
  expect(onScore.mock.calls.map(([score]) => score)).toEqual([1, 137])
})

test('reports a callback that throws, and keeps the clock and the other callbacks going', () => {
  const [reportError, onScore] = [vi.fn(), vi.fn()]
  vi.stubGlobal('reportError', reportError)
  const failure = new Error('host')
  const onEvent = () => {
    throw failure
  }
  const { game } = start({}, { onEvent, onScore })
  tap(' ')
  wait(3000)
  expect(reportError).toHaveBeenCalledWith(failure)
  expect(onScore).toHaveBeenCalledOnce()
  expect(gameStats(game()).timeMs).toBe(3000)
})

test('a listener of the store that throws keeps no change from the field or the callbacks', () => {
  const [reportError, onScore] = [vi.fn(), vi.fn()]
  vi.stubGlobal('reportError', reportError)
  const failure = new Error('host')
  const store = createTetrisStore()
  store.subscribe(() => {
    throw failure
  })
  const { container } = render(<Tetris store={store} onScore={onScore} />)
  fireEvent.click(screen.getByRole('button', { name: 'Start' }))
  tap(' ')
  expect(reportError).toHaveBeenCalledWith(failure)
  expect(onScore).toHaveBeenCalledOnce()
  expect(container.querySelectorAll('[data-state=locked]')).toHaveLength(4)
})

test('inline props never restart it, and handling, keys and callbacks are live', () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const [stale, fresh] = [vi.fn(), vi.fn()]
  const { rerender } = render(<Tetris queue="OO" goal={{ type: 'endless' }} onScore={stale} />)
  fireEvent.click(screen.getByRole('button', { name: 'Start' }))
  tap(' ')
  const live = { handling: { repeatDelayMs: 0, repeatIntervalMs: 0 }, keys: { moveLeft: ['h'] } }
  rerender(<Tetris queue="II" goal={{ type: 'endless' }} onScore={fresh} {...live} />)
  tap('h', ' ')
  expect(drawnRows(document.body).at(-1)).toBe('OO..OO....')
  expect([stale.mock.calls.length, fresh.mock.calls.length]).toEqual([1, 1])
})

test('passes native props and the ref to its root', () => {
  const [ref, onKeyDown] = [createRef(), vi.fn()]
  const { root } = mount(
    {},
    { ref, id: 'game', className: 'mine', 'aria-label': 'Blocks', onKeyDown },
  )
  keyDown('q')
  expect(ref.current).toBe(screen.getByRole('application', { name: 'Blocks' }))
  expect(root).toHaveClass('mine', 'ttr-root')
  expect([root.id, onKeyDown.mock.calls.length]).toEqual(['game', 1])
})

test('with children it shows only them, and a selector may build a new value', () => {
  const Queue = () => <p>{useTetris(({ game }) => nextPieces(game)).join('')}</p>
  const { root } = start({ queue: 'OIJLST' }, {}, <Queue />)
  expect(screen.getByText('IJLST')).toBeInTheDocument()
  expect(root.querySelector('[data-cell]')).toBeNull()
})

test.each(Object.entries({ Board, NextPiece, Scoreboard, HoldPiece, KeyLegend, TouchControls }))(
  '<%s> outside a game says where it belongs',
  (name, Part) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(() => render(<Part />)).toThrow(`<${name}> must be used inside <Tetris>`)
  },
)

test('leaves no timer when it unmounts, and no key held', () => {
  const { unmount, store } = start()
  keyDown('ArrowLeft')
  unmount()
  vi.advanceTimersByTime(1)
  expect(vi.getTimerCount()).toBe(0)
  expect(store.getReplay().inputs.at(-1).action).toEqual({ type: 'release', input: 'moveLeft' })
})

test('a loaded game holds no keys, starts its clock afresh, and takes the handling prop', () => {
  const { store, game, root } = start({ queue: 'O' }, { handling: { repeatDelayMs: 50 } })
  const holding = [{ type: 'start' }, { type: 'press', input: 'moveRight' }].reduce(
    reduce,
    createGame({ queue: 'O' }),
  )
  wait(700)
  act(() => store.load(holding))
  wait(1000)
  expect(drawnRows(root).at(-1)).toBe('.....::...')
  expect([gameStats(game()).timeMs, game().handling.repeatDelayMs]).toEqual([1000, 50])
})
