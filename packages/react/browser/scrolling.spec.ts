import { expect, test } from './layout-page.js'

test.use({ viewport: { width: 1280, height: 800 } })

/** A game in a long article, with its Start button near the bottom of the window. */
async function openArticle(page, props = {}) {
  await page.evaluate((given) => {
    const text = h('div', { style: { height: 2000 } })
    show(h('div', null, text, h(library.Tetris, given), text))
    scrollTo(0, 1600)
  }, props)
  const game = page.locator('[data-tetris]')
  await game.getByRole('button', { name: 'Start' }).click()
  await expect(game).toHaveAttribute('data-status', 'playing')
  return game
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } })

  test('Start brings all of the game into view', async ({ page }) => {
    const game = await openArticle(page)
    await expect(game).toBeInViewport({ ratio: 0.99 })
  })
})

test('with a mouse, Start leaves the page where it is', async ({ page }) => {
  await openArticle(page)
  expect(await page.evaluate(() => scrollY)).toBe(1600)
})

test('a game that is scrolled out of view pauses', async ({ page }) => {
  const game = await openArticle(page)
  await page.mouse.wheel(0, 1500)
  await expect(game).toHaveAttribute('data-status', 'paused')
})

test('without pauseOnBlur it plays on', async ({ page }) => {
  const game = await openArticle(page, { pauseOnBlur: false })
  await page.mouse.wheel(0, 1500)
  await expect(game).not.toBeInViewport()
  await expect(game).toHaveAttribute('data-status', 'playing')
})

test('a game that code starts leaves the page where it is', async ({ page }) => {
  await page.evaluate(() => {
    const store = library.createTetrisStore()
    show(h('div', { style: { paddingTop: 2000 } }, h(library.Tetris, { store })))
    store.getState().dispatch({ type: 'start' })
  })
  await expect(page.locator('[data-tetris]')).toHaveAttribute('data-status', 'playing')
  expect(await page.evaluate(() => scrollY)).toBe(0)
})
