import { expect } from '@playwright/test'
import {
  button,
  cells,
  expectStatus,
  figure,
  open,
  press,
  start,
  stopTime,
  tab,
  test,
} from './testing/demo.ts'

const seat = (page, name) => page.getByRole('group', { name, exact: true })

test.beforeEach(({ page }) => stopTime(page))

test('the bot plays its side of a match, wins, and gives a rematch', async ({ page }) => {
  await open(page, '#/versus?seed=7')
  await page.getByRole('radio', { name: 'Hard bot' }).click()
  await start(page)
  await page.clock.runFor(1000)
  await expect(cells(seat(page, 'Bot'), 'locked')).toHaveCount(8)
  await expect(cells(seat(page, 'Player 1'), 'locked')).toHaveCount(0)

  await press(page, ...Array(20).fill('Space'))
  await page.clock.runFor(100)
  await expect(page.getByText('Bot wins').first()).toBeVisible()
  await button(page, 'Rematch').click()
  await expectStatus(page, 'playing')

  await tab(page, 'Results').click()
  await expect(page.getByRole('dialog')).toContainText('will be lost')
})

test('two people share a keyboard and a pause', async ({ page }) => {
  await open(page, '#/versus')
  await page.getByRole('radio', { name: 'Two players' }).click()
  await start(page)
  await press(page, 'Space', 'Enter', 'Enter', 'p')
  await expect(cells(seat(page, 'Player 1'), 'locked')).toHaveCount(4)
  await expect(cells(seat(page, 'Player 2'), 'locked')).toHaveCount(8)
  await expectStatus(page, 'paused')
})

test('the bot is watched with no key, and plays on while its pace is changed', async ({ page }) => {
  await open(page, '#/watch?seed=7&pace=1')
  await page.clock.runFor(1100)
  await expect(cells(page, 'locked')).toHaveCount(4)
  await page.getByRole('radio', { name: '8', exact: true }).click()
  await expect(cells(page, 'locked')).toHaveCount(4)
  await page.clock.runFor(4000)
  await expect(figure(page, 'lines')).not.toHaveText('0')
  await expectStatus(page, 'playing')
})
