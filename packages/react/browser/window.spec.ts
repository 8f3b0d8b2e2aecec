import { fileURLToPath } from 'node:url'
import { boxesOf, expect, isInside, test } from './layout-page.js'

/** Draws one of the components that have a field, in a parent with the given style. */
function drawIn([name, parent, style]) {
  const recorder = engine.createRecorder(engine.createGame())
  recorder.dispatch({ type: 'start' })
  recorder.dispatch({ type: 'tick', ms: 5000 })
  const replay = recorder.replay()
  const round = [replay, replay]
  const [type, props] = {
    game: [library.Tetris],
    pentominoes: [library.Tetris, { preset: library.pentominoPreset }],
    match: [library.Versus, { opponent: 'human' }],
    replay: [library.ReplayViewer, { replay }],
    'short replay': [library.ReplayViewer, { replay, onPlayFrom: null }],
    'match replay': [library.ReplayViewer, { replay: [round, round, round] }],
  }[name]
  show(h('div', { key: Math.random(), style: parent }, h(type, { ...props, style })))
}
const NAMES = ['game', 'pentominoes', 'match', 'replay', 'short replay', 'match replay']

const heightOf = async (page) => Math.round((await boxesOf(page, '.ttr-root'))[0].height)

for (const [width, height, hasTouch] of [
  [853, 480, false],
  [640, 360, false],
  [1280, 600, false],
  [1366, 660, false],
  [360, 560, true],
  [750, 340, true],
] as const) {
  test.describe(`a window of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch })

    test('holds each game whole, with its controls', async ({ page }) => {
      const screen = { left: 0, top: 0, right: width, bottom: height }
      for (const name of NAMES) {
        for (const parent of [{}, { height: 2000 }]) {
          await page.evaluate(drawIn, [name, parent])
          const boxes = await boxesOf(page, '.ttr-root, .ttr-field, .ttr-bar > *, .ttr-key')
          expect(
            boxes.filter((box) => !isInside(box, screen)),
            name,
          ).toEqual([])
          expect((await boxesOf(page, '.ttr-field'))[0].height, name).toBeGreaterThan(height / 3)
        }
      }
    })
  })
}

test("a parent's lower height still counts, and a higher one stretches nothing", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 1200 })
  for (const name of NAMES) {
    await page.evaluate(drawIn, [name, { height: 500 }])
    expect(await heightOf(page), name).toBe(500)
    await page.evaluate(drawIn, [name, { height: 1200 }])
    expect(await heightOf(page), name).toBeLessThan(850)
  }
})

test("a game's own height wins over the window's", async ({ page }) => {
  await page.setViewportSize({ width: 853, height: 480 })
  await page.evaluate(drawIn, ['game', {}, { height: 640 }])
  expect((await boxesOf(page, '.ttr-field'))[0].width).toBe(280)
})

test('an iframe that follows its content neither collapses nor shrinks', async ({ page }) => {
  /** The window plays the iframe, and takes the height of the game a few times over. */
  async function settle(name, first) {
    await page.setViewportSize({ width: 1100, height: first })
    await page.evaluate(drawIn, [name])
    for (let step = 0; step < 3; step++) {
      await page.setViewportSize({ width: 1100, height: await heightOf(page) })
    }
    return heightOf(page)
  }
  for (const name of NAMES) {
    expect(await settle(name, 150), name).toBeGreaterThan(480)
    expect(await settle(name, 520), name).toBe(520)
  }
})

test("the trainer's advice shares the window with the field", async ({ page }) => {
  await page.setViewportSize({ width: 853, height: 480 })
  await page.addStyleTag({
    path: fileURLToPath(new URL('../dist/training/training.css', import.meta.url)),
  })
  await page.evaluate(() => draw({}, {}, h(library.DefaultLayout), h(library.FinesseTrainer)))
  expect(await heightOf(page)).toBe(480)
})
