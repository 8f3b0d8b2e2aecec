import { activeCells, createGame, createPlayback, gameStats, parseGame } from '@tetris/engine'
import { reduce, serializeGame, stackRows } from '@tetris/engine'
import { act, render, renderHook } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { devtools, persist, subscribeWithSelector } from 'zustand/middleware'
import { createTetrisStore, Tetris, useHistory } from '../index.js'
import { drawnRows, wait, withFakeClock } from '../testing/play.js'

withFakeClock()
beforeEach(() => localStorage.clear())

const ONE_LINE = { board: ['XXX....XXX'], queue: 'I', goal: { type: 'lines', lines: 1 } }

function play(store, ...actions) {
  for (const action of actions) {
    act(
      () => void store.getState().dispatch(typeof action === 'string' ? { type: action } : action),
    )
  }
}

function causesOf(store) {
  const causes = []
  store.subscribe(({ cause }) => causes.push(cause))
  return causes
}

/** A store under the real middleware, and the browser extension's end of its connection. */
function withDevtools(options) {
  const log = []
  let tell
  const connection = {
    init() {},
    send: (action, state) => log.push({ action, state: JSON.stringify(state) }),
    subscribe: (listener) => void (tell = listener),
  }
  vi.stubGlobal('__REDUX_DEVTOOLS_EXTENSION__', { connect: () => connection })
  const store = createTetrisStore({ seed: 1, ...options }, (game) => devtools(game))
  const jumpTo = (index) =>
    act(
      () => void tell({ type: 'DISPATCH', payload: { type: 'JUMP_TO_ACTION' }, ...log.at(index) }),
    )
  return { store, log, jumpTo }
}

test('each change is one notification, with its cause', () => {
  const store = createTetrisStore({ seed: 1 })
  render(<Tetris store={store} handling={{ repeatDelayMs: 50 }} />)
  const { result } = renderHook(() => useHistory(store))
  const causes = causesOf(store)
  play(store, 'start')
  wait(300)
  play(store, 'hardDrop')
  wait(300)
  act(() => result.current.undo())
  act(() => result.current.redo())
  act(() => store.load(reduce(createGame(), { type: 'start' })))
  expect(store.getState().game).toMatchObject({
    status: 'playing',
    events: [],
    handling: { repeatDelayMs: 50 },
  })
  wait(300)
  act(() => store.reset())
  expect(causes).toEqual([
    { type: 'action', action: { type: 'start' } },
    { type: 'action', action: { type: 'hardDrop' }, afterMs: 300 },
    { type: 'undo' },
    { type: 'redo' },
    { type: 'load' },
    { type: 'reset' },
  ])
})

test('the causes of play, reduced again, give the same game', () => {
  const store = createTetrisStore()
  const causes = causesOf(store)
  store.runClock()
  for (const type of ['start', 'moveLeft', 'hardDrop', 'hold', 'rotateCw', 'hardDrop']) {
    wait(730)
    play(store, type)
  }
  const actions = causes.flatMap(({ action, afterMs = 0 }) => [
    { type: 'tick', ms: afterMs },
    action,
  ])
  expect(actions.reduce(reduce, createGame())).toEqual(store.getState().game)
})

test('setState is a load, and repeats no event', () => {
  const onEvent = vi.fn()
  const store = createTetrisStore({ seed: 1 })
  render(<Tetris store={store} onEvent={onEvent} />)
  play(store, 'start', 'hardDrop')
  onEvent.mockClear()
  const causes = causesOf(store)
  act(() => store.setState(({ game }) => ({ game: { ...game, score: 999 } })))
  expect([causes, onEvent.mock.calls]).toEqual([[{ type: 'load' }], []])
  expect(store.getState().game).toMatchObject({ score: 999, events: [] })
})

test('load refuses a replay of the same seed and length that leads elsewhere', () => {
  const [left, right] = ['moveLeft', 'moveRight'].map((move) => {
    const store = createTetrisStore({ seed: 1 })
    play(store, 'start', move, { type: 'tick', ms: 100.5 }, 'hardDrop')
    return store
  })
  const store = createTetrisStore()
  const { game } = left.getState()
  expect(() => store.load(game, right.getReplay())).toThrow('leads to another game')
  expect(store.getState().game.status).toBe('ready')
  store.load(parseGame(serializeGame(reduce(game, { type: 'pause' }))), left.getReplay())
  expect(store.getReplay().start.status).toBe('ready')
})

