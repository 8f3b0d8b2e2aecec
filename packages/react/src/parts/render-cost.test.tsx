// What a move costs, in things that can be counted without a clock.
import { Profiler } from 'react'
import { expect, test, vi } from 'vitest'
import { Board, HoldPiece, leaguePreset, NextPiece, Scoreboard } from '../index.js'
import { start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

function watched(options, props = {}) {
  const onRender = vi.fn()
  const parts = Object.entries({ Board, HoldPiece, NextPiece, Scoreboard }).map(([id, Part]) => (
    <Profiler key={id} id={id} onRender={onRender}>
      <Part />
    </Profiler>
  ))
  const game = start(options, props, parts)
  const observer = new MutationObserver(() => {})
  observer.observe(game.root, {
    subtree: true,
    attributes: true,
    childList: true,
    characterData: true,
  })
  onRender.mockClear()
  return {
    ...game,
    renders: () => onRender.mock.calls.map(([id]) => id),
    mutations: () => observer.takeRecords(),
  }
}

test('a shift renders nothing, and touches only the cells that changed', () => {
  const { renders, mutations } = watched({ queue: 'T' })
  wait(100)
  tap('ArrowLeft')
  expect(renders()).toEqual([])
  // The T and its ghost each leave two cells and enter two; a cell has two attributes.
  const records = mutations()
  expect(new Set(records.map((record) => record.target)).size).toBe(8)
  expect(records.map((record) => record.type)).toEqual(Array(16).fill('attributes'))
})

test('a shift renders none of the figures of a league game', () => {
  const { renders } = watched({}, { scoreboard: leaguePreset.scoreboard })
  tap(' ')
  wait(1100)
  const before = renders()
  tap('ArrowLeft')
  wait(100)
  tap('x')
  expect(renders()).toEqual(before)
})

test('a hard drop renders each part that changed once', () => {
  const { renders } = watched({})
  tap(' ')
  expect(renders()).toEqual(['NextPiece', 'Scoreboard'])
})

test('a tick that changes nothing visible renders nothing', () => {
  const { dispatch, renders, mutations } = watched({})
  for (let frame = 0; frame < 50; frame++) dispatch({ type: 'tick', ms: 16 })
  expect([renders(), mutations()]).toEqual([[], []])
})
