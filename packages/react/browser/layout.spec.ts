import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { boxesOf, expect, isInside, overlap, test } from './layout-page.js'

const cellOf = async (page) => (await boxesOf(page, '.ttr-field [data-cell]'))[0].width

/** Text that is cut off by the column that it stands in. */
const clippedText = (page) =>
  page.locator('.ttr-side :is(.ttr-caption, dd, b, i, em)').evaluateAll((nodes) =>
    nodes.flatMap((node) => {
      const range = new Range()
      range.selectNodeContents(node)
      const text = range.getBoundingClientRect()
      const side = node.closest('.ttr-side').getBoundingClientRect()
      const spill = Math.max(
        side.left - text.left,
        text.right - side.right,
        text.bottom - side.bottom,
      )
      return spill > 1 ? node.textContent : []
    }),
  )

/** The buttons of a screen that are too small for what they say. */
const spillingButtons = (page) =>
  page
    .locator('[data-screen] button')
    .evaluateAll((nodes) =>
      nodes
        .filter(
          (node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth,
        )
        .map((node) => node.textContent),
    )

/** Two fours in a row, the second a perfect clear at a new level: every call-out at once. */
function playFeats() {
  act('start')
  for (let four = 0; four < 3; four++) act('rotateCw', 'hardDrop')
  for (const motion of document.getAnimations()) {
    motion.pause()
    motion.currentTime = 900
  }
}
const FEATS = { board: Array(12).fill('XXXXX.XXXX'), queue: 'III', level: 9 }

for (const [width, height, least] of [
  [390, 750, 26],
  [750, 390, 16],
  // What a browser's own bars leave of the first.
  [390, 660, 23],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true })
    const screen = { left: 0, top: 0, right: width, bottom: height }

    test(`cells are ${least} px, captions 11 px and buttons 44 px`, async ({ page }) => {
      for (const style of [{}, { width: '100%', height: '100vh' }]) {
        await page.evaluate((given) => (draw({}, { style: given }), act('start')), style)
        expect(await cellOf(page)).toBeGreaterThanOrEqual(least)
        const captions = await page
          .locator('.ttr-caption')
          .evaluateAll((nodes) => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize)))
        expect(Math.min(...captions)).toBeGreaterThanOrEqual(11)
        const buttons = await boxesOf(page, 'button')
        const parts = await boxesOf(page, '.ttr-field, .ttr-panel')
        expect(buttons).toHaveLength(8)
        for (const button of buttons) {
          expect(Math.min(button.width, button.height)).toBeGreaterThanOrEqual(44)
          expect(parts.filter((part) => overlap(part, button))).toEqual([])
        }
        expect([...buttons, ...parts].filter((box) => !isInside(box, screen))).toEqual([])
      }
    })

    test('no figure or call-out is cut off, in any language', async ({ page }) => {
      for (const language of ['english', 'russian', 'simplifiedChinese', 'traditionalChinese']) {
        for (const preset of ['guidelinePreset', 'leaguePreset']) {
          await page.evaluate(
            ([game, labels, name]) =>
              draw(game, { labels: library[labels], preset: library[name] }),
            [FEATS, `${language}Labels`, preset],
          )
          await page.evaluate(playFeats)
          expect(await clippedText(page), `${language} ${preset}`).toEqual([])
        }
      }
    })
  })
}

test.describe('with gestures alone', () => {
  test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true })

  test('the field is larger, and no panel is lost', async ({ page }) => {
    await page.evaluate(() => (draw(), act('start')))
    const withButtons = await cellOf(page)
    await page.locator('[data-tetris]').evaluate((root) => (root.dataset.touch = 'gestures'))
    expect(await cellOf(page)).toBeGreaterThan(withButtons * 1.1)
    const boxes = await boxesOf(page, '.ttr-field, .ttr-panel')
    expect(boxes.map((box) => boxes.filter((other) => overlap(box, other)).length)).toEqual([
      1, 1, 1, 1,
    ])
    expect(await clippedText(page)).toEqual([])
  })
})

