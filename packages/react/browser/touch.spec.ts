import { columnsOf, expect, expectStatus, setStyle, test } from './fixtures.js'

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

const buttonOf = (game, control) => game.locator(`[data-tetris-control=${control}]`)
const boxOf = (game, control) => buttonOf(game, control).boundingBox()
const cellOf = (game) => game.locator('.ttr-field [data-cell]').first().boundingBox()

/** The first game, alone on the screen. */
async function fillScreen(open, game) {
  const first = await begin(open, game)
  await setStyle(first.page().locator('#box'), { position: 'fixed', inset: '0', 'z-index': '9' })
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
  const scrolledAtStart = await page.evaluate(() => window.scrollY)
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
  expect(await page.evaluate(() => window.scrollY)).toBe(scrolledAtStart)
})

test('the page scrolls from the field when no game is running', async ({ page, open }) => {
  const { first } = await open()
  const { stroke } = await fingers(page)
  await stroke(await center(first.locator('.ttr-well')), 0, -150, 300)
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(50)
  await expectStatus(first, 'ready')
})

test('two thumbs that drift apart keep their buttons, and neither zoom nor scroll', async ({
  page,
  open,
}) => {
  const game = await begin(open, { queue: 'O', handling: { repeatDelayMs: 10_000 } })
  await buttonOf(game, 'rotateCw').scrollIntoViewIfNeeded()
  const { send } = await fingers(page)
  const view = () => page.evaluate(() => [visualViewport.scale, scrollY, getSelection().toString()])
  const before = await view()
  const [left, right] = [
    await center(buttonOf(game, 'moveLeft')),
    await center(buttonOf(game, 'rotateCw')),
  ]
  const apart = (px) => [
    { id: 1, x: left.x - px, y: left.y - 2 * px },
    { id: 2, x: right.x + px, y: right.y + px },
  ]
  await send('touchStart', apart(0))
  for (let px = 5; px <= 30; px += 5) await send('touchMove', apart(px))
  await expect(game.locator('[data-pressed]')).toHaveCount(2)
  await send('touchEnd', [])
  await expect(game.locator('[data-pressed]')).toHaveCount(0)
  expect(await view()).toEqual(before)
})

test('nothing in a playing game is left to the browser, but for the click of Pause', async ({
  page,
  open,
}) => {
  const game = await begin(open, {})
  const actions = await game.evaluate((root) =>
    [root, ...root.querySelectorAll('div,button')].map(
      (part) => getComputedStyle(part).touchAction,
    ),
  )
  expect([...new Set(actions)]).toEqual(['none'])
  await page.evaluate(() => {
    window.cancelled = []
    addEventListener('touchstart', (event) => window.cancelled.push(event.defaultPrevented))
  })
  const parts = [
    buttonOf(game, 'moveLeft'),
    game.locator('.ttr-well'),
    game.locator('[data-figure=score]'),
  ]
  for (const part of [...parts, buttonOf(game, 'pause')]) await part.tap()
  await expectStatus(game, 'paused')
  expect(await page.evaluate(() => window.cancelled)).toEqual([true, true, true, false])
})

test('a thumb slides from left to right, but not onto a drop', async ({ page, open }) => {
  const game = await fillScreen(open, { queue: 'O' })
  const { send } = await fingers(page)
  await send('touchStart', [await center(buttonOf(game, 'moveLeft'))])
  await expect.poll(() => columnsOf(game)).toEqual([0, 1])
  await send('touchMove', [await center(buttonOf(game, 'moveRight'))])
  await expect.poll(() => columnsOf(game)).toEqual([8, 9])
  await send('touchMove', [await center(buttonOf(game, 'hardDrop'))])
  await send('touchEnd', [])
  expect(await columnsOf(game, 'locked')).toEqual([])
})

