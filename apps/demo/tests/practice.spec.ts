import { expect } from '@playwright/test'
import { fromFumen, positionOf } from '@tetris/engine/fumen'
import { button, cells, clipboard, figure, game, lose, open, press } from './testing/demo.ts'
import { tab, test } from './testing/demo.ts'

/** Four rows that lack only their last column. */
const WELL_FUMEN = 'v115@9gI8AeI8AeI8AeI8KeAgH'

/** The panel has diagrams of its own. */
const stack = (page) => page.locator('.ttr-workspace-stage [data-state=locked]')

async function setUp(page, board, queue) {
  await page.getByLabel('Board or fumen').fill(board)
  await button(page, 'Set up').click()
  await page.getByLabel('Queue').fill(queue)
}

test('a fumen is pasted, hinted at, played, undone and redone', async ({ page }) => {
  await page.goto('./#/practice')
  await setUp(page, WELL_FUMEN, 'i o s')
  await expect(stack(page)).toHaveCount(36)
  await button(page, 'Hint').click()
  await expect(page.getByText('Perfect clear in 1')).toBeVisible()
  await expect(page.locator('[data-marked]')).toHaveCount(4)
  await press(page, 'x', ...Array(4).fill('ArrowRight'), 'Space')
  await expect(page.locator('[data-marked]')).toHaveCount(0)
  await expect(figure(page, 'lines')).toHaveText('4')

  await button(page, 'Undo').click()
  await expect(stack(page)).toHaveCount(36)
  await press(page, 'Control+y')
  await expect(stack(page)).toHaveCount(0)
  // The drop key was down when this position was kept, and must not come back so.
  await press(page, 'Space', 'r')
  await expect(stack(page)).toHaveCount(36)
  await press(page, 'Control+z')
  await expect(stack(page)).toHaveCount(4)
  await press(page, 'Control+z', 'Control+z', 'Space')
  await expect(stack(page)).toHaveCount(40)
  await expect(button(page, 'Redo')).toBeDisabled()
})

test('a painted board has no gravity, survives a reload and is copied out', async ({ page }) => {
  await page.clock.install()
  await open(page, '#/practice?board=..........&queue=[L](O)T')
  await press(page, 'e')
  const floor = page.locator('.ttr-editor .ttr-row').last().locator('*')
  await floor.nth(0).dragTo(floor.nth(2))
  await expect(page).toHaveURL(/board=XXX\.{7}&/)
  await page.reload()
  await expect(game(page)).toBeFocused()
  await page.clock.runFor(60_000)
  await expect(stack(page)).toHaveCount(3)
  await press(page, 'Space')
  await button(page, 'Copy fumen').click()
  await expect(page.getByText('Copied')).toBeVisible()
  const { board, queue, hold } = positionOf(fromFumen(await clipboard(page))[0])
  expect(board).toEqual(['....OO....', 'XXX.OO....'])
  expect([hold, queue[0], queue.length]).toEqual(['L', 'T', 6])

  await press(page, 'Space')
  await expect(stack(page)).toHaveCount(11)
  await button(page, 'Copy picture').click()
  await expect(page.getByText('Copied')).toBeVisible()
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types)
  expect(types).toEqual(['image/png'])
  await page.evaluate((text) => navigator.clipboard.writeText(text), WELL_FUMEN)
  await press(page, 'Control+v')
  await expect(stack(page)).toHaveCount(36)
})

test('a changed position is kept through a visit to another tab, and behind an example', async ({
  page,
}) => {
  await open(page, '#/practice?queue=OT')
  await press(page, 'Space')
  await expect(page).toHaveURL(/board=\.{4}OO/)
  await tab(page, 'Results').click()
  await expect(page.getByRole('heading', { name: 'Results' })).toBeVisible()
  await tab(page, 'Train').click()
  await expect(stack(page)).toHaveCount(4)
  await page.getByRole('link', { name: 'Four lines' }).click()
  await expect(stack(page)).toHaveCount(36)
  await page.goBack()
  await expect(stack(page)).toHaveCount(4)
})

test('where a picture cannot be copied, it is saved', async ({ page }) => {
  await page.addInitScript(() => delete window.ClipboardItem)
  await open(page, '#/practice?queue=T')
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Copy picture').click(),
  ])
  expect(saved.suggestedFilename()).toBe('position.png')
})

test('a bad position is explained, and what was typed stays', async ({ page }) => {
  await open(page, '#/practice?board=XX?X')
  await expect(page.getByRole('alert')).toContainText('line 1, column 3')
  await page.getByRole('link', { name: 'Empty' }).click()
  await expect(stack(page)).toHaveCount(0)
  await expect(page.getByRole('alert')).toBeHidden()

  await button(page, 'Edit').click()
  await setUp(page, 'XXXX..XXXX', 'TQ')
  await expect(page.getByRole('alert')).toContainText('queue character 2')
  await expect(page.getByLabel('Queue')).toHaveValue('TQ')
})

test('an opener is chosen, failed and tried again', async ({ page }) => {
  await open(page, '#/openers')
  await button(page, 'MKO').click()
  await expect(page.getByText('43.33%')).toBeVisible()
  await lose(page)
  await button(page, 'Try again').click()
  await expect(stack(page)).toHaveCount(0)
  await page.reload()
  await expect(button(page, 'MKO')).toHaveAttribute('aria-pressed', 'true')
})

test('the finesse trainer takes back a piece that took too many keys', async ({ page }) => {
  await open(page, '#/finesse')
  await press(page, 'Enter', 'ArrowLeft', 'ArrowRight', 'Space')
  await expect(figure(page, 'finesseFaults')).toHaveText('1')
  await expect(cells(page, 'locked')).toHaveCount(0)
  await press(page, 'Space')
  await expect(cells(page, 'locked')).toHaveCount(4)
})

test('a puzzle lists its keys while it is played', async ({ page }) => {
  await open(page, '#/puzzles')
  await expect(game(page)).toHaveAttribute('data-status', 'playing')
  await expect(game(page).getByText('Hard drop', { exact: true })).toBeVisible()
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
