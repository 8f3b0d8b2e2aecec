import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright'
import { openTab, withChromium } from '../chromium.js'
import { median } from '../measure.js'
import { FRAME_MS } from '../next-frame.js'
import { atMost, ratioRow, summarize, under, type Row, type Section } from '../report.js'

const GAMES = 16
const ROUNDS = 3
const SECONDS = 10

/** Main-thread milliseconds a second, and the percentage of frames missed. */
type Load = Record<'script' | 'style' | 'layout' | 'all' | 'missed', number>

function frameTimes(seconds: number): Promise<number[]> {
  const times: number[] = []
  return new Promise((resolve) => {
    requestAnimationFrame(function note(time) {
      times.push(time)
      if (time - times[0]! < seconds * 1000) requestAnimationFrame(note)
      else resolve(times)
    })
  })
}

async function measure(browser: Browser, checkout?: string): Promise<Load> {
  const { page, during } = await openTab(browser, 'bots', checkout)
  await sleep(3000)
  let times: number[] = []
  const work = await during(async () => (times = await page.evaluate(frameTimes, SECONDS)))
  const playing = await page.locator('[data-status=playing]').count()
  if (playing !== GAMES) throw new Error(`Only ${playing} games were still playing`)
  await page.close()
  const due = Math.round((times.at(-1)! - times[0]!) / FRAME_MS) + 1
  return {
    script: work('ScriptDuration') / SECONDS,
    style: work('RecalcStyleDuration') / SECONDS,
    layout: work('LayoutDuration') / SECONDS,
    all: work('TaskDuration') / SECONDS,
    missed: (100 * (due - times.length)) / due,
  }
}

function samples(loads: readonly Load[], part: keyof Load): number[] {
  return loads.map((load) => load[part])
}

async function run(browser: Browser): Promise<Row[]> {
  const checkout = process.env.BASELINE
  const ours: Load[] = []
  const theirs: Load[] = []
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(browser))
    if (checkout) theirs.push(await measure(browser, checkout))
  }
  const missed = samples(ours, 'missed')
  const rows: Row[] = [
    { what: 'script', figure: summarize(samples(ours, 'script'), 'ms/s') },
    { what: 'style', figure: summarize(samples(ours, 'style'), 'ms/s') },
    { what: 'layout', figure: summarize(samples(ours, 'layout'), 'ms/s') },
    { what: 'all main-thread work', figure: summarize(samples(ours, 'all'), 'ms/s') },
    {
      what: 'frames missed at 60 Hz',
      figure: summarize(missed, '%'),
      target: under(median(missed), 1, '%'),
    },
  ]
  if (!checkout) return [...rows, { what: 'beside another build', figure: 'skipped: no BASELINE' }]
  return [
    ...rows,
    { what: 'all work, the other build', figure: summarize(samples(theirs, 'all'), 'ms/s') },
    { what: '… frames missed', figure: summarize(samples(theirs, 'missed'), '%') },
    ratioRow('… ours over it', [samples(ours, 'all'), samples(theirs, 'all')], atMost, 0.5),
  ]
}

export const browserBots: Section = {
  title: 'Sixteen bot-played games on one page',
  method:
    `2 pieces a second each, all on screen, in ${ROUNDS} rounds of ${SECONDS} s after 3 s to warm up, ` +
    'in turn with the checkout in BASELINE. A frame is missed when it gets no animation callback.',
  run: () => withChromium(run),
}