test('a drag is measured in cells as they are seen, under a transform too', async ({
  page,
  open,
}) => {
  const game = await begin(open, { queue: 'O' })
  await setStyle(game, { transform: 'scale(0.5)' })
  const { stroke } = await fingers(page)
  await stroke(await center(game.locator('.ttr-well')), -4.3 * (await cellOf(game)).width, 0, 400)
  await expect.poll(() => columnsOf(game)).toEqual([0, 1])
})

test('a finger still tapping at the end does not play again until it has rested', async ({
  page,
  open,
}) => {
  const game = await fillScreen(open, {})
  const { send } = await fingers(page)
  // The page's clock is the test's, so a slow machine makes no rest between taps.
  await page.evaluate(() => {
    window.now = performance.now()
    performance.now = () => window.now
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now })
  })
  const tapAfter = async (ms, point) => {
    await page.evaluate((passed) => (window.now += passed), ms)
    await send('touchStart', [point])
    await send('touchEnd', [])
  }
  const drop = await center(buttonOf(game, 'hardDrop'))
  while ((await game.getAttribute('data-status')) === 'playing') await tapAfter(300, drop)
  await buttonOf(game, 'start').tap({ trial: true })
  const again = await center(buttonOf(game, 'start'))
  for (let taps = 0; taps < 5; taps++) await tapAfter(300, again)
  await expectStatus(game, 'over')
  await tapAfter(1000, again)
  await expectStatus(game, 'playing')
})

for (const [vibrate, expected] of [
  [undefined, [10]],
  [false, []],
]) {
  test(`a press ${vibrate === false ? 'is still if asked' : 'vibrates'}`, async ({
    page,
    open,
  }) => {
    const game = await begin(open, { touch: { vibrate } })
    await page.evaluate(() => {
      window.vibrations = []
      navigator.vibrate = (ms) => window.vibrations.push(ms)
    })
    await buttonOf(game, 'rotateCw').tap()
    expect(await page.evaluate(() => window.vibrations)).toEqual(expected)
  })
}

for (const [width, height, leastCell] of [
  [390, 750, 26],
  [750, 390, 16],
]) {
  test(`at ${width} × ${height} the buttons lie under the thumbs, clear of the field`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height })
    const game = await fillScreen(open, {})
    const field = await game.locator('.ttr-field').boundingBox()
    expect((await cellOf(game)).width).toBeGreaterThanOrEqual(leastCell)
    const buttons = await game.locator('.ttr-touch button').all()
    expect(buttons).toHaveLength(8)
    for (const box of await Promise.all(buttons.map((button) => button.boundingBox()))) {
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44)
      expect(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height).toBe(true)
      const isBeside = box.x >= field.x + field.width || box.x + box.width <= field.x
      expect(isBeside || box.y >= field.y + field.height).toBe(true)
    }
    const [move, turn] = [await boxOf(game, 'moveRight'), await boxOf(game, 'rotateCcw')]
    expect([move.x + move.width < width / 2, turn.x > width / 2]).toEqual([true, true])
    expect(Math.min(move.y, turn.y)).toBeGreaterThan(height / 2)
    expect((await boxOf(game, 'pause')).y).toBeLessThan(height / 4)
  })
}

test('in a page that sets no height, the game and its buttons fit a small screen', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 375, height: 550 })
  const game = await begin(open, {})
  expect((await game.boundingBox()).height).toBeLessThanOrEqual(550)
})

test('a player can swap sides, or do without buttons for a larger field', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 750 })
  const swapped = await fillScreen(open, { touch: { layout: 'swapped' } })
  expect((await boxOf(swapped, 'moveLeft')).x).toBeGreaterThan((await boxOf(swapped, 'rotateCw')).x)
  const withButtons = (await cellOf(swapped)).width
  const alone = await fillScreen(open, { touch: { layout: 'gestures' } })
  await expect(alone.getByRole('button')).toHaveAccessibleName('Pause')
  expect((await cellOf(alone)).width).toBeGreaterThan(withButtons)
})
