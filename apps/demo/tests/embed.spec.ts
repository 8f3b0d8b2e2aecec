import { fileURLToPath } from 'node:url'
import { expect } from '@playwright/test'
import { build } from 'esbuild'
import { button, clipboard, recordedGame, SETTINGS_KEY, stopTime, test } from './testing/demo.ts'

const SETTINGS = {
  version: 1,
  theme: 'dark',
  patterns: true,
  sound: true,
  language: 'ru',
  controls: {
    guideline: { halfTurns: true, keys: { hardDrop: ["'"] }, handling: { repeatDelayMs: 20 } },
  },
}

/** A page that holds nothing but the copied component. */
async function pageFor(code) {
  const mount = `import { createRoot } from 'react-dom/client'
    createRoot(document.getElementById('host')).render(<Game />)`
  const { outputFiles } = await build({
    stdin: {
      contents: code + mount,
      loader: 'tsx',
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    bundle: true,
    minify: true,
    jsx: 'automatic',
    write: false,
    outdir: 'unwritten',
  })
  const [script, styles] = outputFiles.map((file) => file.text)
  return `<meta charset="utf-8"><link rel="icon" href="data:,"><style>${styles}</style>
    <div id="host"></div><script>${script}</script>`
}

/** React renders and runs effects in tasks of its own, which all come before this one. */
function settle(page) {
  return page.evaluate(() => scheduler.postTask(() => {}, { priority: 'background' }))
}

/** Plays the same keys for the same time, and returns the widget's whole markup. */
async function markupAfterPlay(page, keys) {
  const widget = page.locator('[data-tetris], [role=group][lang]')
  await widget.focus()
  await settle(page)
  for (const key of keys) await page.keyboard.press(key)
  await page.keyboard.down('ArrowLeft')
  // Well clear of any deadline, since each page's clock starts at its own fraction of a frame.
  await page.clock.runFor(1290)
  await page.keyboard.up('ArrowLeft')
  await settle(page)
  const markup = await widget.evaluate((root) => root.outerHTML)
  // React's ids depend on what else is in the page.
  return markup.replaceAll(/_r_\w+_/g, '').split('<')
}

for (const { name, address, keys } of [
  { name: 'a classic', address: 'play?version=nes&goal=dig&level=9&seed=7', keys: ['Enter', 'x'] },
  { name: 'the visitor’s own controls', address: 'play?seed=7', keys: ['Enter', 'a', "'"] },
  { name: 'a match', address: 'versus?opponent=hard&seed=7', keys: ['Enter', "'"] },
  // At this pace no move falls on a step of gravity, where either could come first.
  { name: 'the bot', address: 'watch?version=lite&seed=7&pace=3', keys: [] },
  { name: 'a practice position', address: 'practice?board=XX..XX&queue=OTIJLSZOT', keys: ["'"] },
  { name: 'a replay', address: `replay?data=${recordedGame().data}`, keys: [] },
]) {
  test(`the embed code reproduces ${name}`, async ({ page }) => {
    await stopTime(page)
    await page.addInitScript(
      (entry) => localStorage.setItem(...entry),
      [SETTINGS_KEY, JSON.stringify(SETTINGS)],
    )
    await page.goto(`./#/${address}`)
    const shown = await markupAfterPlay(page, keys)
    await button(page, 'Встроить').click()
    await button(page, 'Копировать код').click()
    await expect(button(page, 'Скопировано')).toBeVisible()
    const body = await pageFor(await clipboard(page))

    page.on('dialog', (dialog) => dialog.accept())
    await page.route('**/embedded', (route) => route.fulfill({ contentType: 'text/html', body }))
    await page.goto('./embedded')
    expect(await markupAfterPlay(page, keys)).toEqual(shown)
  })
}
