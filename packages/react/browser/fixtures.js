import { test as base, expect } from '@playwright/test'
import { serveHost } from './host-server.ts'

export { expect }

export const test = base.extend({
  host: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const host = await serveHost()
      await provide(host)
      host.close()
    },
    { scope: 'worker' },
  ],
  /** Warnings and errors. A test that expects some takes them out; any that are left fail it. */
  complaints: async ({ page }, provide) => {
    const complaints = []
    page.on('pageerror', (error) => complaints.push(error.message))
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) complaints.push(message.text())
    })
    await provide(complaints)
  },
  open: async ({ page, host, complaints }, provide) => {
    await provide(async (options) => {
      await page.goto(host.url(options))
      await page.waitForSelector('[data-hydrated]')
      return { first: page.locator('#first'), second: page.locator('#second') }
    })
    expect(complaints).toEqual([])
  },
})

export const expectStatus = (game, status) => expect(game).toHaveAttribute('data-status', status)

export async function start(game) {
  await game.getByRole('button', { name: 'Start' }).click()
  await expectStatus(game, 'playing')
}

/** The columns of the cells in a state, without repeats, in order. */
export const columnsOf = (game, state = 'active') =>
  game.locator(`.ttr-field [data-state=${state}]`).evaluateAll((cells) => {
    const columns = cells.map((cell) => [...cell.parentNode.children].indexOf(cell))
    return [...new Set(columns)].sort((a, b) => a - b)
  })

export const setStyle = (element, style) =>
  element.evaluate((node, values) => {
    for (const [name, value] of Object.entries(values)) node.style.setProperty(name, value)
  }, style)
