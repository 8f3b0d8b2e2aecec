import { render, screen } from '@testing-library/react'
import { createGame, reduce } from '@tetris/engine'
import { expect, test } from 'vitest'
import { Standings } from './Standings.js'

function seat(name: string, ms: number) {
  const started = reduce(createGame({ seed: 1 }), { type: 'start' })
  return { name, game: reduce(started, { type: 'tick', ms }) }
}

test('more than two are listed as they finished, with the winner first', () => {
  const seats = [seat('Early', 1000), seat('Late', 3000), seat('Middle', 2000), seat('Won', 3000)]
  render(<Standings seats={seats} winners={[3]} />)
  const names = screen.getAllByRole('rowheader').map(({ textContent }) => textContent)
  expect(names).toEqual(['Won', 'Late', 'Middle', 'Early'])
})

test.each([
  [{ type: 'score', points: 900 }, ['70', '0']],
  [{ type: 'time', ms: 9000 }, ['70', '0']],
  [{ type: 'endless' }, []],
] as const)('under the goal %o the scores shown are %o', (goal, expected) => {
  const seats = [70, 0].map((score) => ({ name: 'A', game: createGame({ goal, score }) }))
  const { container } = render(<Standings seats={seats} winners={[0]} />)
  const scores = [...container.querySelectorAll('[data-result=score]')]
  expect(scores.map(({ textContent }) => textContent)).toEqual(expected)
})
