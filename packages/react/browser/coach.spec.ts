// The coach's code comes on demand, over a connection that may be down by then.
import { test as base, expect } from '@playwright/test'
import { buildSync } from 'esbuild'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { russianLabels } from '../dist/index.js'

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url))

const PAGE = `
  import { createGame, createRecorder } from '@tetris/engine'
  import { russianLabels } from '@tetris/react'
  import * as coach from '@tetris/react/analysis'
  import { createElement } from 'react'
  import { createRoot } from 'react-dom/client'

  const recorder = createRecorder(createGame({ seed: 1 }))
  for (const type of ['start', 'hardDrop', 'hardDrop']) recorder.dispatch({ type })
  const query = new URLSearchParams(location.search)
  const name = query.get('name')
  const props = {
    GameReview: { replay: recorder.replay() },
    AnalysisBoard: { defaultPosition: { board: [], queue: 'TIOSZ' } },
  }[name]
  const labels = query.has('russian') ? russianLabels : undefined
  createRoot(document.querySelector('main')).render(createElement(coach[name], { ...props, labels }))`

const { outputFiles } = buildSync({
  stdin: { contents: PAGE, resolveDir: pathOf('.') },
  entryPoints: [pathOf('../dist/analysis/work/analysis-worker.js')],
  entryNames: '[name]',
  bundle: true,
  splitting: true,
  format: 'esm',
  write: false,
  outdir: 'unused',
})
const scripts = new Map(outputFiles.map(({ path, text }) => [basename(path), text]))

const test = base.extend({
  /** While `isDown`, which it is at first, nothing arrives that is loaded on demand. */
  site: async ({ page }, provide) => {
    const site = {
      isDown: true,
      async open(query) {
        await page.goto(`http://localhost/?name=${query}`)
        for (const sheet of ['styles.css', 'analysis/analysis.css']) {
          await page.addStyleTag({ path: pathOf(`../dist/${sheet}`) })
        }
      },
    }
    await page.context().route('**', (route) => {
      const file = basename(new URL(route.request().url()).pathname)
      if (site.isDown && /worker|reports/.test(file)) return route.abort()
      if (scripts.has(file))
        return route.fulfill({ contentType: 'text/javascript', body: scripts.get(file) })
      const body =
        '<!doctype html><meta charset="utf-8"><main></main><script type="module" src="/stdin.js"></script>'
      return route.fulfill({ contentType: 'text/html', body })
    })
    await provide(site)
  },
})

const MISSING = /^The \w+ could not be loaded\. Check your connection/
const retryIn = (place) => place.getByRole('button', { name: 'Try again' })

test('a review that did not load says so, and loads at another try', async ({ page, site }) => {
  await site.open('GameReview&russian')
  await expect(page.getByRole('alert')).toHaveText(russianLabels.reviewMissing)
  await site.open('GameReview')
  await retryIn(page).click()
  await expect(page.getByRole('alert')).toHaveText(MISSING)
  site.isDown = false
  await retryIn(page).click()
  await expect(page.getByText(/^Judged by/)).toBeVisible()
  await expect(page.locator('.ttr-review-told')).toBeFocused()
})

test('a try that could not be graded is kept for another go', async ({ page, site }) => {
  site.isDown = false
  await site.open('GameReview')
  await expect(page.getByText(/^Judged by/)).toBeVisible()
  site.isDown = true
  await page.getByRole('button', { name: 'Try it again' }).click()
  await page.locator('[data-status=playing]').press('Space')
  await expect(page.getByRole('alert')).toHaveText(MISSING)
  site.isDown = false
  await retryIn(page).click()
  await expect(page.locator('.ttr-review-told')).toContainText('Your try')
})

test("the board's moves, chance and hint each load at another try", async ({ page, site }) => {
  await site.open('AnalysisBoard')
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  const hint = page.getByRole('button', { name: 'Hint' })
  await hint.click()
  await expect(page.getByText(MISSING)).toHaveCount(3)
  await expect(page.locator('main')).not.toContainText('http')
  site.isDown = false
  await retryIn(page.locator('.ttr-analysis-moves')).click()
  await retryIn(page.locator('.ttr-analysis-chance')).click()
  await hint.click()
  await expect(page.locator('.ttr-analysis-move')).toHaveCount(3)
  await expect(page.locator('.ttr-hint')).toHaveText(/put it here|Perfect clear/)
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0, { timeout: 30_000 })
  await expect(page.getByText(MISSING)).toHaveCount(0)
})

test("an opener's share of first bags loads at another try", async ({ page, site }) => {
  await site.open('OpenerTrainer')
  await expect(retryIn(page)).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('alert')).toHaveText(MISSING)
  site.isDown = false
  await retryIn(page).click()
  await expect(page.getByText(/first bags can build it/)).toBeVisible({ timeout: 30_000 })
})
