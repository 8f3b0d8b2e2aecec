import { describe, expect, test } from 'vitest'
import { fromFumen } from '../fumen/index.js'
import { createGame, defineRules, guidelineRules, nesRules, reduce } from '../index.js'
import { stackRows } from '../index.js'
import { play, repeated, started } from '../testing/play.js'
import { expectRefusal } from '../testing/recorded-play.js'
import { referenceTest } from '../testing/reference.js'
import { perfectClearChance, perfectClearOutlook, solve } from './index.js'

const GRACE = repeated('XXXXXX....', 4)
const NO_HOLD = defineRules(guidelineRules, { hold: false })
const [{ board: WITH_FULL_ROW }] = fromFumen('v115@pgB8FeS8BeF8DeG8CeA8IeA8JeAgH')

/** The counts, once the first ways have been played and seen to empty the field. */
function count(options, waysToPlay = 30) {
  const { solved, total, orders } = perfectClearChance(options)
  const { board, rules } = options
  for (const { queue, actions } of orders.filter((one) => one.actions).slice(0, waysToPlay)) {
    const game = createGame({ board, rules, queue, afterQueue: 'end' })
    expect(stackRows(actions.reduce(reduce, game)), queue).toEqual([])
  }
  return [solved, total]
}

// The counts are solution-finder's.
test.each([
  [GRACE, 'T,*p4', 744],
  [['XXXXX....X', 'XXXXXX...X', 'XXXXXXX..X', 'XXXXXX...X'], '*p4', 514],
  [['XXXXX.....', 'XXXXXX....', 'XXXXXXX...', 'XXXXXX....'], 'I,*p4', 711],
])('%j with %s has the published count, and each way works', (board, pattern, solved) => {
  expect(count({ board, pattern }, Infinity)).toEqual([solved, 840])
})

/** Of 300 in each file. For all, set `PERCENT_CASES=300` and allow each file some minutes. */
const CASES = Number(process.env.PERCENT_CASES ?? 25)

