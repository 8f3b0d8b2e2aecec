import { expect } from '@playwright/test'
import { button, cells, clipboard, game, press, radio, start, test } from './testing/demo.ts'
import { phone, stopTime, storeSettings } from './testing/demo.ts'
import { plainPage, reactPage, serve } from './testing/host-page.ts'

/** What the choices decide, as the browser has worked it out. */
function lookOf(page) {
  return game(page).evaluate((root) => {
    const block = getComputedStyle(root.querySelector('[data-state=locked]'))
    return {
      background: getComputedStyle(root).backgroundColor,
      blockShadows: block.boxShadow.replaceAll(/rgba?\(.*?\)|color\(.*?\)|[\d.]+px/g, ''),
      figures: [...root.querySelectorAll('[data-figure]')].map((figure) => figure.dataset.figure),
      hasNext: root.textContent.includes('Next'),
      hasLegend: root.querySelector('kbd') !== null,
      hasPatterns: root.hasAttribute('data-patterns'),
    }
  })
}

for (const { name, picks, toggles, expected } of [
  {
    name: 'with keys',
    picks: ['Neon', 'Sunset', 'With keys'],
    toggles: ['Level', 'Time', 'Patterns'],
    expected: {
      background: 'rgb(71, 23, 66)',
      figures: ['score', 'lines', 'time'],
      hasLegend: true,
      hasPatterns: true,
    },
  },
  {
    name: 'field only',
    picks: ['Flat', 'Candy', 'Field only'],
    toggles: [],
    expected: { background: 'rgb(255, 223, 236)', figures: [], hasNext: false },
  },
]) {
  test(`both kinds of code run as the preview showed: ${name}`, async ({ page }) => {
    await page.goto('./#/studio')
    for (const pick of picks) await radio(page, pick).check()
    for (const toggle of toggles) await page.getByRole('checkbox', { name: toggle }).click()
    const shown = await lookOf(page)
    expect(shown).toMatchObject(expected)

    await button(page, 'Copy code').click()
    await expect(button(page, 'Copied')).toBeVisible()
    const react = await clipboard(page)
    await radio(page, 'Script tag').check()
    const html = await page.getByRole('group', { name: 'Code' }).last().innerText()

    for (const body of [await reactPage(react), plainPage(html)]) {
      await serve(page, body)
      await game(page).focus()
      await start(page)
      await press(page, 'Space')
      await expect(cells(page, 'locked')).toHaveCount(4)
      expect(await lookOf(page)).toEqual(shown)
    }
  })
}

test('the preview and its React code are in the visitor’s language', async ({ page }) => {
  await storeSettings(page, { language: 'ru' })
  await page.goto('./#/studio')
  await expect(game(page)).toContainText('Далее')
  await serve(page, await reactPage(await page.locator('pre').innerText()))
  await expect(button(page, 'Начать')).toBeVisible()
})

test('a dragged colour shows at once, and changes the address no faster than Safari allows', async ({
  page,
}) => {
  await stopTime(page)
  await page.goto('./#/studio?colors=paper')
  const writes = await page.getByLabel('Background').evaluate(async (input) => {
    let count = 0
    const replaceState = history.replaceState.bind(history)
    history.replaceState = (...given) => {
      count++
      replaceState(...given)
    }
    for (let blue = 100; blue <= 220; blue++) {
      // Past the setter with which React tells its own changes from a person's.
      Reflect.set(HTMLInputElement.prototype, 'value', `#4050${blue.toString(16)}`, input)
      input.dispatchEvent(new Event('input', { bubbles: true }))
      await Promise.resolve()
    }
    return count
  })
  expect(writes).toBeLessThan(100)
  await expect(game(page)).toHaveCSS('background-color', 'rgb(64, 80, 220)')
  await button(page, 'Copy link').click()
  await expect(button(page, 'Copied')).toBeVisible()
  expect(await clipboard(page)).toContain('colors=4050dc-')
  await page.clock.runFor(1000)
  await expect(page).toHaveURL(await clipboard(page))
})

test.describe('on a phone', () => {
  test.use(phone(390, 780))

  test('the preview’s button covers none of its figures', async ({ page }) => {
    await page.goto('./#/studio?layout=keys')
    const figure = (await page.locator('[data-figure=lines]').boundingBox())!
    const tryIt = (await button(page, 'Try it').boundingBox())!
    expect(tryIt.y).toBeGreaterThanOrEqual(figure.y + figure.height)
  })
})
