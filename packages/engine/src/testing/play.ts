// Short ways to play a game through the public API.
import { expect } from 'vitest'
import {
  activeCells,
  bareRules,
  createGame,
  defineRules,
  guidelineRules,
  leagueRules,
  liteRules,
  nesRules,
  previewPieces,
  reduce,
  squaresRules,
  trianglesRules,
} from '../index.js'

export const RULE_SETS = Object.entries({
  guideline: guidelineRules,
  nes: nesRules,
  squares: squaresRules,
  bare: bareRules,
  triangles: trianglesRules,
  lite: liteRules,
})

export const ALL_RULE_SETS = [...RULE_SETS, ['league', leagueRules]]

export const MICROSECOND = 0.001

export function started(options = {}) {
  return reduce(createGame(options), { type: 'start' })
}

/**
 * A step is an action, a tick's milliseconds, or words: `moveLeft*3` is that action three times,
 * `+hold` a press and `-hold` a release.
 */
export function actionsOf(...steps) {
  return steps.flatMap((step) => {
    if (typeof step === 'number') return [{ type: 'tick', ms: step }]
    if (typeof step !== 'string') return [step]
    return step.match(/\S+/g).flatMap((word) => {
      const [, sign, name, times = 1] = /^([+-]?)(\w+)(?:\*(\d+))?$/.exec(word)
      const key = { type: sign === '+' ? 'press' : 'release', input: name }
      return Array(Number(times)).fill(sign ? key : { type: name })
    })
  })
}

export function play(game, ...steps) {
  return actionsOf(...steps).reduce((state, action) => reduce(state, action), game)
}

/** The events of all the steps, joined. */
export function eventsOf(game, ...steps) {
  let state = game
  return actionsOf(...steps).flatMap((action) => (state = reduce(state, action)).events)
}

export const eventOf = (game, type) => game.events.find((event) => event.type === type)
export const repeated = (row, count) => Array(count).fill(row)
export const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])
export const leftOf = (game) => Math.min(...activeCells(game).map(([x]) => x))
export const bottomOf = (game) => Math.min(...activeCells(game).map(([, y]) => y))

/** The cells of a picture such as `.X./XXX`, with its box's top left corner at (left, top). */
export function cellsOfPicture(picture, left, top) {
  const rows = picture.split('/')
  return sorted(
    rows.flatMap((row, depth) =>
      row.split('').flatMap((cell, x) => (cell === 'X' ? [[left + x, top - depth]] : [])),
    ),
  )
}

/** Asserts that a reading first changes after exactly `ms`, and returns the game at that instant. */
export function expectChangeAfter(game, ms, read) {
  expect(read(play(game, ms - MICROSECOND)), `just before ${ms} ms`).toEqual(read(game))
  const after = play(game, ms)
  expect(read(after), `at ${ms} ms`).not.toEqual(read(game))
  return after
}

export function placeAt(cells, spin = 'none') {
  return { type: 'place', placement: { cells, spin } }
}

/** A game whose first piece, an I, has cleared this many lines and left cells behind. */
export function afterClearing(lines, options = {}) {
  const board = [...repeated('XXXXX.XXXX', lines), '.XXXXXXXXX']
  const well = [1, 2, 3, 4].map((y) => [5, y])
  return play(started({ board, queue: 'I', ...options }), placeAt(well))
}

/** A field four wide, in which each `clearSingle` clears one line and leaves cells behind. */
export function singlesGame(rules, options = {}) {
  const narrow = defineRules(rules, { columns: 4 })
  return started({ rules: narrow, board: ['X.XX'], queue: 'I'.repeat(300), ...options })
}

export const clearSingle = placeAt([0, 1, 2, 3].map((x) => [x, 1]))

/** The first seven pieces of each of many seeds. */
export function openings(rules, seeds) {
  const previewing = defineRules(rules, { previews: 7 })
  return Array.from({ length: seeds }, (_, seed) =>
    previewPieces(createGame({ rules: previewing, seed })),
  )
}

/** Asserts that just these outcomes occur, each within four standard deviations of its odds. */
export function expectOdds(outcomes, odds) {
  const counts = {}
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1
  expect(Object.keys(counts).sort()).toEqual(Object.keys(odds).sort())
  for (const [outcome, count] of Object.entries(counts)) {
    const mean = outcomes.length * odds[outcome]
    const deviation = Math.sqrt(mean * (1 - odds[outcome]))
    expect(Math.abs(count - mean), outcome).toBeLessThan(4 * deviation)
  }
}

export function evenOdds(outcomes) {
  return Object.fromEntries(outcomes.map((outcome) => [outcome, 1 / outcomes.length]))
}
