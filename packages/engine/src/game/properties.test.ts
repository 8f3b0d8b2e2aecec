import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { activeCells, ghostCells, msUntilChange, reduce, stackRows } from '../index.js'
import { ALL_RULE_SETS, eventsOf, MICROSECOND, play, started } from '../testing/play.js'
import { actionFor, gameOptions, script } from '../testing/random-games.js'

function deepFreeze(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value
  Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}

const copyOf = (value) => JSON.parse(JSON.stringify(value))
const cellCount = (game) => stackRows(game).join('').replaceAll('.', '').length
const withoutEvents = (game) => ({ ...game, events: [] })

/** Node's comparison tells -0 from 0 and is far quicker than the matcher, which explains a miss. */
function expectSame(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toStrictEqual(expected)
}

describe.each(ALL_RULE_SETS)('%s, on fields of any size', (_, rules) => {
  const games = fc.sample(fc.tuple(gameOptions(rules), script), { seed: 2, numRuns: 60 })

  /** Every step of every game. All are frozen, so a reducer that changed its input would throw. */
  const transitions = () =>
    games.flatMap(([options, steps]) => {
      let after = deepFreeze(started(deepFreeze(options)))
      return steps.map((step) => {
        const before = after
        const action = deepFreeze(actionFor(before, before.ending ? { type: 'start' } : step))
        after = deepFreeze(reduce(before, action))
        return { before, action, after }
      })
    })
  let cached
  const steps = () => (cached ??= transitions())

  test('the generated games lock, clear, take garbage and end', () => {
    const types = new Set(steps().flatMap(({ after }) => after.events.map(({ type }) => type)))
    expect([...types]).toEqual(expect.arrayContaining(['lock', 'clear', 'garbage', 'gameOver']))
  })

  test('the same seed and actions give the same states', () => {
    expectSame(transitions(), steps())
  })

  test('a state is strict JSON, and its copy plays on identically', () => {
    for (const [options] of games)
      expectSame(copyOf(started(options)), structuredClone(started(options)))
    for (const [n, { before, action, after }] of steps().entries()) {
      expectSame({ ...copyOf({ ...after, rules: null }), rules: after.rules }, after)
      if (n % 8 === 0) expectSame(copyOf(reduce(copyOf(before), action)), copyOf(after))
    }
  })

  test('ticking a then b is ticking a + b, events joined', () => {
    for (const [n, { before, action, after }] of steps().entries()) {
      if (action.type !== 'tick') continue
      const deadline = msUntilChange(before)
      for (const first of [n % (action.ms + 1), Math.min(deadline, action.ms)]) {
        const ticks = [first, action.ms - first]
        expectSame({ ...play(before, ...ticks), events: eventsOf(before, ...ticks) }, after)
      }
    }
  })

  test('nothing shows before msUntilChange has passed', () => {
    for (const { after } of steps()) {
      const waited = play(after, Math.min(msUntilChange(after), 1e6) - MICROSECOND)
      expectSame([waited.events, activeCells(waited)], [[], activeCells(after)])
    }
  })

  test('an action that changes nothing returns the same object', () => {
    for (const { before, action } of steps()) {
      const quiet = withoutEvents(before)
      const after = reduce(quiet, action)
      expectSame(after === quiet, isDeepStrictEqual(after, quiet))
    }
  })

  test('cells are conserved', () => {
    for (const { before, after } of steps()) {
      const { columns, rows, hiddenRows } = after.rules
      const overflowed = after.ending && stackRows(after).length === rows + hiddenRows
      if (overflowed || after.events[0]?.type === 'start') continue
      let cells = cellCount(before)
      for (const event of after.events) {
        if (event.type === 'lock') cells += 4
        if (event.type === 'clear') cells -= columns * event.rows.length
        if (event.type === 'garbage') cells += (columns - 1) * event.rows
      }
      expectSame(cellCount(after), cells)
    }
  })

  test('the piece and its ghost never overlap a cell, a wall or the floor', () => {
    for (const { after } of steps()) {
      const { columns, rows, hiddenRows } = after.rules
      const stack = stackRows(after).toReversed()
      const isSolid = ([x, y]) =>
        x < 0 || x >= columns || y < 0 || y >= rows + hiddenRows || (stack[y]?.[x] ?? '.') !== '.'
      expectSame([...activeCells(after), ...ghostCells(after)].filter(isSolid), [])
    }
  })

  test('only a tick, a hard drop or place locks a piece', () => {
    for (const { action, after } of steps()) {
      if (!after.events.some(({ type }) => type === 'lock')) continue
      expect(['tick', 'hardDrop', 'place']).toContain(action.input ?? action.type)
    }
  })
})
