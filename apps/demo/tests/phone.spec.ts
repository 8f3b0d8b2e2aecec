import { expect } from '@playwright/test'
import { button, expectStatus, game, open, phone, press, radio, start } from './testing/demo.ts'
import { stopTime, test } from './testing/demo.ts'
import { visit } from './testing/screens.ts'

/** The player's own field, and whatever of the site's lies over it. */
function measure(page) {
  return page
    .getByRole('img', { name: 'Playing field' })
    .first()
    .evaluate((field) => {
      const boxes = [...field.querySelectorAll('[data-cell]')].map((cell) =>
        cell.getBoundingClientRect(),
      )
      const keys = [...document.querySelectorAll('[data-tetris-control], .toolbar button')]
        .filter((key) => key.checkVisibility())
        .map((key) => key.getBoundingClientRect())
      const isCovered = ({ x, y, width, height }) =>
        !document
          .elementFromPoint(x + width / 2, y + height / 2)
          ?.closest('[data-tetris], .toolbar button')
      const touches = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
      return {
        cell: boxes.at(-1).width,
        smallestButton: Math.min(...keys.flatMap(({ width, height }) => [width, height])),
        covered: [...boxes, ...keys].filter(isCovered).map(({ x, y }) => `at ${x}, ${y}`),
        buttonsOnField: keys.filter((key) => boxes.some((box) => touches(key, box))).length,
      }
    })
}

for (const [width, height, leastCell] of [
  [390, 750, 26],
  [750, 390, 16],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use(phone(width, height))

    test(`cells are ${leastCell} px or more, and nothing covers them or the buttons`, async ({
      page,
    }) => {
      await stopTime(page)
      for (const address of [
        'play',
        'play?version=league',
        'play?version=nes',
        'puzzles',
        'finesse',
        'versus',
      ]) {
        await visit(page, address)
        if ((await game(page).getAttribute('data-status')) === 'ready')
          await button(page, 'Start').tap()
        await page.clock.runFor(3100)
        await expectStatus(page, 'playing')
        await expect(page.getByRole('navigation')).toBeHidden()
        await expect(page.locator('.summary')).toBeHidden()
        await expect(button(page, 'Left')).toBeInViewport({ ratio: 1 })
        const { cell, smallestButton, ...rest } = await measure(page)
        expect.soft(cell, address).toBeGreaterThanOrEqual(leastCell)
        expect.soft(smallestButton, address).toBeGreaterThanOrEqual(44)
        expect.soft(rest, address).toEqual({ covered: [], buttonsOnField: 0 })
      }
    })
  })
}

test.describe('on a small phone', () => {
  test.use(phone(360, 640))

  test('the tools of a puzzle cover none of the pieces to come', async ({ page }) => {
    await open(page, '#/puzzles?puzzle=perfect-14')
    const previews = game(page).locator('[data-state=preview]')
    await expect(previews).toHaveCount(7 * 4)
    const covered = await previews.evaluateAll((cells) =>
      cells.filter((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect()
        return document.elementFromPoint(x + width / 2, y + height / 2)!.closest('.toolbar')
      }),
    )
    expect(covered).toHaveLength(0)
  })
})

test.describe('on a phone', () => {
  test.use(phone(390, 750))

  test('the navigation gives way, and comes back only when the thumbs have stopped', async ({
    page,
  }) => {
    await stopTime(page)
    await open(page)
    await button(page, 'Modern · Endless').tap()
    await radio(page, 'League').tap()
    await button(page, 'Done').tap()
    await expect(button(page, 'League · Endless')).toBeVisible()
    await button(page, 'Start').tap()
    await button(page, 'Pause').tap()
    await expect(page.getByRole('navigation')).toBeVisible()
    await button(page, 'Resume').tap()
    await expect(page.getByRole('navigation')).toBeHidden()

    const { x, y } = await button(page, 'Hard drop').boundingBox()
    for (let tap = 0; tap < 25; tap++) {
      await page.touchscreen.tap(x + 30, y + 20)
      await page.clock.runFor(300)
    }
    await expectStatus(page, 'over')
    await expect(page.getByRole('navigation')).toBeHidden()
    await page.clock.runFor(1000)
    await expect(page.getByRole('navigation')).toBeVisible()
  })

  test('a finger paints in Practice, and the hint’s diagram can be read', async ({ page }) => {
    await open(page, '#/practice?board=XXXXXX....-XXXXXX....&queue=OO')
    await button(page, 'Hint').tap()
    const diagram = await page
      .getByRole('img', { name: 'The finished perfect clear' })
      .boundingBox()
    expect([diagram.width, diagram.height]).toEqual([140, 28])
    await button(page, 'Edit').tap()
    await page.locator('.ttr-editor [data-cell=empty]').last().tap()
    await expect(page).toHaveURL(/board=XXXXXX\.{4}-XXXXXX\.{3}X/)
  })

  test('a tab whose game was played on in another takes it up, and offers it after a restart', async ({
    page,
    context,
  }) => {
    await open(page)
    await start(page)
    await press(page, 'Space', 'p')
    const other = await context.newPage()
    await open(other)
    await start(other)
    await press(other, 'Space', 'Space', 'p')
    await expectStatus(other, 'paused')
    await expect(game(page).locator('.ttr-field [data-state=locked]')).toHaveCount(12)
    await press(page, 'r', 'p')
    const notice = page.getByRole('alert')
    await expect(notice).toContainText('Another game is saved too')
    await expect(notice).toBeInViewport({ ratio: 1 })
    const { y, height } = await notice.boundingBox()
    expect(y + height).toBeLessThanOrEqual((await page.locator('.summary').boundingBox()).y)
  })
})

test.describe('the cost of a new piece', () => {
  test.use(phone(390, 664))

  // One `:has()` rule that ends in `*`, in any stylesheet, is enough to restyle the whole game.
  test('is no layout of the page, and a restyle of fewer elements than the field has cells', async ({
    page,
    browser,
  }) => {
    await open(page)
    await start(page)
    const nextFrame = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
    await nextFrame()
    await browser.startTracing(page, { categories: ['devtools.timeline'] })
    await page.keyboard.press('Space')
    await nextFrame()
    const { traceEvents } = JSON.parse(await browser.stopTracing())
    const all = (kind) => traceEvents.filter(({ name }) => name === kind).map(({ args }) => args)
    const restyled = all('UpdateLayoutTree').map(({ elementCount = 0 }) => elementCount)
    expect(Math.max(...restyled)).toBeLessThan(200)
    expect(new Set(all('Layout').map(({ beginData }) => beginData.partialLayout))).toEqual(
      new Set([true]),
    )
  })
})
