import { createGame, defineRules, guidelineRules, liteRules, nesRules } from '@tetris/engine'
import { act, render, screen, within } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { Board, BoardView, NextPiece, PieceView, russianLabels, Scoreboard } from '../index.js'
import { drawnRows, figure, start, tap, wait, withFakeClock } from '../testing/play.js'

withFakeClock()

const piecesIn = (name) =>
  within(screen.getByRole('group', { name }))
    .queryAllByRole('img')
    .map((piece) => piece.getAttribute('aria-label'))
    .join('')

test('shows the queue and the held piece', () => {
  const { root } = start({ queue: 'TIJLOSZ' })
  expect([piecesIn('Hold'), piecesIn('Next')]).toEqual(['', 'IJLOS'])
  tap('c')
  expect([piecesIn('Hold'), piecesIn('Next')]).toEqual(['T', 'JLOSZ'])
  expect(root.querySelector('[data-disabled]')).not.toBeNull()
  tap(' ')
  expect(root.querySelector('[data-disabled]')).toBeNull()
})

test('<NextPiece count> shows fewer', () => {
  start({ queue: 'TIJLOSZ' }, {}, <NextPiece count={2} />)
  expect(piecesIn('Next')).toBe('IJ')
})

test('<Scoreboard> shows any figures', () => {
  const expected = {
    // Two singles, a combo of 50, and two drops of 19 rows.
    score: '326',
    level: '1',
    lines: '2',
    pieces: '2',
    time: '0:04',
    piecesPerSecond: '0.50',
    singles: '2',
    doubles: '0',
    triples: '0',
    fours: '0',
    combo: '1',
    remaining: '38',
  }
  const options = {
    rules: defineRules(guidelineRules, { gravity: null }),
    board: ['X.........', 'XXX....XXX', 'XXX....XXX'],
    goal: { type: 'lines', lines: 40 },
    queue: 'II',
  }
  const { root } = start(options, {}, <Scoreboard figures={Object.keys(expected)} />)
  tap(' ', ' ')
  wait(4000)
  const shown = Object.keys(expected).map((name) => [name, figure(root, name)])
  expect(Object.fromEntries(shown)).toEqual(expected)
})

test('<Scoreboard> shows the figures of attack', () => {
  const expected = {
    // Two fours: 4 rows each, and one for back-to-back. They clear 8 rows of garbage.
    attack: '9',
    attackPerMinute: '54.0',
    versusScore: '170.0',
    backToBack: '1',
    keysPerPiece: '2.00',
  }
  const rules = defineRules(guidelineRules, { gravity: null, attack: { combo: [0] } })
  const board = ['X.........', ...Array(8).fill('XXXXX.XXXX')]
  const { root } = start(
    { rules, board, queue: 'II' },
    {},
    <Scoreboard figures={Object.keys(expected)} />,
  )
  tap('x', ' ', 'x', ' ')
  wait(10_000)
  const shown = Object.keys(expected).map((name) => [name, figure(root, name)])
  expect(Object.fromEntries(shown)).toEqual(expected)
})

test('a rate is over all the time played, in the first seconds too', () => {
  const figures = ['piecesPerSecond', 'attackPerMinute', 'versusScore']
  const rules = defineRules(guidelineRules, { gravity: null })
  const board = ['X.........', ...Array(4).fill('XXXXX.XXXX')]
  const { root } = start({ rules, board, queue: 'IO' }, {}, <Scoreboard figures={figures} />)
  const shown = () => figures.map((name) => figure(root, name))
  wait(800)
  // A four: 4 rows of attack, and 4 of garbage cleared.
  tap('x', ' ')
  expect(shown()).toEqual(['1.25', '300.0', '1,000.0'])
  wait(800)
  tap(' ')
  expect(shown()).toEqual(['1.25', '150.0', '500.0'])
})

test('numbers and words follow the labels, and labels stay text', () => {
  const labels = { ...russianLabels, level: '<b>x</b>' }
  const { root } = start({ board: ['XXX....XXX'], queue: 'I', level: 2 }, { labels })
  tap(' ')
  expect(figure(root, 'score')).toBe('1\u00a0838')
  expect(root).toHaveAttribute('lang', 'ru')
  expect(screen.getByText('<b>x</b>')).toBeInTheDocument()
})

test('a locked piece keeps the colour that it was dealt', () => {
  const { root } = start({ rules: liteRules, seed: 3 })
  wait(1000)
  const { color } = root.querySelector('[data-state=active]').dataset
  tap(' ')
  wait(250)
  const locked = [...root.querySelectorAll('[data-state=locked]')]
  expect(color).toMatch(/^[1-4]$/)
  expect(locked.map((cell) => cell.dataset.color)).toEqual(Array(4).fill(color))
})

test("<Board>'s children replace its screens", () => {
  const { dispatch } = start({}, {}, <Board>mine</Board>)
  dispatch({ type: 'pause' })
  expect(screen.getByText('mine')).toBeInTheDocument()
  expect(screen.queryByRole('button')).toBeNull()
})

test('calls out four lines and counts a combo, outside the field', () => {
  const { root } = start({ board: ['X.........', ...Array(8).fill('XXXXX.XXXX')], queue: 'II' })
  tap('x', ' ')
  expect(root.querySelector('[data-effect=callout]')).toHaveTextContent('Tetris')
  tap('x', ' ')
  expect(root.querySelector('.ttr-side [data-streak=combo]')).toHaveTextContent('×1Combo')
  expect(root.querySelector('.ttr-field [data-effect=callout]')).toBeNull()
})

describe('views', () => {
  test('<BoardView> draws rows, a piece and a ghost with no game', () => {
    const active = {
      piece: 'S',
      cells: [
        [0, 2],
        [0, 3],
      ],
      ghost: [[1, 0]],
    }
    const { container } = render(
      <BoardView rows={['....', '...T', 'X.XX']} active={active} aria-label="A gap" />,
    )
    expect(drawnRows(container)).toEqual(['s...', 's...', '...T', 'X:XX'])
    expect(screen.getByRole('img', { name: 'A gap' })).toBeInTheDocument()
  })

  test.each([
    [{ piece: 'L' }, 'empty empty L / L L L'],
    [{ piece: 'I', rotation: 1 }, 'I / I / I / I'],
    [{ piece: 'T', rules: nesRules }, 'T T T / empty T empty'],
  ])('<PieceView> draws %#', (props, expected) => {
    const rows = [...render(<PieceView {...props} />).container.firstChild.children]
    const text = rows.map((row) => [...row.children].map((cell) => cell.dataset.cell).join(' '))
    expect(text.join(' / ')).toBe(expected)
  })
})

test('the field follows a loaded game of another size, and back', () => {
  const { root, store, game } = start({ queue: 'O' })
  const modern = game()
  const rules = defineRules(guidelineRules, { columns: 4, rows: 4 })
  act(() => store.load(createGame({ rules, board: ['X..T'] })))
  tap('Enter', 'p')
  expect([drawnRows(root).length, drawnRows(root).at(-1)]).toEqual([
    6,
    expect.stringMatching(/^X..T$/),
  ])
  act(() => store.load(modern))
  tap('ArrowLeft')
  expect([drawnRows(root)[2], drawnRows(root).at(-1)]).toEqual(['...oo.....', '...::.....'])
})
