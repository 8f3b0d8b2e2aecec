import { guidelineRules, placements } from '@tetris/engine'
import { toFumen } from '@tetris/engine/fumen'
import { createOpenerDrill } from '@tetris/engine/solver'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { figure, tap } from '../../testing/play.js'
import { knownOpeners, OpenerTrainer } from '../index.js'
import { untimed } from '../workspace/untimed.js'
import { createTraining } from './training.js'

// From the "Cover%" of Ivan (28283)'s Comprehensive Opener Database, mirrors included. TKI is its
// "Combined", and the perfect-clear opener its "Held I".
const PUBLISHED = {
  TKI: 3560,
  'DT Cannon': 4704,
  'Perfect Clear Opener': 3036,
  MKO: 2184,
  Albatross: 3612,
  Hachispin: 3416,
  'Honey Cup': 2688,
  'Mountainous Stacking 2': 5040,
}

/** Plays the piece that the guide shows. */
function follow({ store, state }) {
  const { holdsFirst, next } = state.getState().progress
  if (holdsFirst) store.getState().dispatch({ type: 'hold' })
  const placement = placements(store.getState().game).findLast(
    ({ cells }) => cells.join() === next.cells.join(),
  )
  store.getState().dispatch({ type: 'place', placement })
}

function build(training) {
  while (training.state.getState().progress.status === 'building') follow(training)
  const { progress, guide } = training.state.getState()
  training.store.getState().dispatch({ type: 'start' })
  return [progress.status, guide]
}

const rules = untimed(guidelineRules)
const trainingOf = ({ fumen }) => createTraining(createOpenerDrill(fumen, rules), rules, 1)

test.each(knownOpeners)('$name has its published share, and its deals can be built', (opener) => {
  const training = trainingOf(opener)
  expect(training.drill.countFirstBags()).toEqual({
    buildable: PUBLISHED[opener.name],
    total: 5040,
  })
  for (let round = 0; round < 10; round++) expect(build(training)[0]).toBe('built')
})

test('the guide fades with success, but not when it was asked for, and returns with failure', () => {
  const training = trainingOf(knownOpeners[0])
  expect([build(training)[1], build(training)[1]]).toEqual([2, 1])
  training.askForGuide()
  expect([build(training)[1], build(training)[1], build(training)[1]]).toEqual([1, 0, 0])
  const { dispatch, game } = training.store.getState()
  while (!training.store.getState().game.ending) dispatch({ type: 'hardDrop' })
  expect(training.state.getState()).toMatchObject({ guide: 1, streak: 0 })
  dispatch({ type: 'start' })
  expect(training.store.getState().game.setup).toEqual(game.setup)
})

test('a wrong piece is told at once, and the share and the credit are shown', async () => {
  // oxlint-disable-next-line jsx-a11y/no-autofocus
  const { container } = render(<OpenerTrainer defaultOpener="DT Cannon" seed={0} autoFocus />)
  expect(await screen.findByText('93.33%', {}, { timeout: 30_000 })).toBeVisible()
  expect(screen.getByRole('link')).toHaveAttribute(
    'href',
    'https://harddrop.com/wiki/Double_Triple_Cannon_Opener',
  )
  expect(container.querySelectorAll('.ttr-opener-guide [data-hue]')).toHaveLength(28)
  tap('x', ' ')
  expect(container.querySelector('[data-status=misplaced]')).toHaveTextContent('not how')
  expect(screen.getByRole('button', { name: 'Try again' })).toBeVisible()
  expect(figure(container, 'streak')).toBe('0')
})

test('an opener that cannot be read says why, and the others still work', () => {
  const openers = [{ name: 'Grey', fumen: toFumen(['XXXX......']) }, ...knownOpeners]
  render(<OpenerTrainer openers={openers} />)
  expect(screen.getByRole('alert')).toHaveTextContent('no coloured pieces')
  fireEvent.click(screen.getByRole('button', { name: 'MKO' }))
  expect(screen.getByRole('application')).toHaveFocus()
})
