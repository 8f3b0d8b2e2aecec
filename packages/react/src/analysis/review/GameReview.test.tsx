import { fireEvent, render, screen, waitFor } from '@testing-library/react'
import { createGame, createRecorder, defineRules, guidelineRules } from '@tetris/engine'
import { expect, onTestFinished, test, vi } from 'vitest'
import { russianLabels } from '../../index.js'
import { drawnRows, tap } from '../../testing/play.js'
import { GameReview } from '../index.js'
import { JOBS } from '../work/jobs.js'

const rules = defineRules(guidelineRules, { hold: false })

function replayOf(options, moves) {
  const recorder = createRecorder(createGame({ rules, ...options }))
  for (const type of ['start', ...moves]) recorder.dispatch({ type })
  return recorder.replay()
}

/** An O goes flat, and then an I is dropped across a gap two wide. */
const withHole = () =>
  replayOf({ board: ['..XX..XXX.'], queue: 'OISZSZSZ' }, [
    ...Array(4).fill('moveLeft'),
    'hardDrop',
    'hardDrop',
  ])

const click = (name) => fireEvent.click(screen.getByRole('button', { name }))
const line = (container, name) => drawnRows(container.querySelector(`[data-line=${name}]`))
const finished = () => screen.findByText(/^Judged by/, undefined, { timeout: 30_000 })
const graph = () => screen.getByRole('slider', { name: /^Height of the stack/ })

test('it draws a mistake beside the better move, and says why', async () => {
  const { container } = render(<GameReview replay={withHole()} />)
  await finished()
  fireEvent.change(graph(), { target: { value: 1 } })
  expect(graph().getAttribute('aria-valuetext')).toMatch(/^Piece 2 of 2, (Mistake|Blunder)$/)
  screen.getByText('It made a hole, covering 2 empty cells.')
  expect(line(container, 'played').slice(-2)).toEqual(['OO.iiii...', 'OOXX..XXX.'])
  expect(container.querySelectorAll('[data-line=played] [data-marked]')).toHaveLength(2)
  expect(line(container, 'better')).not.toEqual(line(container, 'played'))

  fireEvent.change(screen.getByRole('slider', { name: 'Look ahead' }), { target: { value: 1 } })
  expect(line(container, 'played').join('')).toMatch(/s/)
})

test('a try is played with the keys, and graded', async () => {
  const { container } = render(<GameReview replay={withHole()} />)
  await finished()
  fireEvent.change(graph(), { target: { value: 1 } })
  click('Try it again')
  tap('ArrowLeft', ' ')
  await screen.findByText('It made a hole, covering 2 empty cells.', undefined, { timeout: 30_000 })
  expect(line(container, 'played').at(-2)).toBe('OOiiii....')
  expect(document.activeElement.textContent).toMatch(/Your try/)
  click('Back to the review')
  expect(line(container, 'played').at(-2)).toBe('OO.iiii...')
})

test('it fills in, stops when asked, and goes on from there', async () => {
  render(<GameReview replay={replayOf({ seed: 1 }, Array(8).fill('hardDrop'))} />)
  await screen.findByText(/^Reviewed \d of 8/, undefined, { timeout: 30_000 })
  click('Stop')
  const { value } = screen.getByRole('progressbar')
  await new Promise((resolve) => setTimeout(resolve, 200))
  expect(screen.getByRole('progressbar').value).toBe(value)
  expect(value).toBeLessThan(8)
  click('Go on')
  await finished()
  const counts = [...document.querySelectorAll('[data-grade] dd')].map((dd) => +dd.textContent)
  expect(counts.reduce((sum, count) => sum + count)).toBe(8)
})

test('each seat of each round has its own review', async () => {
  const lasting = (pieces) => replayOf({ seed: 1 }, Array(pieces).fill('hardDrop'))
  const rounds = [
    [lasting(1), lasting(2)],
    [lasting(3), lasting(0)],
  ]
  render(<GameReview replay={rounds} names={['Ann', 'Bo']} defaultSeat={1} />)
  await finished()
  expect(graph().max).toBe('1')
  fireEvent.change(screen.getByRole('combobox', { name: 'Round' }), { target: { value: 1 } })
  await screen.findByText('No piece was placed in this game.')
  fireEvent.change(screen.getByRole('combobox', { name: 'Player' }), { target: { value: 0 } })
  await finished()
  expect(graph().max).toBe('2')
})

test('rules that cannot be judged are named', async () => {
  render(<GameReview replay={replayOf({ rules: defineRules(rules, { rows: 30 }) }, [])} />)
  await waitFor(() => expect(screen.getByRole('alert').textContent).toMatch(/up to 24 rows/))
})

test('a refusal is in the player’s words, even from a second copy of the engine', async () => {
  // As in a worker under Vite's development server: the error is no instance of our `TetrisError`.
  const refusal = Object.assign(new Error('for a developer'), { code: 'invalid-rules' })
  const review = vi.spyOn(JOBS, 'review').mockImplementation(() => {
    throw refusal
  })
  onTestFinished(() => review.mockRestore())
  render(<GameReview replay={withHole()} labels={russianLabels} />)
  const alert = await screen.findByRole('alert', undefined, { timeout: 30_000 })
  expect(alert).toHaveTextContent(russianLabels.reviewOtherRules)
  expect(alert).not.toHaveTextContent(refusal.message)
})

test('an imported game that did not end as its file says carries a warning', async () => {
  render(<GameReview replay={{ ...withHole(), diverged: true }} />)
  await finished()
  expect(screen.getByRole('note').dataset).toHaveProperty('diverged')
})

test('a count takes the plural form of its language', async () => {
  render(<GameReview replay={withHole()} labels={russianLabels} />)
  await screen.findByText(/^Оценка по/, undefined, { timeout: 30_000 })
  fireEvent.change(screen.getAllByRole('slider')[0], { target: { value: 1 } })
  expect(screen.getByText(/накрыл/).textContent).toBe('Ход сделал дыру: накрыл 2 пустые клетки.')
})
