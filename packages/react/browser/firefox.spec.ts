import { launch } from 'puppeteer-core'
import { findFirefox } from '../../../tooling/find-browser.ts'
import { expect, test } from './fixtures.js'

test('plays a game in Firefox', async ({ host }) => {
  const executablePath = findFirefox()
  test.skip(!executablePath, 'No Firefox was found; install it, or set FIREFOX_PATH')
  const browser = await launch({ browser: 'firefox', executablePath })
  try {
    const page = await browser.newPage()
    await page.setViewport({ width: 900, height: 900 })
    await page.goto(host.url({ game: { board: ['XXX.....XX', 'XXX..XXXXX'] } }))
    await page.waitForSelector('[data-hydrated]')
    await page.click('#first [data-tetris-control=start]')
    for (const key of ['ArrowLeft', ' ', 'c'] as const) await page.keyboard.press(key)
    expect(await page.$eval('#first [data-figure=lines] dd', (node) => node.textContent)).toBe('1')
    const cell = await page.$eval('#first [data-state=active]', (node) => [
      node.clientWidth,
      node.clientHeight,
    ])
    expect(cell).toEqual([28, 28])
    for (let piece = 0; piece < 25; piece++) await page.keyboard.press(' ')
    expect(await page.$eval('#first', (root) => root.dataset.status)).toBe('over')
  } finally {
    await browser.close()
  }
})
