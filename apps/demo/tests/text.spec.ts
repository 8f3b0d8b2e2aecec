import { expect } from '@playwright/test'
import { phone, stopTime, storeSettings, test } from './testing/demo.ts'
import { GAMES, importSample, PAGES, visit } from './testing/screens.ts'

/** Every piece of text that reaches past the side of a box around it, or of the window. */
function overflowingText() {
  const found = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode
    // Code scrolls, and the others draw their text for themselves.
    if (!data.trim() || parentElement.closest('pre, option, textarea')) continue
    if (!parentElement.checkVisibility({ visibilityProperty: true })) continue
    const range = document.createRange()
    range.selectNode(walker.currentNode)
    const text = range.getBoundingClientRect()
    for (let box = parentElement; box; box = box.parentElement) {
      const { display, clipPath, position } = getComputedStyle(box)
      // It is only for screen readers.
      if (clipPath === 'inset(50%)') break
      if (display === 'inline' || display === 'contents') continue
      const { left, right } = box.getBoundingClientRect()
      if (text.left < left - 1 || text.right > right + 1) {
        found.push(`“${data}” leaves ${box.localName}.${box.className}, ${right - left} px wide`)
        break
      }
      if (position === 'fixed') break
    }
  }
  return found
}

const ADDRESSES = [...GAMES, 'play?goal=sprint', 'play?version=triangles&goal=cheese100', ...PAGES]

test.use(phone(360, 640))

for (const language of ['en', 'ru', 'zh-Hans', 'zh-Hant']) {
  test(`no text overflows in ${language}`, async ({ page }) => {
    await stopTime(page)
    await storeSettings(page, { language })
    await importSample(page)
    const found = new Set()
    const look = async (place) => {
      for (const fault of await page.evaluate(overflowingText)) found.add(`${place}: ${fault}`)
    }
    for (const address of ADDRESSES) {
      await visit(page, address)
      for (const [width, height] of [
        [360, 640],
        [750, 390],
        [900, 700],
      ]) {
        await page.setViewportSize({ width, height })
        const place = `${address.slice(0, 20)} at ${width}`
        if (width < 900)
          await page.evaluate(() => document.querySelector('[popover]')?.showPopover())
        await look(place)
        await page.evaluate(() => document.querySelector('[popover]')?.hidePopover())
      }
    }
    expect([...found]).toEqual([])
  })
}
