import { expect } from '@playwright/test'
import { fromFumen } from '@tetris/engine/fumen'
import { button, cells, clipboard, figure, game, open, press, test } from './testing/demo.ts'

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
  await expect(page.getByText('The bot would drop it here')).toBeVisible()
  await press(page, 'Space')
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
  await setUp(page, '|###____###|', 'OT')
  await page.reload()
  await expect(game(page)).toBeFocused()
  await page.clock.runFor(60_000)
  await expect(cells(page, 'locked')).toHaveCount(6)
  await press(page, 'Space')
  await button(page, 'Copy fumen').click()
  await expect(button(page, 'Copied')).toBeVisible()
  const [{ board, piece }] = fromFumen(await clipboard(page))
  expect(board).toEqual(['....OO....', 'XXX.OO.XXX'])
  expect(piece.piece).toBe('T')
})

test('a bad position is explained, and what was typed stays', async ({ page }) => {
  await open(page, '#/practice?board=XX?X')
  await expect(page.getByRole('alert')).toContainText('line 1, column 3')
  await button(page, 'Empty').click()
  await expect(cells(page, 'locked')).toHaveCount(0)
  await expect(page.getByRole('alert')).toBeHidden()

  await setUp(page, 'XXXX..XXXX', 'TQ')
  await expect(page.getByRole('alert')).toContainText('queue[1]')
  await expect(page.getByLabel('Board or fumen')).toHaveValue('XXXX..XXXX')
})
