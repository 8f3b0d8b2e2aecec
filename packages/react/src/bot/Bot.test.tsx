import {
  bareRules,
  leagueRules,
  placements,
  gameStats,
  guidelineRules,
  liteRules,
  nesRules,
  squaresRules,
  trianglesRules,
} from '@tetris/engine'
import { botLevels, chooseAttack, chooseMove } from '@tetris/engine/bot'
import { act } from '@testing-library/react'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { Bot } from '../index.js'
import { watchOf } from '../store/watch.js'
import { loadBots, start, wait, withFakeClock } from '../testing/play.js'

withFakeClock()
beforeAll(loadBots)

const RULES = { bareRules, guidelineRules, liteRules, nesRules, squaresRules, trianglesRules }

test('plays at its pace, with moves that can be seen', () => {
  const seen = []
  const onEvent = (event, game) => seen.push({ ...event, ms: gameStats(game).timeMs })
  const { game } = start({}, { onEvent }, <Bot piecesPerSecond={2} />)
  wait(20_100)
  expect(gameStats(game()).pieces).toBe(40)
  const movesAt = new Set(seen.filter(({ type }) => type === 'move').map(({ ms }) => ms))
  expect(movesAt.size).toBeGreaterThan(40)
  expect(game().lines).toBeGreaterThan(10)
})

test.each([
  ['squares', undefined],
  ['bare', undefined],
  ['triangles', undefined],
  ['lite', 12],
  ['nes', 0],
  ['nes', 19],
  ['guideline', 20],
])('survives %s from level %s', (name, level) => {
  const reportError = vi.fn()
  vi.stubGlobal('reportError', reportError)
  const { game } = start({ rules: RULES[`${name}Rules`], level }, {}, <Bot />)
  wait(60_000)
  expect(game().status).toBe('playing')
  expect(game().lines).toBeGreaterThan(25)
  expect(reportError).not.toHaveBeenCalled()
})

test('rests while paused, and goes on afterwards', () => {
  const { game, dispatch } = start({}, {}, <Bot />)
  wait(1200)
  dispatch({ type: 'pause' })
  expect(vi.getTimerCount()).toBe(0)
  dispatch({ type: 'resume' })
  wait(1100)
  expect(gameStats(game()).pieces).toBe(4)
})

const waitAsync = (ms) => act(() => vi.advanceTimersByTimeAsync(ms))
const piecesOf = (game) => gameStats(game()).pieces

function watchErrors() {
  const reportError = vi.fn()
  vi.stubGlobal('reportError', reportError)
  return reportError
}

test.each(Object.keys(botLevels))('%s keeps its pace', (level) => {
  const { game } = start({}, {}, <Bot level={level} />)
  wait(10_050)
  expect(Math.abs(piecesOf(game) - 10 * botLevels[level].piecesPerSecond)).toBeLessThanOrEqual(1)
})

test.each([
  ['guideline', guidelineRules],
  ['league', leagueRules],
])('spins under %s rules with nothing but the moves of a player', (_, rules) => {
  const { game, store } = start({ rules }, {}, <Bot level="expert" />)
  wait(30_000)
  const made = store.getReplay().inputs.map(({ action }) => action.type)
  expect(made).not.toContain('place')
  expect(made).toContain('softDrop')
  expect(gameStats(game()).attack).toBeGreaterThan(40)
})

test.each([
  ['a goal whose rows rise under the piece', { goal: { type: 'survival', rowMs: 3000 } }],
  ['the fastest gravity', { level: 20 }],
  ['rules without hold or hard drop', { rules: nesRules, level: 9 }],
])('a level copes with %s', (_, options) => {
  const reportError = watchErrors()
  const { game } = start(options, {}, <Bot level="expert" />)
  wait(30_000)
  expect(game().status).toBe('playing')
  expect(game().lines).toBeGreaterThan(15)
  expect(reportError).not.toHaveBeenCalled()
})

test('refuses an unknown level by name', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => start({}, {}, <Bot level="toString" />)).toThrow(/level must be one of beginner/)
})

