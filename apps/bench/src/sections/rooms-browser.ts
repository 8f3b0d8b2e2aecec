import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from 'playwright'
import { openTab, withChromium } from '../chromium.js'
import { atLeast, format, type Row, type Section } from '../report.js'
import { PIECES_PER_SECOND } from '../rooms/crowd.js'
import { seatPlayer, type Player } from '../rooms/player.js'
import { startServer } from '../rooms/server.js'

const PRESSES = 200
const SLOWDOWN = 4

/** Notes in the seat's dataset how many presses had moved its piece by the very next frame. */
function countShownPresses(seat: HTMLElement): void {
  const column = (): number => {
    const cell = seat.querySelector('.ttr-field [data-state=active]')
    return cell ? Array.from(cell.parentNode!.children).indexOf(cell) : -1
  }
  let shown = 0
  const check = (): void => {
    const before = column()
    requestAnimationFrame(() => {
      if (column() !== before) seat.dataset.shown = `${++shown}`
    })
  }
  addEventListener('keydown', check, { capture: true })
}

async function playAmong(browser: Browser, server: string, rivals: Player[]): Promise<Row[]> {
  const { page, cdp, during } = await openTab(browser, 'online')
  await page.evaluate((props) => postMessage(props, '*'), { server, room: rivals[0]!.code })
  await page.getByLabel('Your name').fill('Bench')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'I am ready' }).click()
  for (const rival of rivals) rival.say({ type: 'ready', ready: true })
  await page.waitForSelector('[data-status=playing]')
  const own = page.locator('[data-own]')
  await own.evaluate(countShownPresses)
  const watching = await during(() => sleep(3000))

  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  const began = performance.now()
  for (let press = 0; press < PRESSES; press++) {
    const key = press % 2 ? 'ArrowRight' : 'ArrowLeft'
    await Promise.all([page.keyboard.down(key), page.keyboard.up(key)])
    await page.evaluate(() => new Promise(requestAnimationFrame))
  }
  const percent = (100 * Number(await own.getAttribute('data-shown'))) / PRESSES
  const perSecond = (metric: string): string => `${format(watching(metric) / 3)} ms/s`
  return [
    { what: 'script, at full speed', figure: perSecond('ScriptDuration') },
    { what: 'all main-thread work, at full speed', figure: perSecond('TaskDuration') },
    {
      what: `presses shown in the next frame, CPU slowed ${SLOWDOWN} ×`,
      figure: `${format(percent)} %`,
      target: atLeast(percent, 99, '%'),
    },
    {
      what: 'from one press, through a frame, to the next press',
      figure: `${format((performance.now() - began) / PRESSES)} ms`,
    },
  ]
}

export const roomsBrowser: Section = {
  title: 'An eight-player room in Chromium',
  method: `A production build on loopback, with seven rivals at ${PIECES_PER_SECOND} pieces a second, and ${PRESSES} real ← → presses.`,
  async run() {
    const server = await startServer()
    const rivals: Player[] = []
    const frames = setInterval(() => rivals.forEach((rival) => rival.play(performance.now())), 16)
    try {
      while (rivals.length < 7) {
        rivals.push(await seatPlayer(server.url, rivals[0]?.code ?? null, PIECES_PER_SECOND))
      }
      return await withChromium((browser) => playAmong(browser, server.url, rivals))
    } finally {
      clearInterval(frames)
      server.stop()
    }
  },
}