test('nothing covers the field during play, whatever sides it has', async ({ page }) => {
  const layouts = {
    default: (game) => draw(game),
    'no hold': (game) => draw({ ...game, rules: { hold: false, previews: 1 } }),
    'one side': (game) => draw(game, {}, h(library.Playfield, { right: h(library.NextPiece) })),
    'no side': (game) => draw(game, {}, h(library.Playfield, { left: null })),
    'a bare board': (game) => draw(game, {}, h(library.Board)),
  }
  for (const [name, layout] of Object.entries(layouts)) {
    await page.evaluate(layout, FEATS)
    await page.evaluate(playFeats)
    await page.evaluate(() => {
      act({ type: 'receiveGarbage', rows: 4 })
      document.querySelector('[data-incoming]').getAnimations()[0].finish()
    })
    const callouts = page.locator('.ttr-callouts')
    await expect(callouts, name).toHaveText('TetrisPerfect clearLevel 10×2Combo×2Back-to-back')
    const [field] = await boxesOf(page, '.ttr-field')
    const [room] = await boxesOf(page, '.ttr-callouts')
    const words = await boxesOf(page, '.ttr-callouts :is(b, em, span)')
    const others = await boxesOf(page, '.ttr-panel, [data-incoming]')
    expect(
      [...words, ...others].filter((box) => overlap(box, field)),
      name,
    ).toEqual([])
    expect(
      words.filter((box) => !isInside(box, room)),
      name,
    ).toEqual([])
  }
})

test('short, wide and narrow fields keep their panels and their start button', async ({ page }) => {
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 720 })
    for (const [columns, rows] of [
      [10, 8],
      [24, 10],
      [4, 4],
      [4, 20],
      [10, 40],
      [24, 40],
    ]) {
      const where = `${columns} by ${rows} in ${width} px`
      await page.evaluate((rules) => draw({ rules }, { style: { maxHeight: '100vh' } }), {
        columns,
        rows,
      })
      await expect(page.getByRole('button', { name: 'Start' }), where).toBeInViewport({
        ratio: 0.99,
      })
      await page.evaluate(() => act('start'))
      const [root] = await boxesOf(page, '[data-tetris]')
      const [field] = await boxesOf(page, '.ttr-field')
      const panels = await boxesOf(page, '.ttr-panel')
      expect(
        [field, ...panels].filter((box) => !isInside(box, root)),
        where,
      ).toEqual([])
      expect(
        panels.filter((box) => overlap(box, field)),
        where,
      ).toEqual([])
      expect(await clippedText(page), where).toEqual([])
      expect(field.width / columns, where).toBeCloseTo(field.height / (rows + 2))
    }
  }
})

test('field, previews and figures scale together', async ({ page }) => {
  const sizesAt = async (height) => {
    await page.evaluate((style) => (draw({}, { style }), act('start')), { height })
    const [preview] = await boxesOf(page, '[data-state=preview]')
    const [figure] = await boxesOf(page, '[data-figure] dd')
    return [await cellOf(page), preview.width, figure.height]
  }
  const [large, small] = [await sizesAt(640), await sizesAt(400)]
  for (const [index, size] of small.entries())
    expect(size / large[index]).toBeCloseTo(400 / 640, 0.7)
})

test('it fits a dialog that has only a max-height, as that changes', async ({ page }) => {
  await page.evaluate(() => {
    const dialog = document.body.appendChild(document.createElement('dialog'))
    dialog.style.maxHeight = '60vh'
    dialog.innerHTML = '<h2>Take a break</h2>'
    dialog.append(document.getElementById('app'))
    draw()
    dialog.showModal()
  })
  const excess = () => page.locator('dialog').evaluate((box) => box.scrollHeight - box.clientHeight)
  await expect.poll(excess).toBe(0)
  const small = await cellOf(page)
  await page.setViewportSize({ width: 1280, height: 1000 })
  await expect.poll(() => cellOf(page)).toBeGreaterThan(small)
  expect(await excess()).toBe(0)
})

/** The stylesheet as a site's production build leaves it: minified, and lowered for old browsers. */
async function bundledStyles() {
  const input = fileURLToPath(new URL('../dist/styles.css', import.meta.url))
  const options = { write: false, rolldownOptions: { input } }
  const { output } = await build({ configFile: false, logLevel: 'silent', build: options })
  return output.find(({ fileName }) => fileName.endsWith('.css')).source
}

for (const isBundled of [false, true]) {
  test(`theme="inherit" follows the page and not the system${isBundled ? ', once bundled' : ''}`, async ({
    page,
  }) => {
    if (isBundled) {
      await page
        .locator('style')
        .evaluate((style, text) => (style.textContent = text), await bundledStyles())
    }
    const shadesUnder = (scheme) =>
      page.evaluate((colorScheme) => {
        document.documentElement.style.colorScheme = colorScheme
        draw({}, { theme: 'inherit' })
        const { backgroundColor, color } = getComputedStyle(document.querySelector('[data-tetris]'))
        return [backgroundColor, color].map((fillStyle) => {
          const canvas = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { fillStyle })
          canvas.fillRect(0, 0, 1, 1)
          const [, green, , alpha] = canvas.getImageData(0, 0, 1, 1).data
          if (alpha < 255) return 'see-through'
          return green > 220 ? 'light' : green < 40 ? 'dark' : 'grey'
        })
      }, scheme)
    await page.emulateMedia({ colorScheme: 'dark' })
    expect(await shadesUnder('')).toEqual(['light', 'dark'])
    await page.emulateMedia({ colorScheme: 'light' })
    expect(await shadesUnder('dark')).toEqual(['dark', 'light'])
  })
}