describe('a chooser of your own', () => {
  const leftmost = (game) => placements(game).toSorted((a, b) => a.cells[3][0] - b.cells[3][0])[0]
  const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value))

  test('may take its time, within the pace', async () => {
    const { game } = start({}, {}, <Bot choose={(asked) => after(200, chooseMove(asked))} />)
    await waitAsync(10_100)
    expect(piecesOf(game)).toBe(20)
    expect(game().lines).toBeGreaterThan(4)
  })

  test('may answer with moves', () => {
    const locks = []
    const onEvent = (event) => event.type === 'lock' && locks.push(event.cells[0])
    start(
      { queue: 'O' },
      { onEvent },
      <Bot choose={() => [{ type: 'moveLeft' }, { type: 'hardDrop' }]} />,
    )
    wait(600)
    expect(locks).toEqual([[3, 0]])
  })

  test('is not followed once its piece has gone', async () => {
    const signals = []
    const choose = (asked, signal) =>
      signals.push(signal) === 1
        ? after(300, [{ type: 'place', placement: leftmost(asked) }])
        : new Promise(() => {})
    const { game, dispatch } = start({ queue: 'OO' }, {}, <Bot choose={choose} />)
    dispatch({ type: 'hardDrop' })
    await waitAsync(2000)
    expect(signals.map((signal) => signal.aborted)).toEqual([true, false])
    expect(piecesOf(game)).toBe(1)
  })

  test.each([
    ['rejects', () => Promise.reject(new Error('no idea')), /no idea/],
    ['gives no list', () => Promise.resolve(undefined), /list of actions/],
    [
      'plays another game',
      async () => [{ type: 'restart', seed: 2 }, { type: 'hardDrop' }],
      /one of placements/,
    ],
    ['locks nothing', () => [{ type: 'moveLeft' }], /must lock the piece/],
    [
      'floats a piece',
      () => [
        {
          type: 'place',
          placement: {
            cells: [
              [0, 5],
              [0, 6],
              [1, 5],
              [1, 6],
            ],
            spin: 'none',
          },
        },
      ],
      /one of placements/,
    ],
  ])('that %s is reported once, and the game goes on', async (_, choose, message) => {
    const reportError = watchErrors()
    const { game } = start({}, {}, <Bot choose={choose} />)
    await waitAsync(3000)
    expect(reportError.mock.calls.map(([error]) => error.message)).toEqual([
      expect.stringMatching(message),
    ])
    expect(game().status).toBe('playing')
  })
})

describe('the strongest level', () => {
  function fakeWorkers(respond) {
    const workers = []
    vi.stubGlobal(
      'Worker',
      class extends EventTarget {
        questions = 0
        terminate = vi.fn()
        constructor() {
          super()
          workers.push(this)
        }
        postMessage(message) {
          this.questions++
          setTimeout(() => respond(this, structuredClone(message)), 20)
        }
      },
    )
    return workers
  }

  test('thinks in one worker, which ends with it', async () => {
    const workers = fakeWorkers((worker, [asked]) =>
      worker.dispatchEvent(
        new MessageEvent('message', { data: chooseAttack(asked, { effort: 1 }) }),
      ),
    )
    const { game, unmount } = start({}, {}, <Bot level="master" piecesPerSecond={2} />)
    await vi.dynamicImportSettled()
    await waitAsync(5100)
    expect(piecesOf(game)).toBe(10)
    expect(workers.map(({ questions }) => questions)).toEqual([11])
    unmount()
    await waitAsync(0)
    expect(workers[0].terminate).toHaveBeenCalled()
  })

  test.each([
    ['fails', (worker) => worker.dispatchEvent(new Event('error')), 10],
    ['never answers', () => {}, 9],
  ])('plays on when its worker %s', async (_, respond, pieces) => {
    const workers = fakeWorkers(respond)
    const { game } = start({}, {}, <Bot level="master" piecesPerSecond={2} />)
    await vi.dynamicImportSettled()
    await waitAsync(5100)
    expect(piecesOf(game)).toBe(pieces)
    expect(workers[0].questions).toBe(1)
  })
})

describe('in a crowd', () => {
  function startCrowd(size, piecesPerSecond, options) {
    return Array.from({ length: size }, (_, seed) => {
      const bot = <Bot piecesPerSecond={piecesPerSecond} />
      const played = start({ ...options, seed }, { pauseOnBlur: false }, bot)
      watchOf(played.store).isInCrowd = true
      wait(7)
      return played
    })
  }

  test.each([0.7, 2, 5, 20])('a bot keeps a pace of %s pieces a second', (pace) => {
    const crowd = startCrowd(3, pace)
    wait(10_000)
    for (const { game } of crowd) {
      const { pieces, timeMs } = gameStats(game())
      expect(Math.abs(pieces - (pace * timeMs) / 1000)).toBeLessThanOrEqual(1)
    }
  })

  test('bots move at shared moments', () => {
    const moments = new Set()
    let moves = 0
    for (const { store } of startCrowd(6, 2)) {
      store.subscribe(({ cause }) => {
        if (cause.action.type === 'tick') return
        moves++
        moments.add(performance.now())
      })
    }
    wait(5000)
    expect(moments.size).toBeLessThan(moves / 2)
  })

  test('a bot survives fast gravity', () => {
    const [{ game }] = startCrowd(1, 2, { rules: nesRules, level: 19 })
    wait(60_000)
    expect(game().status).toBe('playing')
  })
})
