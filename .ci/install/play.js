import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { runnerImport } from 'vite'
import { root } from './commands.js'

const { findChromium } = (await runnerImport(join(root, 'tooling/find-browser.ts'))).module

async function expectStyled(page) {
  const cell = await page.locator('.ttr-well .ttr-row > *').first().boundingBox()
  expect(cell.width).toBeGreaterThan(16)
  expect(Math.abs(cell.width - cell.height)).toBeLessThan(0.5)
  await expect(page.locator('.ttr-well')).toBeInViewport({ ratio: 1 })
}

async function play(page, { start = 'Start', drop = 'Space' }) {
  const active = page.locator('.ttr-well [data-state=active]')
  const locked = page.locator('.ttr-well [data-state=locked]')
  const leftEdge = () =>
    active.evaluateAll((cells) => Math.min(...cells.map((cell) => cell.offsetLeft)))

  await page.getByRole('button', { name: start }).click()
  await expect(active).toHaveCount(4)
  const before = await leftEdge()
  await page.keyboard.press('ArrowLeft')
  await expect.poll(leftEdge).toBeLessThan(before)
  await page.keyboard.down(drop)
  await expect(locked).toHaveCount(4)
  await page.keyboard.up(drop)
}

/**
 * Plays a piece on each page, which must log no warning or error. `start` is the button's text and
 * `drop` the key that brings a piece down. Pictures go to test-results/install.
 */
export async function playPages(app, address, pages) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  try {
    for (const { path, ...controls } of pages) {
      const page = await browser.newPage()
      const complaints = []
      page.on('pageerror', (error) => complaints.push(error.message))
      page.on('console', (message) => {
        if (['warning', 'error'].includes(message.type())) complaints.push(message.text())
      })
      await page.goto(new URL(path, address).href, { waitUntil: 'networkidle' })
      try {
        await expectStyled(page)
        await play(page, controls)
      } finally {
        const name = `${app}-${path || 'index'}.png`
        await page.screenshot({ path: join(root, 'test-results/install', name) })
      }
      expect(complaints, `The console of ${app} at /${path}`).toEqual([])
      await page.close()
    }
  } finally {
    await browser.close()
  }
}
