import { boxesOf, expect, overlap, test } from './layout-page.js'

test("wherever the window's foot cuts the viewer, no button covers the time line", async ({
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 900 })
  await page.evaluate(() => {
    const recorder = engine.createRecorder(engine.createGame())
    recorder.dispatch({ type: 'start' })
    recorder.dispatch({ type: 'tick', ms: 5000 })
    const viewer = h(library.ReplayViewer, { replay: recorder.replay(), style: { height: 700 } })
    show(h('div', { style: { paddingTop: 300 } }, viewer))
  })
  const [{ top }] = await boxesOf(page, '.ttr-timeline')
  for (let below = 0; below <= 100; below += 20) {
    await page.setViewportSize({ width: 900, height: Math.round(top) + below })
    const [line] = await boxesOf(page, '.ttr-timeline')
    const buttons = await boxesOf(page, '.ttr-button')
    expect(buttons.length).toBeGreaterThan(3)
    expect(buttons.filter((button) => overlap(button, line))).toEqual([])
  }
})