test('a piece in a sentence leaves its line as high as it was', async ({ page }) => {
  await page.evaluate(() => {
    const piece = h(library.PieceView, { piece: 'T' })
    draw(
      {},
      { style: { lineHeight: 1.5 } },
      h('p', null, 'Keep it.'),
      h('p', null, 'Keep the ', piece, '.'),
    )
  })
  const [plain, withPiece] = await boxesOf(page, 'p')
  expect(withPiece.height).toBe(plain.height)
})

test('`hidden` hides each component, without a style that a policy could block', async ({
  page,
}) => {
  await page.evaluate(() => {
    const store = library.createTetrisStore()
    const { Tetris, Versus, Board, Scoreboard, BoardView, PieceView } = library
    const all = [[Tetris], [Versus], [Board, { store }], [Scoreboard, { store }]]
    all.push([BoardView, { rows: ['X.'] }], [PieceView, { piece: 'T' }])
    show(h('p', null, ...all.map(([type, props]) => h(type, { ...props, hidden: true }))))
    for (const box of document.querySelectorAll('p > *')) box.removeAttribute('style')
  })
  await expect(page.locator('p > [hidden]')).toHaveCount(6)
  expect(await boxesOf(page, 'p > *')).toEqual([])
})

test.describe('a match on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true })

  test("shows the rival's field whatever its shape", async ({ page }) => {
    for (const size of [
      { columns: 10, rows: 20 },
      { columns: 16, rows: 20 },
      { columns: 24, rows: 20 },
      { columns: 24, rows: 10 },
      { columns: 10, rows: 8 },
    ]) {
      await page.evaluate((changes) => {
        const rules = engine.defineRules(engine.leagueRules, changes)
        show(h(library.Versus, { key: Math.random(), opponent: 'easy', rules }))
      }, size)
      const name = JSON.stringify(size)
      const [cell] = await boxesOf(page, '[data-small] [data-cell]')
      expect(cell?.width, name).toBeGreaterThanOrEqual(3)
      const [field] = await boxesOf(page, '[data-small] .ttr-field')
      const own = await boxesOf(page, '[data-own] :is(.ttr-field, .ttr-panel)')
      expect(
        own.filter((box) => overlap(box, field)),
        name,
      ).toEqual([])
    }
  })
})

test('a small pause screen shows its buttons whole, and its keys give way', async ({ page }) => {
  for (const [width, height] of [
    [240, 720],
    [640, 300],
  ]) {
    await page.setViewportSize({ width, height })
    for (const language of ['english', 'russian']) {
      for (const name of ['guideline', 'league', 'nes', 'lite', 'match']) {
        await page.evaluate(
          ([preset, labels]) => {
            const props = { key: Math.random(), labels: library[labels], pauseOnBlur: false }
            if (preset === 'matchPreset')
              show(h(library.Versus, { ...props, opponent: 'human', countdown: 0 }))
            else show(h(library.Tetris, { ...props, preset: library[preset] }))
          },
          [`${name}Preset`, `${language}Labels`],
        )
        await page.locator('[data-tetris-control=start]').press('Enter')
        await page.keyboard.press('p')
        const where = `${name} in ${language}, ${width} by ${height}`
        await expect(page.locator('[data-screen=paused]'), where).toBeVisible()
        const [screen] = await boxesOf(page, '[data-screen]')
        const [keys] = await boxesOf(page, '[data-screen] > [class*=legend]')
        const buttons = await boxesOf(page, '[data-screen] button')
        expect(
          buttons.map((box) => isInside(box, screen) && !overlap(box, keys)),
          where,
        ).toEqual([true, true])
        expect(await spillingButtons(page), where).toEqual([])
        if (language !== 'english' || name === 'match') continue
        const caps = await boxesOf(page, '[data-screen] dd kbd')
        expect(
          caps.filter(({ right }) => right > screen.right),
          where,
        ).toEqual([])
      }
    }
  }
})

test('a result that overflows a small screen leaves its button whole', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 720 })
  await page.evaluate((game) => {
    draw(game, { onWatchReplay() {}, onReview() {} })
    act('start', 'rotateCw', ...Array(30).fill('hardDrop'))
  }, FEATS)
  await expect(page.getByRole('button', { name: 'Play again' })).toBeInViewport({ ratio: 0.99 })
  expect(await spillingButtons(page)).toEqual([])
})
