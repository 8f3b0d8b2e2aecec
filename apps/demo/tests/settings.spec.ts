import { expect } from '@playwright/test'
import {
  button,
  cells,
  column,
  expectStatus,
  game,
  press,
  SETTINGS_KEY,
  start,
  stopTime,
  tab,
  test,
} from './testing/demo.ts'

const stored = (page) => page.evaluate((key) => localStorage.getItem(key), SETTINGS_KEY)

async function reloadAndPlay(page) {
  await page.reload()
  await tab(page, 'Play').click()
  await expect(game(page)).toBeFocused()
  await start(page)
}

test('a key is bound by pressing it, and a clash is pointed out', async ({ page }) => {
  await stopTime(page)
  await page.goto('./#/settings')
  await button(page, 'Hard drop: Space').click()
  await press(page, 'z')
  await expect(page.getByRole('alert')).toContainText(
    'Z was already in use, and is taken from “Turn left”',
  )
  await expect(page.getByRole('listitem').filter({ hasText: 'No key' })).toContainText('Turn left')
  await button(page, 'Turn left: Add a key').click()
  await press(page, 'Space')
  await expect(button(page, 'Turn left: Space')).toHaveAttribute('aria-pressed', 'false')
  await button(page, 'Pause: P').click()
  await press(page, 'Backspace')

  await reloadAndPlay(page)
  await press(page, 'p', 'Space', 'z')
  await expect(cells(page, 'locked')).toHaveCount(4)
  await expectStatus(page, 'playing')
})

test('handling, half turns, theme, patterns and sound persist and take effect', async ({
  page,
}) => {
  await stopTime(page)
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new Error('Sound was played while it was off')
    }
  })
  await page.goto('./#/settings')
  await page.getByLabel('Repeat delay').fill('50')
  await page.getByLabel('Repeat rate').fill('0')
  await page.getByLabel('Soft-drop speed').press('End')
  await page.getByLabel('Half turns').check()
  await page.getByLabel('Patterns').check()
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck()
  await page.getByRole('radio', { name: 'Dark' }).check()

  await reloadAndPlay(page)
  await expect(game(page)).toHaveAttribute('data-theme', 'dark')
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
  await expect(game(page)).toHaveAttribute('data-patterns')
  await expect(game(page)).toHaveAccessibleDescription(/Half turn: A/)
  await page.keyboard.down('ArrowLeft')
  await page.clock.runFor(60)
  await expect.poll(() => column(page)).toBe(0)
  await press(page, 'ArrowDown')
  // The piece hides its ghost only once it has landed.
  await expect(cells(page, 'ghost')).toHaveCount(0)
})

test('a language is fetched only when chosen, and translates page and game', async ({ page }) => {
  const scripts = []
  page.on('response', (response) => {
    if (response.url().endsWith('.js') && response.ok()) scripts.push(response.text())
  })
  const fetched = async () => (await Promise.all(scripts)).join()
  await page.goto('./#/settings')
  for (const [language, heading, label] of [
    ['简体中文', '设置', '游戏区域'],
    ['繁體中文', '設定', '遊戲區域'],
    ['Русский', 'Настройки', 'Игровое поле'],
  ]) {
    expect(await fetched()).not.toContain(label)
    await page.getByRole('radio', { name: language }).check()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading)
    expect(await fetched()).toContain(label)
  }
  await page.reload()
  await tab(page, 'Играть').click()
  await expect(button(page, 'Начать')).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru')
})

for (const [text, message] of [
  ['{"version":1,"theme":', 'damaged'],
  ['{"version":2,"theme":"sepia"}', 'newer release'],
]) {
  test(`settings that are ${message} stay until they are discarded`, async ({ page }) => {
    await page.addInitScript((entry) => localStorage.setItem(...entry), [SETTINGS_KEY, text])
    await page.goto('./#/settings')
    await page.getByRole('radio', { name: 'Dark' }).check()
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark')
    await expect(page.getByRole('alert')).toContainText(message)
    expect(await stored(page)).toBe(text)
    await button(page, 'Discard it').click()
    await expect(page.getByRole('alert')).toBeHidden()
    expect(JSON.parse(await stored(page))).toMatchObject({ version: 1, theme: 'dark' })
  })
}

test('the game plays where storage is blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    }),
  )
  await page.goto('./')
  await expect(page.getByRole('alert')).toContainText('blocks storage')
  await start(page)
})
