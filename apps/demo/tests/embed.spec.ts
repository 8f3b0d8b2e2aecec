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

/** Plays the same keys for the same time, and returns the widget's whole markup. */
async function markupAfterPlay(page, keys) {
  const widget = page.locator('[data-tetris], [role=group][lang]')
  await widget.focus()
  for (const key of keys) await page.keyboard.press(key)
  await page.keyboard.down('ArrowLeft')
  await page.clock.runFor(1250)
  await page.keyboard.up('ArrowLeft')
  // React renders in a task of its own, and its ids depend on what else is in the page.
  const markup = await widget.evaluate(async (root) => {
    await scheduler.postTask(() => {}, { priority: 'background' })
    return root.outerHTML
  })
  return markup.replaceAll(/_r_\w+_/g, '').split('<')
}

for (const [name, address, keys] of [
  ['a classic', 'play?version=nes&goal=dig&level=9&seed=7', ['Enter', 'x']],
  ['the visitor’s own controls', 'play?seed=7', ['Enter', 'a', "'"]],
  ['a match', 'versus?opponent=hard&seed=7', ['Enter', "'"]],
  ['the bot', 'watch?version=lite&seed=7&pace=1', []],
  ['a practice position', 'practice?board=XX..XX&queue=OTIJLSZOT', ["'"]],
  ['a replay', `replay?data=${recordedGame().data}`, []],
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
