import { expect } from '@playwright/test'
import {
  button,
  cells,
  column,
  expectStatus,
  figure,
  open,
  press,
  radio,
  start,
  stopTime,
  tab,
  test,
} from './testing/demo.ts'

const seat = (page, name) => page.getByRole('group', { name, exact: true })

async function startRound(page) {
  await press(page, 'Enter')
  await page.clock.runFor(3010)
  await expectStatus(page, 'playing')
}

test.beforeEach(({ page }) => stopTime(page))

test('a match against the bot goes to two rounds, and has a replay', async ({ page }) => {
  await open(page, '#/versus?seed=7')
  await expect(page.getByLabel('Version')).toHaveValue('league')
  await radio(page, 'Hard').click()
  await startRound(page)
  await page.clock.runFor(1000)
  await expect(cells(seat(page, /^Bot/), 'locked')).toHaveCount(8)

  await tab(page, 'Results').click()
  await expect(page.getByRole('dialog')).toContainText('will be lost')
  await button(page, 'Stay').click()
  await start(page)
  await press(page, ...Array(20).fill('Space'))
  await page.clock.runFor(2000)
  await startRound(page)
  await press(page, ...Array(20).fill('Space'))
  await page.clock.runFor(2000)
  await expect(page.getByText(/Bot.* wins/).first()).toBeVisible()

  await button(page, 'Watch replay').click()
  await page.reload()
  await expect(page.getByRole('img', { name: 'Playing field' })).toHaveCount(2)
  await expect(button(page, 'Round 2')).toBeVisible()
})

test('two people share a keyboard and a pause', async ({ page }) => {
  await open(page, '#/versus')
  await page.getByRole('radio', { name: 'Two players' }).click()
  await expect(page.getByText('share one keyboard')).toBeVisible()
  await startRound(page)
  await press(page, 'Space', 'Enter', 'Enter', 'p')
  await expect(cells(seat(page, 'Player 1'), 'locked')).toHaveCount(4)
  await expect(cells(seat(page, 'Player 2'), 'locked')).toHaveCount(8)
  await expectStatus(page, 'paused')
})

test('the bot is watched with no key, and plays on while its pace is changed', async ({ page }) => {
  await open(page, '#/watch?seed=7&pace=1')
  // The bot's code comes on demand.
  await page.waitForLoadState('networkidle')
  await page.clock.runFor(1100)
  await expect(cells(page, 'locked')).toHaveCount(4)
  await page.getByRole('radio', { name: '8', exact: true }).click()
  await expect(cells(page, 'locked')).toHaveCount(4)
  await page.clock.runFor(4000)
  await expect(figure(page, 'lines')).not.toHaveText('0')

  const stack = await cells(page, 'locked').count()
  await press(page, 'Space')
  await expectStatus(page, 'paused')
  await expect(cells(page, 'locked')).toHaveCount(stack)
  await button(page, 'Resume').last().click()
  await button(page, 'Pause').click()
  await expectStatus(page, 'paused')
})

test('a static build says that it has no server', async ({ page }) => {
  await page.goto('./#/online?room=ABCDEFGH')
  await expect(page.locator('.game')).toContainText(/no .*server/)
})

test('a match outlasts settings changed in another tab, and takes up their handling', async ({
  page,
  context,
}) => {
  await open(page, '#/versus?version=guideline&seed=7')
  await startRound(page)
  await press(page, 'Space', 'p')

  const other = await context.newPage()
  await other.goto('./#/settings')
  await other.getByRole('checkbox', { name: /^Half turns/ }).check()
  await other.getByRole('spinbutton', { name: 'Repeat delay (DAS), ms' }).fill('5000')
  await radio(other, 'Dark').check()
  await other.close()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')

  const own = seat(page, 'Player 1')
  await expect(cells(own, 'locked')).toHaveCount(4)
  await start(page)
  const before = await column(own)
  await page.keyboard.down('ArrowLeft')
  await page.clock.runFor(1000)
  expect(await column(own)).toBe(before - 1)
})
