import { AxeBuilder } from '@axe-core/playwright'
import { expect, expectStatus, start, test } from './fixtures.js'

/** The contrast of each piece of text against all that is painted behind it, where axe gives up. */
const lowestContrast = (game) =>
  game.evaluate((root) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
    const luminanceAfter = (color) => {
      canvas.fillStyle = color
      canvas.fillRect(0, 0, 1, 1)
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
        byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      )
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    }
    const block = root.querySelector('[data-state=locked]') ?? root
    const texts = [...root.querySelectorAll('dt, dd, kbd, button, .ttr-title, .ttr-caption')]
    return Math.min(
      ...texts.map((text) => {
        const layers = []
        for (let node = text; node !== root.parentNode; node = node.parentNode) {
          layers.unshift(...(node.matches('.ttr-screen') ? [block, node] : [node]))
        }
        const behind = layers
          .map((node) => luminanceAfter(getComputedStyle(node).backgroundColor))
          .at(-1)
        const ink = luminanceAfter(getComputedStyle(text).color)
        return Math.max(ink, behind) / Math.min(ink, behind)
      }),
    )
  })

for (const [theme, hasTouch] of [
  ['light', false],
  ['dark', true],
  ['contrast', false],
]) {
  test.describe(`the ${theme} theme`, () => {
    test.use({ hasTouch })

    test('passes axe and has AA contrast on every screen', async ({ page, open }) => {
      const { first } = await open({ game: { theme } })
      await first.focus()
      const steps = {
        ready: [],
        playing: ['Enter', 'c', 'Space'],
        paused: ['p'],
        over: ['p', ...Array(25).fill('Space')],
      }
      for (const [status, keys] of Object.entries(steps)) {
        for (const key of keys) await page.keyboard.press(key)
        await expectStatus(first, status)
        await page.evaluate(() => document.getAnimations().forEach((motion) => motion.finish()))
        const { violations } = await new AxeBuilder({ page })
          .include('#first')
          .options({ preload: false })
          .analyze()
        expect(violations).toEqual([])
        expect(await lowestContrast(first)).toBeGreaterThanOrEqual(4.5)
      }
    })
  })
}

test('focus is visible, and a key describes the position', async ({ page, open }) => {
  const { first } = await open()
  await page.getByLabel('Comment').focus()
  for (const key of ['Tab', 'Enter', 'i']) await page.keyboard.press(key)
  await expect(first).toHaveCSS('outline-style', 'solid')
  await expect(first.getByRole('status')).toContainText('O in columns 5 to 6')
})

for (const { name, game, media } of [
  { name: 'patterns', game: { patterns: true }, media: {} },
  { name: 'forced colours', game: {}, media: { forcedColors: 'active' } },
]) {
  test(`with ${name}, all seven pieces differ without their hues`, async ({ page, open }) => {
    await page.emulateMedia(media)
    const { first } = await open({ game: { ...game, board: ['IJLOSTZ...'] } })
    const marks = await first
      .locator('[data-state=locked]')
      .evaluateAll((cells) =>
        cells
          .map((cell) => getComputedStyle(cell))
          .map((style) => style.backgroundSize.startsWith('64%') && style.backgroundImage),
      )
    expect(new Set(marks.filter(Boolean)).size).toBe(7)
  })
}

test('keys work with Caps Lock, a Russian layout and an input method', async ({ page, open }) => {
  const { first } = await open()
  await start(first)
  const cdp = await page.context().newCDPSession(page)
  for (const [key, status] of [
    ['P', 'paused'],
    ['з', 'playing'],
    ['Process', 'paused'],
  ]) {
    for (const type of ['keyDown', 'keyUp'])
      await cdp.send('Input.dispatchKeyEvent', { type, key, code: 'KeyP' })
    await expectStatus(first, status)
  }
})
