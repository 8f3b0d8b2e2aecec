import { expect } from '@playwright/test'
import { gameTag, test } from './element-pages.js'
import { expectStatus, start } from './fixtures.js'

test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true })

test('of two tabs on a phone, the one that is not saved says so', async ({ context, visit }) => {
  async function openTab() {
    const tab = await context.newPage()
    await visit(gameTag('storage-key="tabs"'), tab)
    return { tab, game: tab.locator('[data-tetris]'), notice: tab.locator('[data-unsaved]') }
  }
  async function press({ game }, ...keys) {
    for (const key of keys) await game.press(key)
  }

  const first = await openTab()
  await start(first.game)
  await press(first, 'Space', 'p')
  const second = await openTab()
  await expectStatus(second.game, 'paused')
  await press(second, 'p', 'Space', 'Space', 'p')
  await expect(first.notice).toBeInViewport({ ratio: 1 })

  await press(first, 'p', 'p')
  const third = await openTab()
  await expect(third.game.locator('.ttr-field [data-state=locked]')).toHaveCount(12)

  await press(first, 'p', 'Space', 'p')
  await expect(first.notice).toHaveCount(0)
  await expect(second.notice).toBeInViewport({ ratio: 1 })
})
