import { expect } from '@playwright/test'
import { fromFumen, positionOf } from '@tetris/engine/fumen'
import {
  button,
  cells,
  clipboard,
  column,
  figure,
  game,
  open,
  press,
  test,
} from './testing/demo.ts'

/** Four rows that lack only their last column. */
const WELL_FUMEN = 'v115@9gI8AeI8AeI8AeI8KeAgH'

async function setUp(page, board, queue) {
  await page.getByLabel('Board or fumen').fill(board)
  await page.getByLabel('First pieces').fill(queue)
  await button(page, 'Set up').click()
}

test('a fumen is pasted, hinted at, played, undone and redone', async ({ page }) => {
  await open(page, '#/practice')
  await setUp(page, WELL_FUMEN, 'i o s')
  await expect(cells(page, 'locked')).toHaveCount(36)
  await button(page, 'Hint').click()
  await expect(page.getByText('Perfect clear in 1')).toBeVisible()
  await expect(page.locator('[data-marked]')).toHaveCount(4)
  expect(await column(page)).toBe(3)
  await expect(button(page, 'Undo')).toBeDisabled()
  await press(page, 'x', ...Array(4).fill('ArrowRight'), 'Space')
  await expect(page.locator('[data-marked]')).toHaveCount(0)
  await expect(figure(page, 'lines')).toHaveText('4')

  await button(page, 'Undo').click()
  await expect(cells(page, 'locked')).toHaveCount(36)
  await expect(button(page, 'Undo')).toBeDisabled()
  await press(page, 'Control+y')
  await expect(cells(page, 'locked')).toHaveCount(0)
  // The drop key was down when this position was kept, and must not come back so.
  await press(page, 'Space')
  await expect(cells(page, 'locked')).toHaveCount(4)
  await press(page, 'Control+z', 'Control+z', 'Space')
  await expect(cells(page, 'locked')).toHaveCount(40)
  await expect(button(page, 'Redo')).toBeDisabled()
})

test('a typed board has no gravity, survives a reload and is copied out', async ({ page }) => {
  await page.clock.install()
  await open(page, '#/practice')
  await setUp(page, '|###____###|', '[L](O)T')
  await page.reload()
  await expect(game(page)).toBeFocused()
  await page.clock.runFor(60_000)
  await expect(cells(page, 'locked')).toHaveCount(6)
  await press(page, 'Space')
  await button(page, 'Copy fumen').click()
  await expect(button(page, 'Copied')).toBeVisible()
  const { board, queue, hold } = positionOf(fromFumen(await clipboard(page))[0])
  expect(board).toEqual(['....OO....', 'XXX.OO.XXX'])
  expect([hold, queue[0], queue.length]).toEqual(['L', 'T', 6])
})

test('a bad position is explained, and what was typed stays', async ({ page }) => {
  await open(page, '#/practice?board=XX?X')
  await expect(page.getByRole('alert')).toContainText('line 1, column 3')
  await button(page, 'Empty').click()
  await expect(cells(page, 'locked')).toHaveCount(0)
  await expect(page.getByRole('alert')).toBeHidden()

  await setUp(page, 'XXXX..XXXX', 'TQ')
  await expect(page.getByRole('alert')).toContainText('queue character 2')
  await expect(page.getByLabel('Board or fumen')).toHaveValue('XXXX..XXXX')
})

test('the finesse trainer takes back a piece that took too many keys', async ({ page }) => {
  await open(page, '#/finesse')
  await press(page, 'Enter', 'ArrowLeft', 'ArrowRight', 'Space')
  await expect(figure(page, 'finesseFaults')).toHaveText('1')
  await expect(cells(page, 'locked')).toHaveCount(0)
  await press(page, 'Space')
  await expect(cells(page, 'locked')).toHaveCount(4)
})

test('a puzzle is failed, tried again and solved, and stays solved', async ({ page }) => {
  await open(page, '#/puzzles')
  await press(page, 'Space')
  await button(page, 'Try again').click()
  await expect(game(page)).toBeFocused()
  await press(page, 'x', ...Array(4).fill('ArrowRight'), 'Space')
  await expect(button(page, 'Next puzzle')).toBeFocused()
  await press(page, 'Enter')
  await expect(page.getByRole('heading', { name: 'Puzzle 2' })).toBeVisible()
  await page.goto('./#/puzzles')
  await page.reload()
  await expect(button(page, 'Puzzle 1: Solved')).toBeVisible()
  await expect(button(page, 'Puzzle 2')).toHaveAttribute('aria-current', 'true')
})
