import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  activeCells,
  createGame,
  defineRules,
  guidelineRules,
  reduce,
  stackRows,
} from '../index.js'
import {
  damaged,
  expectRefusal,
  NAMED_RULES,
  seededDice,
  unlessRefused,
} from '../testing/recorded-play.js'
import { referenceTest } from '../testing/reference.js'
import { fromFumen, positionOf, toFumen } from './index.js'

referenceTest(
  'reads every published fumen, and writes its pages back',
  'fumens.json',
  (entries) => {
    expect(entries).toHaveLength(37)
    for (const { input, pages: count, firstPage } of entries) {
      const pages = fromFumen(input)
      expect(pages, input).toHaveLength(count)
      expect(pages[0].board, input).toEqual(firstPage)
      expect(fromFumen(toFumen(pages)), input).toEqual(pages)
    }
  },
)

const sample = readFileSync(new URL('../formats/samples/fumen.txt', import.meta.url), 'utf8').trim()
const PAGES = [
  {
    board: ['LL........', 'XXX...XXXX', 'XXXX.XXXXX'],
    comment: 'Spin <b>it</b> & see: 回転 ~~~~ >>>>',
    piece: {
      piece: 'T',
      cells: [
        [3, 1],
        [4, 0],
        [4, 1],
        [5, 1],
      ],
    },
  },
  { board: ['LL........'] },
]

test('writes the frozen sample', () => {
  expect(toFumen(PAGES)).toBe(sample)
  // The forms below depend on these.
  expect(sample).toMatch(/\?/)
  expect(sample).toMatch(/\+/)
})

test.each([
  ['bare', sample],
  ['in a link', `https://example.com/fumen/?${sample}#1:2`],
  ...['m', 'd', 'V', 'M', 'D'].map((letter) => [`with ${letter}`, letter + sample.slice(1)]),
  ['among parameters', `https://example.com/?a=1&d=${sample}&lang=en`],
  ['before a second query', `${sample}?utm_source=chat`],
  ['percent-encoded', `?a=100%&data=${encodeURIComponent(sample)}`],
  ['percent-encoded twice', encodeURIComponent(encodeURIComponent(`?d=${sample}&x=1`))],
  ['with + decoded as a space', sample.replaceAll('+', ' ')],
  ['wrapped', sample.replaceAll('?', '?\r\n  ')],
  ['in prose', `Try ${sample} and tell me what you think`],
  ['quoted above prose', `> ${sample}\n> and tell me what you think of this one, please`],
  ['in punctuation', `("<${sample}>").`],
  ['in Markdown', `[setup](https://example.com/?${sample})`],
  ['before a slash', `https://example.com/${sample}/`],
  ['before another', `${sample}\nv115@vhAAgH`],
])('reads it %s', (_, text) => {
  expect(fromFumen(text)).toEqual(PAGES)
})

test('reads v110, whose field is two rows shorter', () => {
  // Runs of 200 empty cells, 9 of garbage and 11 empty, each (change + 8) * 220 + cells - 1.
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
  const runs = [8 * 220 + 199, 16 * 220 + 8, 8 * 220 + 10]
  const field = runs.map((run) => digits[run % 64] + digits[run >> 6]).join('')
  expect(fromFumen(`v110@${field}AAA`)).toEqual([{ board: ['XXXXXXXXX.'] }])
})

test.each(NAMED_RULES)("writes a game's stack and piece under %s rules", (_, base) => {
  const rules = defineRules(base, { rows: 20 })
  for (const queue of 'IJLOSTZ') {
    let game = reduce(createGame({ rules, queue, board: ['XX.XXXXXXL'] }), { type: 'start' })
    for (let turns = 0; turns < 4; turns++) {
      const piece = { piece: queue, cells: activeCells(game) }
      expect(fromFumen(toFumen(game))).toEqual([{ board: stackRows(game), piece }])
      game = reduce(game, { type: 'rotateCw' })
    }
  }
})

test('writes rows, without the empty ones on top', () => {
  const rows = ['I.........', '..........', 'XXXXXXXXXX']
  expect(fromFumen(toFumen([...Array(30).fill('..........'), ...rows]))).toEqual([{ board: rows }])
  expect(toFumen([])).toBe('v115@vhAAgH')
})

test('refuses what a fumen cannot hold', () => {
  const cells = [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
  ]
  for (const [position, message] of [
    [['XXXX'], 'pages[0].board[0]'],
    [Array(24).fill('X.........'), 'at most 23 rows'],
    [createGame({ rules: defineRules(guidelineRules, { columns: 8 }) }), 'rules.columns'],
    [[{ board: [], piece: { piece: 'T', cells } }], 'pages[0].piece'],
    [[{ board: [], comment: '#Q=what' }], 'quiz'],
    [[null], 'pages[0]'],
    [null, 'position'],
  ]) {
    expectRefusal(() => toFumen(position), 'invalid-option', message)
  }
  expectRefusal(() => toFumen([{ board: [], comment: '回'.repeat(683) }]), 'too-large', 'comment')
})

