import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'
import {
  button,
  cells,
  expectStatus,
  game,
  lose,
  open,
  PHONE,
  recordedGame,
  start,
  stopTime,
  tab,
  test,
} from './testing/demo.ts'

/** Addresses by their headings. */
const GAMES = {
  Modern: 'play',
  Versus: 'versus',
  'Watch the bot': 'watch?pace=1',
  Practice: 'practice',
  Replay: `replay?data=${recordedGame().data}`,
}
const CLASSICS = Object.fromEntries(
  ['NES', 'Squares', 'Bare', 'Triangles', 'Lite'].map((name) => [
    name,
    `play?version=${name.toLowerCase()}`,
  ]),
)
const PAGES = { 'Best results': 'results', Settings: 'settings' }

async function visit(page, heading, address) {
  await page.goto(`./#/${address}`)
  await expect(page.locator('h1').last()).toHaveText(heading)
}

async function expectAccessible(page) {
  // Legacy mode analyses in the page itself, rather than opening another for each run.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  expect(found, page.url().slice(0, 80)).toEqual([])
}

test('each screen has its own address and title, and Back retraces them', async ({ page }) => {
  const tabs = ['Play', 'Versus', 'Bot', 'Practice', 'Results', 'Settings']
  await open(page)
  const addresses = new Set([page.url()])
  for (const name of tabs.slice(1)) {
    await tab(page, name).click()
    await expect(page).toHaveTitle(`${name} · Tetris`)
    addresses.add(page.url())
  }
  expect(addresses.size).toBe(tabs.length)
  for (const name of tabs.toReversed().slice(1)) {
    await page.goBack()
    await expect(tab(page, name)).toHaveAttribute('aria-current', 'page')
  }
  await start(page)
})

for (const [device, options] of Object.entries({
  'a light desktop': { colorScheme: 'light' },
  'a dark phone': { colorScheme: 'dark', ...PHONE },
})) {
  test.describe(`on ${device}`, () => {
    test.use(options)

    test('axe finds nothing on any screen', async ({ page }) => {
      for (const [heading, address] of Object.entries({ ...GAMES, ...PAGES })) {
        await visit(page, heading, address)
        await expectAccessible(page)
      }
      await visit(page, 'Replay', 'replay?data=broken')
      await expectAccessible(page)
    })

    test('every game is wholly in view, with nothing to scroll', async ({ page }) => {
      await stopTime(page)
      for (const [heading, address] of Object.entries({ ...GAMES, ...CLASSICS })) {
        await visit(page, heading, address)
        const widget = page.locator('[data-tetris], [role=group][lang]')
        await expect(widget).toBeInViewport({ ratio: 0.999 })
        const measured = await widget.evaluate((root) => ({
          spill: root.scrollHeight - root.clientHeight,
          width: document.documentElement.scrollWidth,
          height: document.documentElement.scrollHeight,
        }))
        expect(measured, address).toEqual({ spill: 0, ...page.viewportSize() })
      }
    })
  })
}

test('axe finds nothing in the dialogs or after a game', async ({ page }) => {
  await open(page)
  await start(page)
  await tab(page, 'Results').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(game(page)).toBeFocused()
  await start(page)
  await lose(page)
  await expectAccessible(page)
  await button(page, 'Embed this').click()
  await expectAccessible(page)
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('a version is chosen in the sheet, and played by touch', async ({ page }) => {
    await open(page)
    await button(page, 'Modern · Endless').tap()
    await expectAccessible(page)
    await page.getByRole('radio', { name: 'Bare' }).tap()
    await button(page, 'Done').tap()
    await expect(button(page, 'Bare · Endless')).toBeVisible()
    await button(page, 'Start').tap()
    await expectStatus(page, 'playing')
    await button(page, 'Hard drop').tap()
    await expect(cells(page, 'locked').first()).toBeVisible()
  })
})
