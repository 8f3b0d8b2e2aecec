import {
  bareRules,
  gameStats,
  guidelineRules,
  liteRules,
  nesRules,
  squaresRules,
  trianglesRules,
} from '@tetris/engine'
import { expect, test, vi } from 'vitest'
import { Bot } from '../index.js'
import { start, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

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
