import { expect, test } from './layout-page.js'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } })

/** Swipes up from the first field, and gives how far the page has scrolled. */
async function scrollBySwipe(page) {
  await page.evaluate(() => {
    document.body.style.height = '3000px'
    scrollTo(0, 0)
  })
  await expect(page.locator('[data-tetris]')).toHaveAttribute('data-status', 'playing')
  const { x, y, width, height } = await page.locator('.ttr-well').first().boundingBox()
  const cdp = await page.context().newCDPSession(page)
  const at = (up) => [{ x: x + width / 2, y: y + height / 2 - up }]
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) })
  for (let up = 20; up <= 160; up += 20) {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(up) })
  }
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  )
  const scrolled = await page.evaluate(() => scrollY)
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] })
  return scrolled
}

test('a finger scrolls past a game that a bot plays, until a person takes over', async ({
  page,
}) => {
  await page.evaluate(() => {
    const store = library.createTetrisStore({ seed: 1 })
    window.playAs = (player) =>
      show(
        h(library.Tetris, { store, pauseOnBlur: false }, h(library.Playfield), h(library[player])),
      )
    playAs('Bot')
    store.getState().dispatch({ type: 'start' })
  })
  expect(await scrollBySwipe(page)).toBeGreaterThan(50)
  await page.evaluate(() => playAs('TouchControls'))
  expect(await scrollBySwipe(page)).toBe(0)
})

test('a match against a bot keeps the fingers', async ({ page }) => {
  await page.evaluate(() => show(h(library.Versus, { opponent: 'easy', countdown: 0 })))
  await page.getByRole('button', { name: 'Start' }).tap()
  expect(await scrollBySwipe(page)).toBe(0)
})
