import { expect } from '@playwright/test'
import {
  button,
  cells,
  column,
  game,
  press,
  SETTINGS_KEY,
  start,
  stopTime,
  tab,
  test,
} from './testing/demo.ts'

const VERSION_1 =
  '{"version":1,"theme":"dark","patterns":true,"sound":false,"language":"en","controls":{"guideline":{"handling":{"repeatDelayMs":50,"repeatIntervalMs":0,"softDropFactor":"instant"},"halfTurns":true}}}'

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
  await page.getByRole('button', { name: /^Hard drop: Space/ }).click()
  await press(page, 'z')
  await expect(page.getByRole('main')).toContainText(/Z.*“Turn left”/)
  await page.getByRole('button', { name: /^Start: Enter/ }).click()
  await press(page, 'r')
  await expect(page.getByRole('main')).toContainText('R both starts and restarts')

  await page.reload()
  await tab(page, 'Play').click()
  await expect(game(page)).toBeFocused()
  await press(page, 'r', 'Space', 'z')
  await expect(cells(page, 'locked')).toHaveCount(4)
})

test('settings that the first release stored take effect, beside a new one', async ({ page }) => {
  await stopTime(page)
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new Error('Sound was played while it was off')
    }
  })
  await page.goto('./#/settings')
  await page.evaluate((entry) => localStorage.setItem(...entry), [SETTINGS_KEY, VERSION_1])
  await page.reload()
  await page.getByRole('radio', { name: 'Neon' }).check()
  expect(JSON.parse(await stored(page))).toEqual({
    ...JSON.parse(VERSION_1),
    version: 2,
    skin: 'neon',
  })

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
  ['{"version":3,"theme":"sepia"}', 'newer release'],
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
    expect(JSON.parse(await stored(page))).toMatchObject({ version: 2, theme: 'dark' })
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
  await expect(page.getByRole('alert').first()).toContainText('blocks storage')
  await start(page)
})