test('a listener can have the replay of the game that was replaced', () => {
  const store = createTetrisStore({ seed: 1 })
  play(store, 'start', 'hardDrop')
  const replay = store.getReplay()
  const seen = []
  store.subscribe((_, before) => seen.push(store.getReplay(before.game)))
  play(store, 'restart')
  expect(seen).toEqual([replay])
})

test('devtools shows each action by name', () => {
  const { store, log } = withDevtools()
  play(store, 'start', { type: 'press', input: 'moveLeft' }, { type: 'tick', ms: 9 })
  store.reset()
  expect(log.map(({ action }) => action)).toEqual([
    { type: 'start' },
    { type: 'press', input: 'moveLeft' },
    { type: 'tick', ms: 9 },
    { type: 'reset' },
  ])
})

test('time travel shows a state, stands still, reports nothing twice, and can be played on', () => {
  const { store, log, jumpTo } = withDevtools(ONE_LINE)
  const onGameOver = vi.fn()
  const { container } = render(<Tetris store={store} onGameOver={onGameOver} />)
  play(store, 'start', { type: 'press', input: 'moveLeft' }, 'moveRight', 'hardDrop')
  jumpTo(1)
  wait(5000)
  expect(store.getState().game).toEqual(JSON.parse(log[1].state).game)
  expect(drawnRows(container).at(-1)).toBe('XXX....XXX')
  jumpTo(3)
  expect([log.length, onGameOver.mock.calls.length]).toEqual([4, 1])
  jumpTo(1)
  play(store, 'moveRight')
  wait(900)
  play(store, 'hardDrop')
  const replay = store.getReplay()
  expect(createPlayback(replay).stateAt(900).ending).toEqual({ won: true, reason: 'goal' })
})

test('persist brings a game back, paused', () => {
  const open = () =>
    createTetrisStore({}, (creator) =>
      persist(creator, {
        name: 'tetris',
        partialize: ({ game }) => serializeGame(game),
        merge: (saved, state) =>
          typeof saved === 'string'
            ? { ...state, game: reduce(parseGame(saved), { type: 'pause' }) }
            : state,
      }),
    )
  const first = open()
  play(first, 'start', 'hardDrop', 'moveLeft')
  const second = open()
  const position = ({ game }) => [stackRows(game), activeCells(game)]
  expect(second.getState().game.status).toBe('paused')
  expect(position(second.getState())).toEqual(position(first.getState()))
  render(<Tetris store={second} />)
  play(second, 'resume')
  wait(1000)
  play(second, 'hardDrop')
  const played = createPlayback(second.getReplay()).stateAt(1000)
  expect([gameStats(played).pieces, stackRows(played)]).toEqual([2, position(second.getState())[0]])
  void first.persist.rehydrate()
  expect(first.getState()).toMatchObject({ cause: { type: 'load' }, game: { score: played.score } })
})

test('a full storage under persist is reported, and takes neither the page nor the game down', () => {
  const reportError = vi.fn()
  vi.stubGlobal('reportError', reportError)
  const full = new DOMException('full', 'QuotaExceededError')
  const store = createTetrisStore({}, (creator) => persist(creator, { name: 'tetris' }))
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw full
  })
  // Mounting dispatches the handling.
  const { container } = render(<Tetris store={store} handling={{ repeatDelayMs: 90 }} />)
  play(store, 'start', 'hardDrop')
  expect(container.querySelectorAll('[data-state=locked]')).toHaveLength(4)
  expect(reportError).toHaveBeenCalledWith(full)
})

test('middleware may change the store that it is given', () => {
  const store = createTetrisStore({ seed: 1 }, (game) => subscribeWithSelector(game))
  const statuses = []
  store.subscribe(
    ({ game }) => game.status,
    (status) => statuses.push(status),
  )
  play(store, 'start', 'moveLeft', 'pause')
  expect(statuses).toEqual(['playing', 'paused'])
})
