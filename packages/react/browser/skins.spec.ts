import * as built from '../dist/index.js'
import { expect, test } from './layout-page.js'

const allOf = (kind) => Object.entries(built).filter(([name]) => name.endsWith(kind))

/** Draws a preset's ready, playing, paused and over screens. */
function drawScreens([presetName, skinName]) {
  const preset = library[presetName]
  const games = [[], ['start'], ['start', 'pause'], ['start']].map((actions, key) => {
    const store = library.createTetrisStore({ seed: 1, rules: preset.rules })
    const { dispatch } = store.getState()
    for (const type of actions) dispatch({ type })
    while (key === 3 && !store.getState().game.ending) dispatch({ type: 'tick', ms: 1000 })
    const props = { store, preset, skin: library[skinName], pauseOnBlur: false }
    return h(library.Tetris, { key, ...props })
  })
  show(h('div', { key: presetName }, games))
}

/** Each text and block, with its colour and its contrast with all that lies under it. */
function measure() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  const luminanceWith = (fillStyle) => {
    Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1)
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
      byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  }
  const paint = (node) => {
    if (node.matches('.ttr-screen')) paint(node.parentNode.querySelector('.ttr-field'))
    else if (!node.matches('.ttr-root')) paint(node.parentNode)
    return luminanceWith(getComputedStyle(node).backgroundColor)
  }
  const measured = (node, ground) => {
    const { color } = getComputedStyle(node)
    const ratio = paint(ground) / luminanceWith(color)
    return { text: node.textContent, color, contrast: Math.max(ratio, 1 / ratio) }
  }
  const shown = [...document.querySelectorAll('.ttr-root :not(.ttr-spoken, :disabled *)')].filter(
    (node) => node.checkVisibility(),
  )
  return {
    texts: shown
      .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
      .map((node) => measured(node, node)),
    blocks: shown
      .filter((node) => node.matches('[data-state]:not([data-state=ghost])'))
      .map((node) => measured(node, node.parentNode)),
  }
}

const fainterThan = (least, all) => all.filter(({ contrast }) => contrast < least)

for (const [skin, variables] of allOf('Skin')) {
  for (const colorScheme of ['light', 'dark'] as const) {
    test(`${skin} is readable on every preset, in ${colorScheme} mode`, async ({ page }) => {
      await page.emulateMedia({ colorScheme })
      for (const [preset] of allOf('Preset')) {
        await page.evaluate(drawScreens, [preset, skin])
        const { texts, blocks } = await page.evaluate(measure)
        expect(Math.min(texts.length, blocks.length), preset).toBeGreaterThan(8)
        expect(fainterThan(4.5, texts), preset).toEqual([])
        // A yellow block on a white field is told by its hue, which a skin of one colour lacks.
        expect(fainterThan('--tetris-locked' in variables ? 3 : 1.3, blocks), preset).toEqual([])
      }
    })
  }
}
