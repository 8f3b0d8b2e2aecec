import { createGame, gameStats, guidelineRules, nesRules, reduce } from '@tetris/engine'
import { act, render, screen, within } from '@testing-library/react'
import { beforeEach, expect, test, vi } from 'vitest'
import { useTetris } from '../context/game.js'
import { AutoSave, Board, createTetrisStore, Tetris } from '../index.js'
import { mount, wait, withFakeClock } from '../testing/play.js'
import { keepBestResult, readBestResults } from './best-results.js'
import frozen from './samples/storage-v1.json'
import { readSavedGames } from './saved-games.js'

withFakeClock()
beforeEach(() => localStorage.clear())

const SPRINT = { board: ['XXX....XXX'], queue: 'I', goal: { type: 'lines', lines: 1 } }
const savedPieces = () => readSavedGames('site').map(({ game }) => gameStats(game).pieces)

/** A tab of its own. `play` takes the types of actions, and numbers of milliseconds to wait. */
function tab(options?, props?) {
  const [onError, onBest, onOutcome] = [vi.fn(), vi.fn(), vi.fn()]
  const Probe = () => void onOutcome(useTetris(({ standing }) => standing) ?? {})
  const parts = (
    <>
      <AutoSave storageKey="site" onError={onError} onBest={onBest} />
      <Probe />
      {props?.onWatchReplay && <Board />}
    </>
  )
  const mounted = mount({ seed: undefined, ...options }, { pauseOnBlur: false, ...props }, parts)
  return {
    ...mounted,
    onError,
    onBest,
    outcome: () => onOutcome.mock.lastCall[0],
    notice: () => within(mounted.container).queryByRole('alert')?.textContent,
    play: (...steps) => {
      for (const step of steps) {
        if (typeof step === 'number') wait(step)
        else mounted.dispatch({ type: step })
      }
    },
  }
}

test.each([
  ['a new game displaces it', [], [1, 3]],
  ['one from under another key leaves it alone', ['hardDrop'], [2, 3]],
])('when a key with a saved game comes in mid-game, %s', (_, before, expected) => {
  tab().play('start', 'hardDrop', 'hardDrop', 'hardDrop', 'pause')
  const store = createTetrisStore()
  const play = (...types) => act(() => types.forEach((type) => store.getState().dispatch({ type })))
  play('start', ...before)
  const { container } = render(
    <Tetris store={store}>
      <AutoSave storageKey="site" />
    </Tetris>,
  )
  play('hardDrop', 'pause')
  expect(savedPieces().sort((a, b) => a - b)).toEqual(expected)
  const inPlace = readSavedGames('site').find(({ isDisplaced }) => !isDisplaced)
  expect(gameStats(inPlace.game).pieces).toBe(before.length > 0 ? 3 : 1)
  expect(within(container).queryAllByRole('alert')).toHaveLength(1)
})

test('the best is kept though a listener loads the next game at once', () => {
  const onGameOver = () => store.load(createGame())
  const { store, play, onBest } = tab(SPRINT, { onGameOver })
  play('start', 400, 'hardDrop')
  expect(onBest).toHaveBeenCalledOnce()
  expect([readBestResults('site')[0].result.timeMs, savedPieces()]).toEqual([400, []])
})

test.each([
  SPRINT,
  { board: SPRINT.board, queue: 'I', afterQueue: 'end' },
  { queue: 'I', hold: 'T' },
  { combo: 9 },
])('a loaded %j is neither the best nor the saved game of the plain mode', (options) => {
  const { store, play, outcome } = tab()
  play('start', 'hardDrop', 'hardDrop', 'pause')
  const [[key, text]] = Object.entries(localStorage)
  act(() => store.load(createGame(options)))
  play('start', ...Array(25).fill('hardDrop'))
  expect([localStorage[key], readBestResults('site').length]).toEqual([text, 1])
  act(() => store.load(createGame()))
  play('start', ...Array(25).fill('hardDrop'))
  expect(outcome()).toMatchObject({ best: undefined, isNewBest: true })
})

test('a game that is loaded back after a restart is saved again', () => {
  const { store, play, game } = tab()
  play('start', 'hardDrop', 'hardDrop', 'pause')
  const [before, replay] = [game(), store.getReplay()]
  play('restart')
  act(() => store.load(before, replay))
  expect(savedPieces()).toEqual([2])
})

test('past 24 hours it reports, throws nothing, and keeps what it had', () => {
  vi.stubGlobal('reportError', vi.fn())
  const { play, dispatch, onError, notice } = tab({ rules: { ...guidelineRules, gravity: null } })
  play('start', 'hardDrop', 'pause', 'resume')
  dispatch({ type: 'tick', ms: 25 * 3_600_000 })
  play('hardDrop', 'pause')
  expect([notice(), savedPieces()]).toEqual([expect.stringMatching(/cannot be saved/), [1]])
  play('resume', ...Array(25).fill('hardDrop'))
  expect(onError.mock.calls.map(([{ code, cause }]) => [code, cause.code])).toEqual([
    ['full', 'too-large'],
    ['full', 'too-large'],
  ])
  expect(reportError).not.toHaveBeenCalled()
})

