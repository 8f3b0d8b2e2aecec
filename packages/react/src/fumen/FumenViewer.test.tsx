import { fireEvent, render, screen } from '@testing-library/react'
import { toFumen } from '@tetris/engine/fumen'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { russianLabels } from '../labels/languages/russian.js'
import { cellsIn } from '../stories/inspect.js'
import { FumenViewer } from './index.js'

const piece = { piece: 'I', cells: [3, 4, 5, 6].map((x) => [x, 7]) }
const fumen = toFumen([
  { board: [], comment: '<b>First</b>' },
  { board: ['XXX....XXX'], comment: '#Q=[T](I)O;Second', piece },
  { board: ['L.........'], comment: 'Third' },
])

const click = (name) => fireEvent.click(screen.getByRole('button', { name }))
const viewer = () => screen.getByRole('group', { name: 'Diagram' })
const place = () => screen.getByText(/^Page/).textContent
const rowCount = () =>
  screen.getByRole('img', { name: /field/i }).querySelectorAll('.ttr-row').length

test('turns by button and key, stops at the ends, and keeps its height', () => {
  render(<FumenViewer fumen={fumen} />)
  expect(screen.getByText('<b>First</b>')).toBeVisible()
  click('Previous page')
  expect([place(), rowCount()]).toEqual(['Page 1 of 3', 9])
  click('Next page')
  expect([cellsIn(viewer(), 'active'), cellsIn(viewer(), 'preview')]).toEqual([
    'IIII',
    'TTTTIIIIOOOO',
  ])
  expect(screen.getByText('Second')).toBeVisible()
  for (const [key, page] of [
    ['ArrowRight', 3],
    ['ArrowRight', 3],
    ['ArrowLeft', 2],
    ['Home', 1],
    ['End', 3],
  ]) {
    fireEvent.keyDown(viewer(), { key })
    expect([place(), rowCount()]).toEqual([`Page ${page} of 3`, 9])
  }
  expect(fireEvent.keyDown(viewer(), { key: 'ArrowLeft', altKey: true })).toBe(true)
})

test('a controlled page only asks to turn, and one out of range shows the nearest', () => {
  const onPageChange = vi.fn()
  const { rerender } = render(<FumenViewer fumen={fumen} page={1} onPageChange={onPageChange} />)
  click('Next page')
  expect([place(), onPageChange.mock.calls]).toEqual(['Page 2 of 3', [[2]]])
  rerender(<FumenViewer fumen={fumen} page={99} />)
  expect(place()).toBe('Page 3 of 3')
})

test('another fumen starts from its default page, and a long one has a slider', () => {
  const { rerender } = render(<FumenViewer fumen={fumen} defaultPage={1} />)
  click('Next page')
  rerender(<FumenViewer fumen={toFumen(Array(50).fill({ board: [] }))} defaultPage={1} />)
  expect(place()).toBe('Page 2 of 50')
  fireEvent.change(screen.getByRole('slider'), { target: { value: 39 } })
  expect(place()).toBe('Page 40 of 50')
})

test("plays a quiz's pieces and no others, and the arrows are then the game's", () => {
  render(<FumenViewer fumen={fumen} defaultPage={1} />, { wrapper: StrictMode })
  click('Play from here')
  const game = screen.getByRole('application')
  expect(game).toHaveFocus()
  expect([game.dataset.status, cellsIn(game, 'active'), cellsIn(game, 'preview')]).toEqual([
    'playing',
    'IIII',
    'TTTTOOOO',
  ])
  fireEvent.keyDown(game, { key: 'End', code: 'End' })
  click('Back to the diagram')
  expect(place()).toBe('Page 2 of 3')
})

test('a bad fumen is a message, on the server too', () => {
  render(<FumenViewer fumen="v115@9gI8" labels={russianLabels} />)
  expect(screen.getByRole('alert')).toHaveTextContent(/Не удалось.*cut short/)
  expect(screen.queryByRole('button')).toBeNull()
  expect(renderToString(<FumenViewer fumen={undefined} />)).toContain('cannot be read')
})
