import { columnsOf, expect, expectStatus, start, test } from './fixtures.js'

const scrollY = (page) => page.evaluate(() => window.scrollY)

/** Counts timers and frames that are pending, and that have run. */
function countTimers() {
  window.timers = { pending: new Set(), ran: 0 }
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realSet, realClear] = [window[set], window[clear]]
    window[set] = (run, ms) => {
      const id = realSet((time) => {
        window.timers.pending.delete(set + id)
        window.timers.ran++
        run(time)
      }, ms)
      window.timers.pending.add(set + id)
      return id
    }
    window[clear] = (id) => {
      window.timers.pending.delete(set + id)
      realClear(id)
    }
  }
}

async function pageListeners(page) {
  const cdp = await page.context().newCDPSession(page)
  const types = []
  for (const expression of ['window', 'document']) {
    const { result } = await cdp.send('Runtime.evaluate', { expression })
    const { listeners } = await cdp.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    })
    types.push(...listeners.map(({ type }) => type))
  }
  return types.sort((a, b) => a.localeCompare(b))
}

test('hydrates under a strict policy, waits, and leaves focus alone', async ({ page, open }) => {
  const { first } = await open()
  await page.keyboard.press('Enter')
  await expectStatus(first, 'ready')
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY')
})

test('takes focus when asked to', async ({ page, open }) => {
  const { first } = await open({ game: { autoFocus: true } })
  await expect(first).toBeFocused()
  await page.keyboard.press('Enter')
  await expectStatus(first, 'playing')
})

test('typing outside it or in a field inside it never reaches it or restarts it', async ({
  page,
  open,
}) => {
  const { first } = await open({ game: { pauseOnBlur: false }, extras: true })
  await start(first)
  await page.keyboard.press('ArrowLeft')
  for (const name of ['Comment', 'Name']) {
    await page.getByLabel(name).focus()
    await page.keyboard.press('Shift+KeyC')
    await page.keyboard.type('zx p')
    await page.keyboard.press('ArrowLeft')
    await expect(page.getByLabel(name)).toHaveValue('Czx p')
  }
  await expectStatus(first, 'playing')
  expect([await columnsOf(first), await columnsOf(first, 'locked')]).toEqual([[3, 4], []])
  await expect(first.getByRole('group', { name: 'Hold' }).getByRole('img')).toHaveCount(0)
})

test('its keys do not scroll the page while it plays, and Tab leaves', async ({ page, open }) => {
  const { first } = await open()
  await start(first)
  const before = await scrollY(page)
  for (const key of ['ArrowDown', 'Space', 'ArrowUp', 'Space']) await page.keyboard.press(key)
  await page.waitForTimeout(300)
  expect(await scrollY(page)).toBe(before)
  await page.keyboard.press('Tab')
  await expect(page.getByRole('button', { name: 'Toggle' })).toBeFocused()
  await expectStatus(first, 'paused')
  await page.keyboard.press('ArrowDown')
  await expect.poll(() => scrollY(page)).toBeGreaterThan(before)
})

test('its buttons work from the keyboard, and hand focus back to the game', async ({
  page,
  open,
}) => {
  const { first } = await open()
  await page.getByLabel('Comment').focus()
  for (const key of ['Tab', 'Tab', 'Space']) await page.keyboard.press(key)
  await expectStatus(first, 'playing')
  for (const key of ['p', 'Tab', 'p']) await page.keyboard.press(key)
  await expect(first).toBeFocused()
  await expectStatus(first, 'playing')
})

test('two games are independent, and a held key is let go with focus', async ({ page, open }) => {
  const { first, second } = await open({
    game: { pauseOnBlur: false, handling: { repeatDelayMs: 2000 } },
  })
  await start(first)
  await page.keyboard.down('ArrowLeft')
  await second.focus()
  await page.keyboard.up('ArrowLeft')
  await page.keyboard.press('Enter')
  await page.keyboard.press('ArrowRight')
  await page.waitForTimeout(2300)
  expect([await columnsOf(first), await columnsOf(second)]).toEqual([
    [3, 4],
    [5, 6],
  ])
})

test('unmounting one leaks nothing and leaves the other whole', async ({ page, open }) => {
  await page.addInitScript(countTimers)
  const { first, second } = await open({ game: { pauseOnBlur: false }, extras: true })
  const toggle = page.getByRole('button', { name: 'Toggle' })
  await toggle.click()
  const withoutFirst = await pageListeners(page)
  expect(withoutFirst.filter((type) => type === 'gamepadconnected')).toHaveLength(1)
  await toggle.click()
  await start(first)
  await page.keyboard.down('ArrowLeft')
  await toggle.click()
  await page.keyboard.up('ArrowLeft')
  expect(await pageListeners(page)).toEqual(withoutFirst)
  expect(await page.evaluate(() => window.timers.pending.size)).toBe(0)
  await start(second)
  await page.keyboard.press('Space')
  expect(await columnsOf(second, 'locked')).toEqual([4, 5])
})

test('ready, paused or over, it runs no script', async ({ page, open }) => {
  await page.addInitScript(countTimers)
  const { first } = await open({ extras: true })
  const timers = () => page.evaluate(() => [window.timers.pending.size, window.timers.ran])
  await first.focus()
  const steps = { ready: [], paused: ['Enter', 'p'], over: ['p', ...Array(25).fill('Space')] }
  for (const [status, keys] of Object.entries(steps)) {
    for (const key of keys) await page.keyboard.press(key)
    await expectStatus(first, status)
    const [, ran] = await timers()
    await page.waitForTimeout(400)
    expect(await timers()).toEqual([0, ran])
  }
})

test('a long stall does not kill the player', async ({ page, open }) => {
  const { first } = await open({ game: { level: 20 } })
  await first.focus()
  // The start, the stall and the pause are one task, so the machine's own speed plays no part.
  await first.evaluate((root) => {
    const press = (key) => root.dispatchEvent(new KeyboardEvent('keydown', { key }))
    press('Enter')
    for (const until = performance.now() + 6000; performance.now() < until;);
    press('p')
  })
  await expectStatus(first, 'paused')
  await expect(page.locator('#first [data-state=locked]')).toHaveCount(0)
})

test('a hidden tab pauses it', async ({ page, open }) => {
  const { first } = await open()
  await start(first)
  // A headless browser has no hidden tabs, so this says what the real one would.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expectStatus(first, 'paused')
})

test('a saved game comes back paused after a reload', async ({ page, open }) => {
  const { first } = await open({ extras: true })
  await start(first)
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key)
  await page.reload()
  await expectStatus(first, 'paused')
  expect(await columnsOf(first, 'locked')).toEqual([3, 4])
})

test('sound is real, and begins only with a gesture', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.contexts = []
    window.AudioContext = class extends AudioContext {
      meter = this.createAnalyser()
      constructor() {
        super()
        this.meter.fftSize = 32768
        window.contexts.push(this)
      }
      get destination() {
        return this.meter
      }
    }
  })
  const { first } = await open({ extras: true })
  expect(await page.evaluate(() => window.contexts.length)).toBe(0)
  await start(first)
  const peak = async () => {
    await page.keyboard.press('x')
    return page.evaluate(() => {
      const samples = new Float32Array(32768)
      window.contexts[0].meter.getFloatTimeDomainData(samples)
      return Math.max(...samples)
    })
  }
  await expect.poll(peak).toBeGreaterThan(0.01)
})

test('a missing stylesheet gets one warning', async ({ open, complaints }) => {
  await open({ without: 'game.css' })
  await expect.poll(() => complaints).toEqual([expect.stringContaining('@tetris/react/styles.css')])
  complaints.pop()
})
