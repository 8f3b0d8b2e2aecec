import { join } from 'node:path'
import { chromium, expect } from '@playwright/test'
import { runnerImport } from 'vite'
import { root } from './commands.js'

const { findChromium } = (await runnerImport(join(root, 'tooling/find-browser.ts'))).module

const PATIENCE = { timeout: 20_000 }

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

/** The bot must get its moves from a worker: it would also play, though worse, without one. */
async function watchBot(page) {
  await page.getByRole('button', { name: 'Start' }).click()
  await expect.poll(() => page.evaluate(() => window.workerAnswers), PATIENCE).toBeGreaterThan(2)
  await expect(page.locator('.ttr-well [data-state=locked]').first()).toBeVisible()
}

function countWorkerAnswers() {
  window.workerAnswers = 0
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters)
      this.addEventListener('message', () => window.workerAnswers++)
    }
  }
}

/** What the recipes do is tested in Storybook. Here each must build, and come up styled. */
async function lookAtRecipes(page) {
  await expect(page.locator('[data-recipe]')).toHaveCount(5)
  for (const recipe of await page.locator('[data-recipe]').all()) {
    await expect(recipe.locator('.ttr-field .ttr-row').last()).toHaveCSS('display', 'grid')
  }
}

async function makeRoom(page) {
  await page.getByLabel('Your name').fill('Ann')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Link to this room')).toHaveValue(/room=\w{10}/, PATIENCE)
}

/**
 * Plays a piece on each page, which must log no warning or error. On `bot` the bot plays, on
 * `online` a room is made, and `recipes` is only looked at. `start` is the button's text and `drop`
 * the key that brings a piece down. Pictures go to test-results/install.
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
      await page.addInitScript(countWorkerAnswers)
      const name = path.replace('?', '') || 'index'
      await page.goto(new URL(path, address).href, { waitUntil: 'networkidle' })
      try {
        if (!['online', 'recipes'].includes(name)) await expectStyled(page)
        await ({ bot: watchBot, online: makeRoom, recipes: lookAtRecipes }[name] ?? play)(
          page,
          controls,
        )
      } finally {
        await page.screenshot({ path: join(root, 'test-results/install', `${app}-${name}.png`) })
      }
      expect(complaints, `The console of ${app} at /${path}`).toEqual([])
      await page.close()
    }
  } finally {
    await browser.close()
  }
}