for (const file of ['hold1', 'hold2', 'nohold1', 'nohold2']) {
  referenceTest(
    `agrees with solution-finder: ${file}`,
    `solution-finder/percent-${file}.csv`,
    (csv) => {
      const cases = [...csv.matchAll(/-t (\S+) -p (\S+) -c (\d+)( --hold no)?",(\d+),(\d+)/g)]
      expect(cases).toHaveLength(300)
      for (const [row, fumen, pattern, lines, noHold, solved, total] of cases.slice(-CASES)) {
        const options = { board: fromFumen(fumen)[0].board, pattern, lines: +lines }
        const rules = noHold ? NO_HOLD : guidelineRules
        expect(count({ ...options, rules }, 2), row).toEqual([+solved, +total])
      }
    },
  )
}

test('a hopeless order of 12 pieces is searched to the end, as by solution-finder', () => {
  const [{ board }] = fromFumen('v115@VgB8EeE8EeD8EeH8AeG8FeB8HeC8FeD8HeA8JeAgH')
  expect(count({ board, pattern: 'LSISZOSIJZZO', lines: 8 })).toEqual([0, 1])
})

describe('a pattern', () => {
  const ordersOf = (pattern) =>
    perfectClearChance({ board: repeated('XXXXXX....', 2), lines: 2, pattern }).orders.map(
      ({ queue }) => queue,
    )

  test.each([
    ['I,T,S', ['ITS']],
    ['[SZ] , O, [JL]', ['SOJ', 'SOL', 'ZOJ', 'ZOL']],
    ['[SZ]p2,T', ['SZT', 'ZST']],
    ['[ZS]!T', ['SZT', 'ZST']],
    ['T[^TIJLO]', ['TS', 'TZ']],
    ['T,I; S,Z\r\n# a note; of two parts\nL,O # another\nTI', ['TI', 'SZ', 'LO']],
    ['#Q=[T](I)O', ['TIO']],
    ['\uFEFF"t，［ｓｚ］Ｐ２"', ['TSZ', 'TZS']],
  ])('%j is read', (pattern, orders) => expect(ordersOf(pattern)).toEqual(orders))

  test('counts only the pieces that could be played', () => {
    expect(ordersOf('*p7')).toHaveLength(7 * 6 * 5)
    expect(ordersOf('[SZ]p2,*!,*!,*!')).toHaveLength(2 * 7)
    expect(ordersOf('*,*')).toHaveLength(49)
  })

  test.each([
    ['', 'empty'],
    ['T,Q', '"Q"'],
    ['*p8', 'from 1 to 7'],
    ['*p0', 'from 1 to 7'],
    ['[SZ]p3', 'from 1 to 2'],
    ['[SS]', 'S twice'],
    ['[SZ', 'no "]"'],
    ['[^IJLOSTZ]', 'no piece'],
    ['Tp2', 'out of place'],
    ['TI;TIO', 'of 2 and of 3'],
  ])('%j is refused', (pattern, cause) => {
    expectRefusal(() => ordersOf(pattern), 'invalid-data', cause)
  })

  test('a tower of accents is refused, and soft hyphens are passed over', () => {
    const tower = `T${'\u0301\u0316'.repeat(99_000)}`
    expectRefusal(() => ordersOf(tower), 'invalid-data', 'out of place')
    expect(ordersOf('[SZ]\u00ADp2')).toEqual(ordersOf('[SZ]p2'))
  })
})

test.each([
  [{ pattern: '*p7,*p4' }, 'too-large', '4233600 orders'],
  [{ pattern: '*!*!*!', lines: 8 }, 'too-large', '20 pieces'],
  [{ pattern: 'T'.repeat(15), lines: 6 }, 'too-large', 'too many ways'],
  [{ pattern: 'T'.repeat(200_001) }, 'too-large', 'characters'],
  [{ board: GRACE, pattern: '*p3' }, 'invalid-option', 'take 4 pieces'],
  [{ board: GRACE, pattern: '*p7', lines: 5 }, 'invalid-option', '26 empty cells'],
  [{ board: GRACE, pattern: '*p7', lines: 2 }, 'invalid-option', "board's 4 rows"],
  [{ board: ['XX'], pattern: '*p7' }, 'invalid-option', 'board[0]'],
])('refusal %# names its cause', (options, code, cause) => {
  expectRefusal(() => perfectClearChance(options), code, cause)
})

test.each([
  ['only S and Z', 'SZSZSZSZSZSZSZSZ'],
  ['an odd number of J and L, with no T', 'IJLOSZIJLOSZJSZ'],
])('six rows with %s are found hopeless within the limit', (_, pattern) => {
  expect(count({ pattern, lines: 6 })).toEqual([0, 1])
})

test('six rows are solved from real bags', () => {
  expect(count({ pattern: 'SZOJLTI,ZSOTLIJ,*p2', lines: 6 })).toEqual([42, 42])
})

test('the ways wait out entry delays', () => {
  const board = repeated('XXXXXX....', 2)
  expect(count({ board, rules: nesRules, lines: 2, pattern: '[IO],[IO]' })).toEqual([2, 4])
})

test('full rows are cleared first, by solve too', () => {
  const board = WITH_FULL_ROW
  expect(count({ board, pattern: 'IJLTJII', lines: 6 })).toEqual([1, 1])
  const game = createGame({ board, queue: 'IJLTJII', afterQueue: 'end' })
  expect(stackRows(solve(game).reduce(reduce, game))).toEqual([])
})

describe('the outlook of a game', () => {
  const blind = defineRules(guidelineRules, { previews: 0 })

  test('counts on every way that the bag could go on', () => {
    const outlook = perfectClearOutlook(started({ rules: blind, board: GRACE, queue: 'T' }))
    expect(outlook).toMatchObject({ solved: 744, total: 840, pattern: 'T,*p4', lines: 4 })
    expect(outlook.example.picture.join('')).toMatch(/^(X{6}[IJLOSTZ]{4}){4}$/)
  })

  test('leaves out the pieces that the bag has dealt', () => {
    const { pattern } = perfectClearOutlook(started({ rules: blind, board: GRACE }))
    expect(pattern).toMatch(/^(\w),\[(?!\w*\1)\w{6}\]p4$/)
  })

  test('does not swap back a piece that has just been held', () => {
    const game = started({ board: ['XXXXXX....'], queue: 'IS', afterQueue: 'end' })
    expect(perfectClearOutlook(game).solved).toBe(1)
    expect(perfectClearOutlook(play(game, 'hold')).solved).toBe(0)
  })

  test('takes a pattern, and has no answer for a stack that needs too many pieces', () => {
    expect(perfectClearOutlook(started({ board: GRACE }), 'T,*p4').solved).toBe(744)
    expect(perfectClearOutlook(started({ board: repeated('XX........', 8) }))).toBeNull()
    expectRefusal(() => perfectClearOutlook(started(), '*p9'), 'invalid-data', '*p9')
  })
})
