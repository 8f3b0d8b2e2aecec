// What a move costs, in things that can be counted without a clock.
import { Profiler } from 'react'
import { expect, test, vi } from 'vitest'
import { Board, HoldPiece, NextPiece, Scoreboard } from '../index.js'
import { start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

function watched(options) {
  const onRender = vi.fn()
  const parts = Object.entries({ Board, HoldPiece, NextPiece, Scoreboard }).map(([id, Part]) => (
    <Profiler key={id} id={id} onRender={onRender}>
      <Part />
    </Profiler>
  ))
  const game = start(options, {}, parts)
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

test('a shift renders the board once, and touches only the cells that changed', () => {
  const { renders, mutations } = watched({ queue: 'T' })
  wait(100)
  tap('ArrowLeft')
  expect(renders()).toEqual(['Board'])
  // The T and its ghost each leave two cells and enter two; a cell has two attributes.
  const records = mutations()
  expect(new Set(records.map((record) => record.target)).size).toBe(8)
  expect(records.map((record) => record.type)).toEqual(Array(16).fill('attributes'))
})

test('a shift renders only the rows that it changed', () => {
  const { root } = watched({ queue: 'T' })
  const rows = [...root.querySelectorAll('.tetris-field .tetris-row')]
  // React keeps an element's latest props on its node; a row that did not render keeps the same.
  const propsOf = (row) => row[Object.keys(row).find((key) => key.startsWith('__reactProps'))]
  const before = rows.map(propsOf)
  tap('ArrowLeft')
  expect(rows.flatMap((row, index) => (propsOf(row) === before[index] ? [] : index))).toEqual([
    1, 2, 20, 21,
  ])
})

test('a tick that changes nothing visible renders nothing', () => {
  const { dispatch, renders, mutations } = watched({})
  for (let frame = 0; frame < 50; frame++) dispatch({ type: 'tick', ms: 16 })
  expect([renders(), mutations()]).toEqual([[], []])
})