test('refuses other text, missing pages, newer versions and huge data', () => {
  // The third promises six pages and has two; the fourth takes cells from an empty field.
  for (const text of ['', 'v115@', 'v115@vhFRQJUGJ', 'v115@vDAgH', 'v100@vhAAgH', 'hello', null]) {
    expectRefusal(() => fromFumen(text), 'invalid-data', 'fumen')
  }
  expectRefusal(() => fromFumen('v120@vhAAgH'), 'newer-version', 'v120')
  expectRefusal(() => fromFumen(`v115@${'vhAAgH'.repeat(20_001)}`), 'too-large', '20000')
  expectRefusal(() => fromFumen(`v115@vh${'?'.repeat(5e6)}`), 'too-large', '4000000')
  expectRefusal(() => fromFumen('%41'.repeat(5e6)), 'invalid-data', 'v115@')
})

test('a damaged fumen is refused, or gives boards that createGame takes', () => {
  const dice = seededDice(1)
  for (let run = 0; run < 1500; run++) {
    for (const { board } of unlessRefused(() => fromFumen(damaged(sample, dice))) ?? []) {
      expect(stackRows(createGame({ board }))).toEqual(board)
    }
  }
})

test('reads a fumen with a page number after a slash, and writes a single page', () => {
  const [page] = fromFumen('https://example.com/v115@9gI8AeI8AeI8AeI8KeAgH/2')
  expect(page.board).toEqual(Array(4).fill('XXXXXXXXX.'))
  expect(fromFumen(toFumen(page))).toEqual([page])
})

test('reads a last run that is a cell too long', () => {
  expect(fromFumen('v115@bhD8BeD8KeAgH')).toEqual([{ board: ['XXXX..XXXX'] }])
})

test('no words after a fumen become a page, or damage', () => {
  const prose = readFileSync(new URL('../../../../LICENSE', import.meta.url), 'utf8')
  const words = `${prose} hold piece PCs TSD DT T-spin 2nd v115 SRS+ w/`.match(/[\w+/-]+/g)
  const { pick } = seededDice(3)
  const notes = Array.from({ length: 5000 }, () => [1, 2, 3, 4].map(() => pick(words)).join(' '))
  for (const note of ['hold piece', ...notes]) {
    const text = `v115@bhD8BeD8JeAgH${pick([' ', '\n', '? ', '%20'])}${note}`
    expect(fromFumen(text), text).toEqual([{ board: ['XXXX..XXXX'] }])
  }
})

test('wrapping at any width loses no page, and a wrapped fumen cut short is refused', () => {
  const long = toFumen([...PAGES, ...PAGES, ...PAGES])
  for (let width = 8; width < 90; width++) {
    for (const gap of ['\n', ' ', '\n> ', '\r\n>> ', '\u200D', '\u2060']) {
      const wrapped = long.replace(new RegExp(`.{${width}}`, 'g'), `$&${gap}`)
      expect(fromFumen(wrapped), wrapped).toEqual(fromFumen(long))
    }
  }
  expectRefusal(() => fromFumen('v115@vhAAgH\nbhD8BeD8JeAgWDA6v'), 'invalid-data', 'page 2')
})

test.each([
  [
    { comment: '#Q=[T](I)OSZ', piece: PAGES[0].piece },
    { queue: 'IOSZ', hold: 'T' },
  ],
  [{ comment: '#Q=[] (s) z;a note' }, { queue: 'SZ' }],
  [{ comment: '#Q=[L]()' }, { queue: 'L' }],
  [{ comment: 'Spin it', piece: PAGES[0].piece }, { queue: 'T' }],
  [{}, { queue: '' }],
])('the position of %j', (page, expected) => {
  const board = ['XXXX..XXXX']
  expect(positionOf({ board, ...page })).toStrictEqual({ board, ...expected })
})

test('a game written as a quiz gives back its hold and the whole of its preset queue', () => {
  const board = ['XXXX..XXXX']
  const game = [{ type: 'start' }, { type: 'hold' }].reduce(
    reduce,
    createGame({ board, queue: 'TIOSZJLTT' }),
  )
  const [page] = fromFumen(toFumen(game, { quiz: true }))
  expect(page.comment).toBe('#Q=[T](I)OSZJLTT')
  expect(positionOf(page)).toEqual({ board, hold: 'T', queue: 'IOSZJLTT' })
})
