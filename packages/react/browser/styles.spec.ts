import { squaresPreset } from '../dist/index.js'
import { columnsOf, expect, setStyle, start, test } from './fixtures.js'

/** Each element's box, relative to the game's, and how it is painted. */
const looksOf = (game) =>
  game.evaluate((root) => {
    const origin = root.getBoundingClientRect()
    return [...root.querySelectorAll('*')]
      .filter((node) => node.checkVisibility() && !node.matches('.ttr-spoken'))
      .map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect()
        const { color, backgroundColor, font, textTransform, outlineStyle } = getComputedStyle(node)
        const box = [x - origin.x, y - origin.y, width, height].map(Math.round)
        return [
          node.className,
          box,
          color,
          backgroundColor,
          font,
          textTransform,
          outlineStyle,
        ].join(' ')
      })
  })

test('its stylesheet changes nothing outside it', async ({ page, open, complaints }) => {
  const outside = () =>
    page
      .locator('html, body, h1, form, input, form > button, section p:first-child')
      .evaluateAll((nodes) =>
        nodes.map((node) => {
          const style = getComputedStyle(node)
          const isSize = /height|block-size|origin/
          return [...style]
            .filter((name) => !isSize.test(name))
            .map((name) => style.getPropertyValue(name))
        }),
      )
  await open({ without: 'game.css' })
  await expect.poll(() => complaints.length).toBe(1)
  complaints.pop()
  const before = await outside()
  await open()
  expect(await outside()).toEqual(before)
})

test("it looks the same under the host's reset, and on a right-to-left page", async ({ open }) => {
  const plain = await looksOf((await open({ without: 'reset.css' })).first)
  expect(await looksOf((await open()).first)).toEqual(plain)
  expect(await looksOf((await open({ dir: 'rtl' })).first)).toEqual(plain)
})

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'with touch' : 'with a mouse', () => {
    test.use({ hasTouch })

    test('it fits any container, with square cells', async ({ page, open }) => {
      const { first } = await open({ dir: 'rtl' })
      const box = page.locator('#box')
      for (const display of ['block', 'flex', 'grid']) {
        for (const [width, height] of [[240], [333], [1200], [240, 360], [900, 420], [300, 900]]) {
          await setStyle(box, { display, width: `${width}px`, height: height ? `${height}px` : '' })
          const { overflow, cells, fills } = await first.evaluate((root) => {
            const outer = root.parentNode.getBoundingClientRect()
            const boxes = (selector) =>
              [...root.querySelectorAll(selector)].map((node) => node.getBoundingClientRect())
            const all = boxes('*').filter((rect) => rect.width > 1)
            const spill = (rect) =>
              Math.max(
                outer.left - rect.left,
                rect.right - outer.right,
                outer.top - rect.top,
                rect.bottom - outer.bottom,
              )
            const sizes = boxes('.ttr-field [data-cell]').flatMap((rect) => [
              rect.width,
              rect.height,
            ])
            return {
              overflow: Math.max(...all.map(spill)),
              cells: [...new Set(sizes)],
              fills: sizes[0] >= 10,
            }
          })
          const where = `${display} ${width} by ${height}`
          expect(overflow, where).toBeLessThanOrEqual(0.5)
          expect([cells.length, fills], where).toEqual([1, true])
        }
      }
    })
  })
}

test('nothing shifts from loading, through play, to the end', async ({ page, open }) => {
  const { first } = await open({ game: { level: 5, board: ['XXXX..XXXX', 'XXXX..XXXX'] } })
  const frames = () =>
    first
      .locator('.ttr-panel, .ttr-field, [data-figure]')
      .evaluateAll((nodes) => nodes.map((node) => JSON.stringify(node.getBoundingClientRect())))
  await first.focus()
  const before = await frames()
  for (const key of ['Enter', 'c', 'Space']) await page.keyboard.press(key)
  await expect(first.locator('[data-figure=score] dd')).toHaveText(/^7,5\d\d$/)
  expect(await frames()).toEqual(before)
  // Once it is over, a late Space would be the page's, and scroll it.
  await page.evaluate(() => addEventListener('keydown', (event) => event.preventDefault()))
  while ((await first.getAttribute('data-status')) === 'playing') await page.keyboard.press('Space')
  expect(await frames()).toEqual(before)
  // Previews move up and figures grow, each within its own panel.
  const shifts = await first.evaluate((game) => {
    const panels = [...game.querySelectorAll('.ttr-panel, .ttr-callouts')]
    const isWithin = (panel) => (box) => {
      const { left, right, top, bottom } = panel.getBoundingClientRect()
      return Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) <= 1
    }
    const observer = new PerformanceObserver(() => {})
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer
      .takeRecords()
      .flatMap(({ sources }) => sources)
      .map(({ previousRect, currentRect }) => [previousRect.toJSON(), currentRect.toJSON()])
      .filter((boxes) => !panels.some((panel) => boxes.every(isWithin(panel))))
  })
  expect(shifts).toEqual([])
})

test('a shift or a turn causes no layout', async ({ page, open }) => {
  await page.clock.install()
  const { first } = await open({ game: { queue: 'T', patterns: true } })
  await start(first)
  await page.clock.pauseAt(Date.now() + 2000)
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Performance.enable')
  const layouts = async () => {
    await first.boundingBox()
    const { metrics } = await cdp.send('Performance.getMetrics')
    return metrics.find(({ name }) => name === 'LayoutCount').value
  }
  await page.keyboard.press('ArrowLeft')
  const before = await layouts()
  for (const key of ['ArrowLeft', 'x', 'ArrowRight', 'z', 'ArrowLeft']) {
    await page.keyboard.press(key)
    expect(await layouts()).toBe(before)
  }
  expect(await columnsOf(first)).toEqual([1, 2, 3])
})

test("an ancestor's variables win over the theme, a background image among them", async ({
  page,
  open,
}) => {
  const { first, second } = await open({ game: { theme: 'dark' } })
  await start(first)
  await setStyle(page.locator('#box'), {
    '--tetris-o': 'rgb(1, 2, 3)',
    '--tetris-background-image': 'linear-gradient(red, blue)',
    '--tetris-cell-size': '20px',
  })
  const block = first.locator('[data-state=active]').first()
  await expect(block).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await expect(block).toHaveCSS('width', '20px')
  await expect(first).toHaveCSS('background-image', /linear-gradient/)
  await expect(second).toHaveCSS('background-image', 'none')
})

test('the automatic theme follows the system, and a chosen one does not', async ({
  page,
  open,
}) => {
  const { first, second } = await open({ game: { theme: 'light' } })
  const background = (game) => game.evaluate((root) => getComputedStyle(root).backgroundColor)
  const light = await background(first)
  expect(await background(second)).toBe(light)
  await page.emulateMedia({ colorScheme: 'dark' })
  expect(await background(first)).toBe(light)
  expect(await background(second)).not.toBe(light)
})

test("a preset's look and size arrive even where the policy blocks the server's inline style", async ({
  open,
  complaints,
}) => {
  const { first } = await open({ game: { preset: squaresPreset } })
  await expect(first.locator('.ttr-field')).toHaveCSS('background-color', 'rgb(224, 224, 224)')
  await expect(first.locator('.ttr-board')).toHaveCSS('--_rows', '23')
  expect(complaints.splice(0).filter((text) => !text.includes('inline style'))).toEqual([])
})
