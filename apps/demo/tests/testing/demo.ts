import { test as base, expect } from '@playwright/test'
import { createGame, createRecorder, serializeReplay } from '@tetris/engine'
import { chooseMove } from '@tetris/engine/bot'

/** Every test also checks that nothing threw, and that the site asked only for its own files. */
export const test = base.extend({
  watchdog: [
    async ({ context, baseURL }, run) => {
      const faults: string[] = []
      context.on('weberror', (error) => faults.push(error.error().message))
      context.on('request', (request) => {
        const url = request.url()
        if (!url.startsWith(baseURL!) && !/^(data|blob):/.test(url)) faults.push(`asked for ${url}`)
      })
      context.on('response', (response) => {
        if (response.status() >= 400) faults.push(`${response.status()} for ${response.url()}`)
      })
      await run()
      expect(faults).toEqual([])
    },
    { auto: true },
  ],
})

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
})
export const SETTINGS_KEY = 'tetris-demo:settings'

/** Stores settings before each page loads. */
export function storeSettings(page, changes) {
  const plain = {
    version: 2,
    theme: 'auto',
    patterns: false,
    sound: true,
    language: 'en',
    controls: {},
  }
  const entry = [SETTINGS_KEY, JSON.stringify({ ...plain, ...changes })]
  return page.addInitScript((given) => localStorage.setItem(...given), entry)
}

export const game = (page) => page.locator('[data-tetris]')
export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name })
export const figure = (scope, name) => scope.locator(`[data-figure=${name}] dd`).first()
export const radio = (page, name) => page.getByRole('radio', { name, exact: true })
export const cells = (scope, state) =>
  scope.getByRole('img', { name: 'Playing field' }).locator(`[data-state=${state}]`)
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText())
export const expectStatus = (page, status) =>
  expect(game(page)).toHaveAttribute('data-status', status)

/** Stops the page's clock, so that a game moves only on a key or `page.clock.runFor`. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(3_600_000)
}

export async function open(page, address = '') {
  await page.goto(`./${address}`)
  await expect(game(page)).toBeFocused()
}

export async function start(page) {
  await page.keyboard.press('Enter')
  await expectStatus(page, 'playing')
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

/** Piles pieces up in the middle. */
export async function lose(page) {
  while ((await game(page).getAttribute('data-status')) === 'playing') await press(page, 'Space')
  await expectStatus(page, 'over')
}

/** The leftmost column of the piece in play. */
export function column(scope) {
  return cells(scope, 'active').evaluateAll((all) =>
    Math.min(...all.map((cell) => [...cell.parentElement.children].indexOf(cell))),
  )
}

/** Half a minute of the bot's play, as a replay's text and its last state. */
export function recordedGame() {
  const recorder = createRecorder(createGame({ seed: 3 }))
  recorder.dispatch({ type: 'start' })
  for (let piece = 0; piece < 60; piece++) {
    recorder.dispatch({ type: 'tick', ms: 500 })
    for (const action of chooseMove(recorder.game)) recorder.dispatch(action)
  }
  return { data: serializeReplay(recorder.replay()), end: recorder.game }
}
