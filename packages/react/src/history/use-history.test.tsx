import { activePiece, createGame, createPlayback, heldPiece, reduce } from '@tetris/engine'
import { stackRows } from '@tetris/engine'
import { act, renderHook } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test, vi } from 'vitest'
import { mount, tap, wait, withFakeClock } from '../testing/play.js'
import { useHistory } from './use-history.js'

withFakeClock()

function open(options?, props?) {
  const mounted = mount({ queue: 'OITJ', ...options }, props)
  const { result } = renderHook(() => useHistory(mounted.store), { wrapper: StrictMode })
  mounted.dispatch({ type: 'start' })
  return {
    ...mounted,
    history: result,
    undo: () => act(() => result.current.undo()),
    redo: () => act(() => result.current.redo()),
    can: () => [result.current.canUndo, result.current.canRedo],
    rows: () => stackRows(mounted.game()),
  }
}

const O = ['....OO....', '....OO....']

test('goes back and forward a piece at a time, and no further than there is', () => {
  const { undo, redo, can, rows, game } = open()
  expect(can()).toEqual([false, false])
  tap(' ', ' ')
  undo()
  expect([rows(), activePiece(game()).piece, can()]).toEqual([O, 'I', [true, true]])
  undo()
  undo()
  expect([rows(), game().status, can()]).toEqual([[], 'playing', [false, true]])
  redo()
  redo()
  redo()
  expect([rows(), can()]).toEqual([
    ['...IIII...', ...O],
    [true, false],
  ])
})

test('a hold is a step, and a new step forgets what was taken back', () => {
  const { undo, can, game } = open()
  tap(' ')
  undo()
  tap('c')
  expect([heldPiece(game()).piece, can()]).toEqual(['O', [true, false]])
  undo()
  expect([heldPiece(game()), can()]).toEqual([null, [false, true]])
})

test('takes back the piece that ended the game, and a redo does not end it twice', () => {
  const onGameOver = vi.fn()
  const puzzle = { board: ['XXXX..XXXX'], goal: { type: 'lines', lines: 1 } }
  const { undo, redo, game } = open(puzzle, { onGameOver })
  tap(' ')
  undo()
  expect(game().status).toBe('playing')
  redo()
  expect([game().status, onGameOver.mock.calls.length]).toEqual(['over', 1])
})

test('leaves a replay of the game as it finally went', () => {
  const { undo, redo, store, rows } = open()
  for (const key of ['ArrowLeft', ' ', ' ', 'ArrowRight', ' ']) {
    wait(300)
    tap(key)
  }
  undo()
  undo()
  redo()
  wait(300)
  tap('ArrowLeft', ' ')
  undo()
  redo()
  const replay = store.getReplay()
  expect(replay.endMs).toBe(1200)
  expect(stackRows(createPlayback(replay).stateAt(replay.endMs))).toEqual(rows())
})

test('keeps the handling of the present', () => {
  const { undo, dispatch, game } = open()
  tap(' ')
  dispatch({ type: 'setHandling', handling: { repeatDelayMs: 70 } })
  undo()
  expect(game().handling.repeatDelayMs).toBe(70)
})

test.each([
  ['a restart', (store) => store.getState().dispatch({ type: 'restart' })],
  ['a reset', (store) => store.reset()],
  ['a load', (store) => store.load(reduce(createGame(), { type: 'start' }))],
])('forgets at %s', (_, change) => {
  const { store, can } = open()
  tap(' ', ' ')
  act(() => void change(store))
  expect(can()).toEqual([false, false])
})

test('an undo from a callback takes back the piece that it was told of', () => {
  const onEvent = ({ type, piece }) => type === 'lock' && piece === 'I' && history.current.undo()
  const { history, rows } = open({}, { onEvent })
  tap(' ', ' ')
  expect(rows()).toEqual(O)
})
