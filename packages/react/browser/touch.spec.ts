import { columnsOf, expect, expectStatus, test } from './fixtures.js'

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } })

async function center(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Real touches, stamped with their own times so that a slow machine makes the same gesture. */
async function fingers(page) {
  const cdp = await page.context().newCDPSession(page)
  const send = (type, touchPoints, timestamp?) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
  const stroke = async (from, dx, dy, ms) => {
    const began = (Date.now() - ms) / 1000
    await send('touchStart', [from], began)
    for (let step = 1; step <= 8 && (dx || dy); step++) {
      const point = { x: from.x + (dx * step) / 8, y: from.y + (dy * step) / 8 }
      await send('touchMove', [point], began + (ms * step) / 8000)
    }
    await send('touchEnd', [], began + ms / 1000)
  }
  return { send, stroke }
}

async function begin(open, game) {
  const { first } = await open({ game, without: 'reset.css' })
  await first.getByRole('button', { name: 'Start' }).tap()
  await expectStatus(first, 'playing')
  return first
}

test('buttons repeat while held, and take two fingers at once', async ({ page, open }) => {
  const game = await begin(open, { queue: 'I' })
  const { send } = await fingers(page)
  const at = async (name, id) => ({
    ...(await center(game.getByRole('button', { name, exact: true }))),
    id,
  })
  const [left, turn] = [await at('Left', 1), await at('Turn right', 2)]
  await send('touchStart', [left])
  await expect.poll(() => columnsOf(game)).toEqual([0, 1, 2, 3])
  await send('touchStart', [left, turn])
  await expect.poll(() => columnsOf(game)).toEqual([0])
  await send('touchEnd', [])
  await game.getByRole('button', { name: 'Hard drop' }).tap()
  await expect.poll(() => columnsOf(game, 'locked')).toEqual([0])
  await expect(game.locator('[data-state=locked]')).toHaveCount(4)
  await game.getByRole('button', { name: 'Pause' }).tap()
  await expectStatus(game, 'paused')
})

test('drag moves, tap turns, flicks drop and hold, and the page stays still', async ({
  page,
  open,
}) => {
  const game = await begin(open, { queue: 'IT' })
  const { stroke } = await fingers(page)
  const from = await center(game.locator('.ttr-well'))
  const cell = (await game.locator('.ttr-well').boundingBox()).width / 10
  await stroke(from, -2.3 * cell, 4, 400)
  await expect.poll(() => columnsOf(game)).toEqual([1, 2, 3, 4])
  await stroke(from, 0, 0, 60)
  await expect.poll(() => columnsOf(game)).toEqual([3])
  await stroke(from, 0, 3 * cell, 900)
  await expect(game.locator('[data-figure=score] dd')).toHaveText(/^[23]$/)
  await stroke(from, 1.5 * cell, 6 * cell, 80)
  await expect.poll(() => columnsOf(game, 'locked')).toEqual([3])
  await stroke(from, 0, -6 * cell, 80)
  await expect(
    game.getByRole('group', { name: 'Hold' }).getByRole('img', { name: 'T' }),
  ).toBeVisible()
  expect(await page.evaluate(() => window.scrollY)).toBe(0)
})

test('the page scrolls from the field when no game is running', async ({ page, open }) => {
  const { first } = await open()
  const { stroke } = await fingers(page)
  await stroke(await center(first.locator('.ttr-well')), 0, -150, 300)
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(50)
  await expectStatus(first, 'ready')
})

test('on a phone held sideways, the field and its buttons fit the screen together', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 740, height: 360 })
  const game = await begin(open, {})
  const [whole, field, left] = await Promise.all(
    [game, game.locator('.ttr-field'), game.getByRole('button', { name: 'Left', exact: true })].map(
      (part) => part.boundingBox(),
    ),
  )
  expect(whole.height).toBeLessThanOrEqual(360)
  expect(field.height).toBeGreaterThan(300)
  expect(left.x).toBeGreaterThan(field.x + field.width)
})
