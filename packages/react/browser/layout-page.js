// A bare page that fills the screen, on which a test draws any tree of the built packages.
import { test as base, expect } from '@playwright/test'
import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'

export { expect }

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url))

const GLOBALS = `
  import * as engine from '@tetris/engine'
  import * as library from '@tetris/react'
  import { createElement } from 'react'
  import { flushSync } from 'react-dom'
  import { createRoot } from 'react-dom/client'

  const root = createRoot(document.getElementById('app'))
  const show = (element) => flushSync(() => root.render(element))
  Object.assign(window, {
    show,
    engine,
    library,
    h: createElement,
    /** Draws a game without gravity, and gives its actions to \`act\`. */
    draw({ rules: changes, base = 'guidelineRules', ...options } = {}, props, ...children) {
      const rules = engine.defineRules(engine[base], { gravity: null, ...changes })
      const store = library.createTetrisStore({ seed: 1, rules, ...options })
      const all = { key: Math.random(), store, pauseOnBlur: false, ...props }
      show(createElement(library.Tetris, all, ...children))
      window.act = (...actions) => flushSync(() => {
        for (const action of actions) store.getState().dispatch(action.type ? action : { type: action })
      })
    },
  })`

export const test = base.extend({
  script: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const { outputFiles } = buildSync({
        stdin: { contents: GLOBALS, resolveDir: pathOf('.') },
        bundle: true,
        write: false,
        define: { 'process.env.NODE_ENV': '"production"' },
        logOverride: { 'empty-import-meta': 'silent' },
      })
      await provide(outputFiles[0].text)
    },
    { scope: 'worker' },
  ],
  page: async ({ page, script }, provide) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    await page.setContent(`<!doctype html>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <body style="margin: 0"><div id="app"></div>`)
    await page.addStyleTag({ path: pathOf('../dist/styles.css') })
    await page.addScriptTag({ content: script })
    await provide(page)
    expect(errors).toEqual([])
  },
})

/** The boxes of what is laid out, among the elements that match. */
export const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((nodes) =>
      nodes.map((node) => node.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
    )

export const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5

export const isInside = (inner, outer) =>
  Math.max(
    outer.left - inner.left,
    inner.right - outer.right,
    outer.top - inner.top,
    inner.bottom - outer.bottom,
  ) <= 0.5
