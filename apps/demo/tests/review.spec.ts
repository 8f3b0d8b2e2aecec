import { expect } from '@playwright/test'
import { button, game, lose, open, phone, press, start, tab, test } from './testing/demo.ts'

async function loseAndReview(page) {
  await open(page, '#/play?seed=1')
  await start(page)
  await lose(page)
  const worker = page.waitForEvent('worker')
  await button(page, 'Review').click()
  await worker
  await expect(page.getByText(/^Judged by/)).toBeVisible()
}

const graph = (page) => page.getByRole('slider', { name: /^Height of the stack/ })

test('a bad game is reviewed in a worker, stepped through and tried again by keyboard', async ({
  page,
}) => {
  await loseAndReview(page)
  await expect(page.getByText(/^It made a hole/)).toBeVisible()
  const first = Number(await graph(page).inputValue())
  await button(page, 'Next mistake').press('Enter')
  const second = Number(await graph(page).inputValue())
  expect(second).toBeGreaterThan(first)
  await graph(page).press('ArrowLeft')
  await expect(graph(page)).toHaveValue(`${second - 1}`)

  await button(page, 'Try it again').press('Enter')
  await expect(game(page)).toBeFocused()
  await press(page, 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space')
  await expect(page.locator(':focus')).toContainText('Your try')
})

test('in a low window, both fields are in view down to their floors', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 640 })
  await loseAndReview(page)
  for (const line of ['played', 'better']) {
    const floor = page.locator(`[data-line=${line}] [data-cell]`).last()
    await expect(floor).toBeInViewport({ ratio: 0.9 })
  }
})

test('a past game in Results offers its review', async ({ page }) => {
  await open(page)
  await start(page)
  await lose(page)
  await tab(page, 'Results').click()
  await page.getByRole('link', { name: 'Review' }).last().click()
  await expect(page.getByText(/^Judged by/)).toBeVisible()
})

test('a game of other pieces does not end on an offer that would be refused', async ({ page }) => {
  await open(page, '#/play?version=pentomino')
  await start(page)
  await lose(page)
  await expect(button(page, 'Watch replay')).toBeVisible()
  await expect(button(page, 'Review')).toHaveCount(0)
  await tab(page, 'Results').click()
  await expect(page.getByRole('link', { name: 'Watch replay' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Review' })).toHaveCount(0)
})

test.describe('on a phone', () => {
  test.use(phone(390, 844))

  test('the verdict and the piece show together, and a tap on the graph goes there', async ({
    page,
  }) => {
    await loseAndReview(page)
    await expect(page.getByText(/^It made a hole/)).toBeInViewport()
    await expect(page.locator('[data-line=played] [data-state=active]').first()).toBeInViewport()
    const { width } = (await graph(page).boundingBox())!
    await graph(page).tap({ position: { x: width - 6, y: 20 } })
    await expect(graph(page)).toHaveValue((await graph(page).getAttribute('max'))!)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
  })
})
