// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import { test as base, expect } from '@playwright/test'
import { launch } from 'puppeteer-core'
import { findFirefox } from '../../../../tooling/find-browser.ts'

/** Puppeteer would click at once, even on a screen that is still arriving and takes no click. */
function takesClicks(element) {
  return getComputedStyle(element).pointerEvents !== 'none'
}

function visitorOn(page, baseURL) {
  const texts = (selector) => page.$$eval(selector, (all) => all.map((node) => node.textContent))
  return {
    open: (address) => page.goto(`${baseURL}#/${address}`),
    reload: () => page.reload(),
    texts,
    count: async (selector) => (await texts(selector)).length,
    click: (words) =>
      page
        .locator(`::-p-xpath((//button | //a)[contains(., "${words}")])`)
        .filter(takesClicks)
        .click(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key)
    },
  }
}

export const test = base.extend({
  firefox: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const executablePath = findFirefox()
      const browser = executablePath && (await launch({ browser: 'firefox', executablePath }))
      await provide(browser)
      await browser?.close()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  visitor: async ({ firefox, baseURL, viewport }, provide) => {
    base.skip(!firefox, 'No Firefox was found; install it, or set FIREFOX_PATH')
    const context = await firefox.createBrowserContext()
    const page = await context.newPage()
    await page.setViewport(viewport)
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await provide(visitorOn(page, baseURL))
    await context.close()
    expect(errors).toEqual([])
  },
})
