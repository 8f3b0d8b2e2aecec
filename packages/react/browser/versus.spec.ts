import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect } from '@playwright/test'
import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'

const [script, styles] = buildSync({
  entryPoints: [fileURLToPath(new URL('versus-page.tsx', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
  outdir: 'unused',
  jsx: 'automatic',
}).outputFiles

const test = base.extend({
  show: async ({ page }, provide) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await provide(async (props) => {
      await page.setContent(`<!doctype html><html lang="en"><title>Match</title>
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <style>${styles.text}</style><body style="margin: 0"><main style="height: 100svh"></main>`)
      await page.addScriptTag({ content: script.text, type: 'module' })
      await page.waitForFunction(() => window.show)
      await page.evaluate((given) => window.show(given), props)
    })
    expect(errors).toEqual([])
  },
})

/** A four that clears garbage, for which league rules send five rows. */
const WELL = { board: ['XX........', ...Array(4).fill('XXXXX.XXXX')], queue: 'I' }
const PHONE = { hasTouch: true, isMobile: true }

const start = (page) => page.locator('[data-tetris-control=start]').click()
const fieldOf = (page, seat) => page.locator(`[data-player="${seat}"] .ttr-field`).boundingBox()

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

async function lose(page) {
  await press(page, ...Array(16).fill('Space'))
  await expect(page.locator('[data-screen=over]')).toBeVisible()
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** The elements whose text is cut off or that leave the screen. */
const overflowing = (locator) =>
  locator.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect()
        const isOff = left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1
        return (
          isOff ||
          element.scrollWidth > element.clientWidth + 1 ||
          element.scrollHeight > element.clientHeight + 1
        )
      })
      .map((element) => element.textContent),
  )

for (const { name, viewport, leastCell } of [
  { name: 'upright', viewport: { width: 390, height: 750 }, leastCell: 26 },
  { name: 'sideways', viewport: { width: 750, height: 390 }, leastCell: 16 },
]) {
  test.describe(`a phone, ${name}`, () => {
    test.use({ ...PHONE, viewport })

    test('has one’s own field large, and the rival’s figures in sight', async ({ page, show }) => {
      await show({ firstTo: 3 })
      await start(page)
      const [own, rival] = [await fieldOf(page, 0), await fieldOf(page, 1)]
      expect(own.width / 10).toBeGreaterThanOrEqual(leastCell)
      expect(rival.width).toBeLessThan(own.width * 0.75)
      const figures = page.locator('[data-player="1"] [data-figure]')
      await expect(figures).toHaveCount(3)
      for (const shown of [...(await figures.all()), ...(await page.locator('.ttr-key').all())]) {
        await expect(shown).toBeInViewport({ ratio: 1 })
        const box = await shown.boundingBox()
        expect([overlap(box, own), overlap(box, rival)]).toEqual([false, false])
      }
    })

    test('keeps its buttons on the screen in a page that sets no height', async ({
      page,
      show,
    }) => {
      await show({})
      await page.locator('main').evaluate((main) => main.removeAttribute('style'))
      await start(page)
      for (const key of await page.locator('.ttr-key').all()) {
        await expect(key).toBeInViewport({ ratio: 1 })
      }
      expect((await fieldOf(page, 0)).width / 10).toBeGreaterThanOrEqual(leastCell)
    })

    test('fits the result and its replay, in Russian too', async ({ page, show }) => {
      await show({ language: 'russianLabels' })
      await start(page)
      await lose(page)
      await expect.poll(() => overflowing(page.locator('[data-screen=over]'))).toEqual([])
      await page.getByRole('button', { name: 'Смотреть повтор' }).click()
      await expect(page.getByRole('slider')).toBeInViewport({ ratio: 1 })
      expect(await overflowing(page.locator('.ttr-root, .ttr-bar'))).toEqual([])
    })

    test('shows the trainer’s advice whole, without moving or covering the field', async ({
      page,
      show,
    }) => {
      await show({ isTraining: true, queue: 'L', language: 'russianLabels' })
      await start(page)
      const field = await page.locator('.ttr-field').boundingBox()
      await press(page, 'x', 'x', 'x', ...Array(5).fill('ArrowRight'), 'Space')
      const trainer = page.locator('.ttr-trainer[data-fault]')
      await expect(trainer.locator('kbd')).toHaveCount(2)
      await expect.poll(() => overflowing(trainer)).toEqual([])
      await expect.poll(() => page.locator('.ttr-field').boundingBox()).toEqual(field)
      expect(overlap(await trainer.boundingBox(), field)).toBe(false)
    })
  })
}

