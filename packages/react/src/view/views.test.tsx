import { render } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { Board, BoardView, PieceView, Tetris } from '../index.js'
import { drawnRows, start, tap } from '../testing/play.js'

const marked = (container) =>
  [...container.querySelectorAll('[data-marked]')].map((cell) => cell.dataset.state ?? 'empty')

test.each([
  [{}, Array(4).fill('..........')],
  [{ rows: [] }, Array(4).fill('..........')],
  [{ rows: ['X..X'], height: 2 }, ['....', 'X..X']],
  [{ rows: ['X..X', 'X..X'], height: 1 }, ['X..X', 'X..X']],
  [{ rows: ['X..X'], active: { piece: 'I', cells: [[1, 2]] } }, ['.i..', '....', 'X..X']],
  [{ rows: ['X..X'], active: { piece: 'I', cells: [[9, 9]] } }, ['X..X']],
])('<BoardView> with %j', (props, rows) => {
  expect(drawnRows(render(<BoardView {...props} />).container)).toEqual(rows)
})

test('<BoardView> marks cells, full or empty, and keeps what is in them', () => {
  // prettier-ignore
  const { container } = render(<BoardView rows={['T..X']} marks={[[0, 0], [1, 1]]} />)
  expect([drawnRows(container), marked(container)]).toEqual([
    ['....', 'T..X'],
    ['empty', 'locked'],
  ])
})

test('<Board> keeps its marks while the piece moves, until they change', () => {
  const { container, store, rerender } = start({ queue: 'O' }, {}, <Board marks={[[3, 0]]} />)
  expect(marked(container)).toEqual(['empty'])
  tap('ArrowLeft')
  expect(marked(container)).toEqual(['ghost'])
  rerender(
    <Tetris store={store}>
      <Board />
    </Tetris>,
  )
  expect(marked(container)).toEqual([])
})

test('<PieceView> has no element that a paragraph cannot hold', () => {
  expect(renderToString(<PieceView piece="T" />)).not.toContain('<div')
})

test("a skin's URLs stay inside their CSS strings", () => {
  const { style } = render(<PieceView piece="T" skin={{ T: 'a "b".png', garbage: 'x.png' }} />)
    .container.firstChild
  expect(style.getPropertyValue('--tetris-t-image')).toBe('url("a %22b%22.png")')
  expect(style.getPropertyValue('--tetris-garbage-image')).toBe('url("x.png")')
})

test.each(['all', 'sheet'])('skin.%s dresses each block that has no image of its own', (name) => {
  const root = render(<BoardView skin={{ T: 't.png', [name]: 'a.png' }} />).container.firstChild
  const imageOf = (block) => root.style.getPropertyValue(`--tetris-${block}-image`)
  expect(root.style.getPropertyValue('--_shared')).toBe('url("a.png")')
  expect(['i', 'w', 'garbage'].map(imageOf)).toEqual(Array(3).fill('var(--_shared)'))
  expect(imageOf('t')).toBe('url("t.png")')
  expect(root.hasAttribute('data-sheet')).toBe(name === 'sheet')
})

test.each([
  [{ skin: 'neon' }, /skin must be a skin such as neonSkin/],
  [
    { skin: { t: 't.png' } },
    /each name in skin must be a piece's capital letter, garbage, all or sheet/,
  ],
  [{ skin: { T: { src: 't.png' } } }, /skin.T must be an image's URL/],
  [{ marks: [3, 0] }, /marks\[0\] must be two whole numbers/],
])('%j is refused by name', (props, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => render(<BoardView {...props} />)).toThrow(message)
  vi.restoreAllMocks()
})
