import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright'
import { openTab, withChromium, type Tab } from '../chromium.js'
import { atLeast, atMost, format, ratioRow, summarize, under } from '../report.js'
import type { Row, Section } from '../report.js'

const ROUNDS = 9
const PRESSES = 200
const FRAME_MS = 1000 / 60
const IDLE_SECONDS = 5
const BOT_SECONDS = 30
const SHIFTS = ['ArrowLeft', 'ArrowRight']
const SHIFTS_AND_TURNS = ['ArrowLeft', 'x', 'ArrowRight', 'z']

async function openPlaying(browser: Browser, name: 'ours' | 'peer'): Promise<Tab> {
  const tab = await openTab(browser, name)
  if (name === 'ours') await tab.page.click('[data-tetris-control=start]')
  await sleep(300)
  return tab
}

async function pressInTurn({ page }: Tab, keys: readonly string[], count: number): Promise<void> {
  for (let press = 0; press < count; press++) {
    await page.keyboard.press(keys[press % keys.length]!)
    await sleep(FRAME_MS)
  }
}

async function besidePeer(browser: Browser): Promise<Row[]> {
  const pair = (): [number[], number[]] => [[], []]
  const [script, task, idle] = [pair(), pair(), pair()]
  for (let round = 0; round < ROUNDS; round++) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) {
      const tab = await openPlaying(browser, index === 0 ? 'ours' : 'peer')
      const pressing = await tab.during(() => pressInTurn(tab, SHIFTS, PRESSES))
      const waiting = await tab.during(() => sleep(IDLE_SECONDS * 1000))
      script[index]!.push(pressing('ScriptDuration') / PRESSES)
      task[index]!.push(pressing('TaskDuration') / PRESSES)
      idle[index]!.push(waiting('TaskDuration') / IDLE_SECONDS)
      await tab.page.close()
    }
  }
  const both = (what: string, [ours, peer]: number[][], unit: string): Row[] => [
    { what: `${what}, <Tetris>`, figure: summarize(ours!, unit) },
    { what: `${what}, react-tetris`, figure: summarize(peer!, unit) },
  ]
  return [
    ...both('script a key press', script, 'ms'),
    ratioRow('script a key press, ratio', script, atMost, 0.5),
    ...both('all main-thread work a key press', task, 'ms'),
    ...both('main thread without input', idle, 'ms/s'),
    ratioRow('main thread without input, ratio', idle, atMost, 1),
  ]
}

async function layouts(browser: Browser): Promise<Row> {
  const tab = await openPlaying(browser, 'ours')
  await pressInTurn(tab, SHIFTS, 2)
  const count = (await tab.during(() => pressInTurn(tab, SHIFTS_AND_TURNS, PRESSES)))('LayoutCount')
  await tab.page.close()
  return {
    what: `layouts in ${PRESSES} shifts and turns`,
    figure: `${count}`,
    target: atMost(count, 0, ''),
  }
}

/** Notes in the root's dataset how many presses had moved the piece by the very next frame. */
function countShownPresses(root: HTMLElement): void {
  const column = (): number => {
    const cell = root.querySelector('[data-state=active]')!
    return Array.from(cell.parentNode!.children).indexOf(cell)
  }
  let shown = 0
  const check = (): void => {
    const before = column()
    requestAnimationFrame(() => {
      if (column() !== before) root.dataset.shown = `${++shown}`
    })
  }
  addEventListener('keydown', check, { capture: true })
}

async function nextFrame(browser: Browser, slowdown: number): Promise<Row> {
  const { page, cdp } = await openPlaying(browser, 'ours')
  const root = page.locator('[data-tetris]')
  await root.evaluate(countShownPresses)
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
  for (let press = 0; press < PRESSES; press++) {
    // Sent together, so that a slow round trip never holds the key long enough to repeat.
    const key = SHIFTS[press % 2]!
    await Promise.all([page.keyboard.down(key), page.keyboard.up(key)])
    await page.evaluate(() => new Promise(requestAnimationFrame))
  }
  const percent = (100 * Number(await root.getAttribute('data-shown'))) / PRESSES
  await page.close()
  const what = `presses shown in the next frame, CPU slowed ${slowdown} ×`
  return { what, figure: `${format(percent)} %`, target: atLeast(percent, 99, '%') }
}

async function atRest(browser: Browser): Promise<Row[]> {
  const tab = await openTab(browser, 'ours')
  await tab.page.focus('[data-tetris]')
  const steps = {
    ready: [],
    paused: ['Enter', 'p'],
    over: ['p', ...Array<string>(25).fill('Space')],
  }
  const rows: Row[] = []
  for (const [status, keys] of Object.entries(steps)) {
    await pressInTurn(tab, keys, keys.length)
    await tab.page.waitForSelector(`[data-status=${status}]`)
    await sleep(1000)
    const ms = (await tab.during(() => sleep(2000)))('ScriptDuration')
    rows.push({
      what: `script in 2 s while ${status}`,
      figure: `${format(ms)} ms`,
      target: atMost(ms, 0, 'ms'),
    })
  }
  await tab.page.close()
  return rows
}

export const browserGame: Section = {
  title: 'One game in Chromium, beside react-tetris 0.4.0',
  method: `Production builds, ${ROUNDS} interleaved rounds of ${PRESSES} real ← → presses a frame apart, then ${IDLE_SECONDS} s without input.`,
  run: () =>
    withChromium(async (browser) => [
      { what: 'Chromium', figure: browser.version() },
      ...(await besidePeer(browser)),
      await layouts(browser),
      await nextFrame(browser, 1),
      await nextFrame(browser, 4),
      ...(await atRest(browser)),
    ]),
}

function countFrames(seconds: number): Promise<number[]> {
  const times: number[] = []
  return new Promise((resolve) => {
    requestAnimationFrame(function note(time) {
      times.push(time)
      if (time - times[0]! < seconds * 1000) requestAnimationFrame(note)
      else resolve(times)
    })
  })
}

export const browserBots: Section = {
  title: 'Sixteen bot-played games on one page',
  method: `2 pieces a second each, all on screen, for ${BOT_SECONDS} s after 3 s to warm up. A frame is missed when it gets no animation callback.`,
  run: () =>
    withChromium(async (browser) => {
      const { page, during } = await openTab(browser, 'bots')
      await sleep(3000)
      let times: number[] = []
      const work = await during(async () => (times = await page.evaluate(countFrames, BOT_SECONDS)))
      const due = Math.round((times.at(-1)! - times[0]!) / FRAME_MS) + 1
      const missed = (100 * (due - times.length)) / due
      const playing = await page.locator('[data-status=playing]').count()
      return [
        { what: 'games still playing', figure: `${playing}`, target: atLeast(playing, 16, '') },
        { what: 'script', figure: `${format(work('ScriptDuration') / BOT_SECONDS)} ms/s` },
        { what: 'style', figure: `${format(work('RecalcStyleDuration') / BOT_SECONDS)} ms/s` },
        { what: 'layout', figure: `${format(work('LayoutDuration') / BOT_SECONDS)} ms/s` },
        {
          what: 'all main-thread work',
          figure: `${format(work('TaskDuration') / BOT_SECONDS)} ms/s`,
        },
        {
          what: 'frames missed at 60 Hz',
          figure: `${format(missed)} %`,
          target: under(missed, 1, '%'),
        },
      ]
    }),
}