test.describe('a touch screen', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 750 } })

  test('is told what two players need', async ({ page, show }) => {
    await show({ opponent: 'human' })
    await expect(page.getByText('Two players need a keyboard or two gamepads')).toBeVisible()
  })

  test('is laid out again when it is turned', async ({ page, show }) => {
    await show({})
    await start(page)
    expect((await fieldOf(page, 1)).x).toBeGreaterThan(320)
    await page.setViewportSize({ width: 750, height: 390 })
    await expect.poll(async () => (await fieldOf(page, 1)).x).toBeGreaterThan(400)
  })
})

/** Holds each attack still as it appears, so that a test can look along its path. */
const holdAttacks = (page) =>
  page.evaluate(() => {
    const hold = () => document.querySelector('[data-effect=attack]')?.getAnimations()[0]?.pause()
    new MutationObserver(hold).observe(document.body, { childList: true, subtree: true })
  })

test('an attack crosses from its sender to its target, over neither field', async ({
  page,
  show,
}) => {
  await show({ ...WELL, opponent: 'human' })
  await holdAttacks(page)
  await start(page)
  await press(page, 'w', 'Space')
  const attack = page.locator('[data-effect=attack]')
  await expect(attack).toHaveText('+5')
  const fields = [await fieldOf(page, 0), await fieldOf(page, 1)]
  expect(fields[0].width).toBe(fields[1].width)
  const above = []
  for (const ms of [0, 200, 350, 500]) {
    await attack.evaluate((bolt, at) => void (bolt.getAnimations()[0].currentTime = at), ms)
    const box = await attack.boundingBox()
    expect(fields.some((field) => overlap(box, field))).toBe(false)
    above.push(fields.findIndex(({ x, width }) => x < box.x && box.x < x + width))
  }
  expect([above[0], above.at(-1)]).toEqual([0, 1])
})

for (const [screen, viewport, device] of [
  ['a low window', { width: 1280, height: 560 }, {}],
  ['an upright phone', { width: 390, height: 600 }, PHONE],
  ['a phone on its side', { width: 750, height: 390 }, PHONE],
]) {
  test.describe(screen, () => {
    test.use({ viewport, ...device })

    // In a layout of the whole page, flex and grid try out sizes, and each restyles every cell.
    test('a clear, an attack and new figures lay out only their own boxes', async ({
      page,
      show,
      browser,
    }) => {
      await show(WELL)
      await start(page)
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      )
      await browser.startTracing(page, { categories: ['devtools.timeline'] })
      await press(page, 'ArrowUp', 'Space')
      await page.locator('[data-effect=attack]').first().waitFor()
      await press(page, 'c', 'Space')
      await expect(page.locator('[data-effect=attack]')).toHaveCount(0)
      const { traceEvents } = JSON.parse(await browser.stopTracing())
      const layouts = traceEvents.filter(({ name }) => name === 'Layout')
      expect(layouts.length).toBeGreaterThan(0)
      expect(layouts.filter(({ args }) => !args.beginData.partialLayout)).toHaveLength(0)
    })
  })
}

test('with reduced motion an attack only shows on the meter', async ({ page, show }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await show({ ...WELL, opponent: 'human' })
  await holdAttacks(page)
  await start(page)
  await press(page, 'w', 'Space')
  await expect(page.locator('[data-player="1"] [data-incoming]')).toHaveAttribute(
    'data-incoming',
    '5',
  )
  await expect(page.locator('[data-effect=attack]')).toHaveCount(0)
})

test('a match of two rounds is played by keys, and its result and replay are accessible', async ({
  page,
  show,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await show({ firstTo: 2, countdown: 1 })
  const violations = async () =>
    (await new AxeBuilder({ page }).include('.ttr-root').analyze()).violations
  const root = page.locator('[data-tetris]')
  await root.focus()
  for (const title of ['Bot takes the round', 'Bot wins']) {
    // The result waits until the player's hands have been still.
    await expect(async () => {
      await press(page, 'Enter')
      await expect(root).toHaveAttribute('data-status', 'playing', { timeout: 2500 })
    }).toPass()
    await lose(page)
    await expect(page.locator('.ttr-title')).toHaveText(title)
  }
  // The button is dimmed for as long as it would take a stray key.
  await expect(page.getByRole('button', { name: 'Rematch' })).toHaveCSS('opacity', '1')
  expect(await violations()).toEqual([])
  await page.getByRole('button', { name: 'Watch replay' }).click()
  await page.getByRole('button', { name: 'Round 2' }).click()
  await page.getByRole('slider').press('End')
  await expect(page.locator('[data-ending]')).toHaveText('Player 2 wins')
  expect(await violations()).toEqual([])
})