test('the notice never lies over a game in play', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  const { play, notice } = tab()
  play('start')
  expect(notice()).toBeUndefined()
  play('pause')
  expect(notice()).toMatch(/cannot be saved/)
  vi.restoreAllMocks()
  play('resume', 'pause')
  expect(notice()).toBeUndefined()
})

test('a reset keeps the game that it leaves, and continues that of its new mode', () => {
  const { store, play, game } = tab()
  play('start', 'hardDrop', 100)
  act(() => store.reset({ rules: nesRules, level: 5 }))
  play('start', 500)
  act(() => store.reset({}))
  expect([game().status, gameStats(game()).pieces]).toEqual(['paused', 1])
  act(() => store.reset({}))
  expect([game().status, savedPieces()]).toEqual(['ready', [0, 1]])
})

test('lists saved games, newest first, with the options that continue them', () => {
  for (const options of [{ rules: nesRules, level: 5 }, { seed: '2031-01-02' }, { hold: 'T' }]) {
    const { play, unmount } = tab(options)
    play('start', 300)
    unmount()
  }
  Object.assign(localStorage, frozen, { 'site:game:bad': '{' })
  const onError = vi.fn()
  const saves = readSavedGames('site', onError)
  expect(saves.map(({ options }) => [options.level, 'seed' in options, options.hold])).toEqual([
    [1, false, 'T'],
    [1, true, undefined],
    [5, false, undefined],
    [1, true, undefined],
  ])
  expect(onError.mock.calls).toMatchObject([[{ code: 'invalid-data', key: 'site:game:bad' }]])
  for (const { options, game } of saves) {
    expect(tab(options).game()).toEqual(reduce(game, { type: 'tick', ms: 0 }))
  }
})

test('tells the over screen the best before this game, and forgets at the next', () => {
  const onWatchReplay = vi.fn()
  const { play, outcome } = tab(SPRINT, { onWatchReplay })
  const standings = [900, 700, 800].map((ms) => {
    play('start', ms, 'hardDrop')
    return [outcome().best?.timeMs, outcome().isNewBest]
  })
  expect(standings).toEqual([
    [undefined, true],
    [900, true],
    [700, false],
  ])
  act(() => screen.getByText('Watch replay').click())
  expect(onWatchReplay.mock.calls).toMatchObject([[{ endMs: 800 }]])
  play('start')
  expect(outcome().isNewBest).toBeUndefined()
})

test('survival is ranked by the longest time, and a race that the host ends is no record', () => {
  const survival = tab({ goal: { type: 'survival', rowMs: 60_000 } })
  for (const ms of [700, 900, 800]) survival.play('start', ms, ...Array(25).fill('hardDrop'))
  const race = tab(SPRINT)
  race.play('start')
  race.dispatch({ type: 'end', won: true })
  expect(readBestResults('site').map(({ result }) => result.timeMs)).toEqual([900])
})

test('takes in a result from elsewhere only if it is better', () => {
  const { play, store } = tab(SPRINT)
  const [slow, fast] = [900, 700].map((ms) => {
    play('start', ms, 'hardDrop')
    return { replay: store.getReplay(), date: ms }
  })
  const kept = [slow, fast, slow, fast].map((result) => keepBestResult('other', result))
  expect(kept).toEqual([true, true, false, false])
  expect(readBestResults('other')).toMatchObject([{ date: 700, result: { timeMs: 700 } }])
  play('start')
  expect(() => keepBestResult('other', { replay: store.getReplay(), date: 1 })).toThrow(/finished/)
})

test('a start that a listener queues behind a reset leaves the saved game of that mode', () => {
  const stage = { goal: { type: 'lines', lines: 40 } }
  const earlier = tab(stage)
  earlier.play('start', 'hardDrop', 'hardDrop', 'pause')
  earlier.unmount()
  function onGameOver() {
    store.reset(stage)
    store.getState().dispatch({ type: 'start' })
  }
  const { store, play, game } = tab(SPRINT, { onGameOver })
  play('start', 'hardDrop')
  expect([gameStats(game()).pieces, savedPieces()]).toEqual([2, [2]])
})

test('what a host changes in a pause is saved', () => {
  const { play, dispatch } = tab()
  play('start', 'pause')
  dispatch({ type: 'addScore', points: 5000 })
  expect(readSavedGames('site').map(({ game }) => game.score)).toEqual([5000])
})

/** Refuses a write that would make more entries than this. */
function limitEntries(most) {
  const setItem = localStorage.setItem.bind(localStorage)
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    const isFull = localStorage.getItem(key) === null && localStorage.length >= most
    if (isFull) throw new DOMException('full', 'QuotaExceededError')
    setItem(key, text)
  })
}

test('a best result takes the room of its own saved game', () => {
  limitEntries(1)
  const { play, notice } = tab(SPRINT)
  play('start', 400, 'hardDrop')
  expect([readBestResults('site').length, notice()]).toEqual([1, undefined])
})

test('the player is told of a best result that there is no room for', () => {
  limitEntries(0)
  const { play, notice } = tab(SPRINT)
  play('start', 400, 'hardDrop')
  expect(notice()).toMatch(/cannot be saved/)
})
