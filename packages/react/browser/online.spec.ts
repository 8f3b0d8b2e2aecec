import AxeBuilder from '@axe-core/playwright'
import { chromium, expect as baseExpect, test, type Page } from '@playwright/test'
import { createServer, type TetrisServer } from '@tetris/server'
import { serveOnlineSite } from './online-site.ts'
import { startRelay } from './relay.ts'

const expect = baseExpect.configure({ timeout: 20_000 })
test.describe.configure({ timeout: 180_000 })
test.use({ actionTimeout: 30_000 })

let site: Awaited<ReturnType<typeof serveOnlineSite>>
let rooms: TetrisServer
let home: string

test.beforeAll(async () => {
  site = await serveOnlineSite()
  rooms = await createServer({ port: 0, host: '127.0.0.1', origins: [site.origin], log() {} })
  home = `${site.origin}/?server=${rooms.url}`
})

test.afterAll(async () => {
  await rooms.close(0)
  site.close()
})

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const seat = (page: Page, name: string) => page.getByRole('group', { name, exact: true })
const playing = (page: Page) => page.locator('[data-online][data-status="playing"]')

async function enter(page: Page, url: string, name: string) {
  await page.goto(url)
  await page.getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
}

async function makeRoom(page: Page, name: string) {
  await enter(page, home, name)
  return page.getByLabel('Link to this room').inputValue()
}

/** The locked cells of a player's field, as this page draws them. */
const stackOf = (page: Page, name: string) =>
  seat(page, name)
    .locator('.ttr-field [data-cell]')
    .evaluateAll((cells: HTMLElement[]) =>
      cells.flatMap(({ dataset }, at) => (dataset.state === 'locked' ? [at + dataset.cell!] : [])),
    )

/** Keys are off whenever the server is late, as on a slow machine, so it presses until one counts. */
async function dropPiece(page: Page, name: string) {
  const before = (await stackOf(page, name)).length
  await expect(async () => {
    await page.keyboard.press('Space')
    expect((await stackOf(page, name)).length).toBeGreaterThan(before)
  }).toPass({ intervals: [200] })
}

/** Words that show only for a few seconds are looked for in every frame, from before. */
const glimpse = (page: Page, words: string) =>
  page.waitForFunction((wanted) => document.body.textContent.includes(wanted), words, {
    timeout: 0,
  })

async function topOut(page: Page) {
  await expect(playing(page)).toBeVisible()
  while (await playing(page).isVisible()) await page.keyboard.press('Space', { delay: 90 })
}

test('two browsers play a match to its end, with a reload in the middle', async ({
  page: ann,
  launchOptions,
}) => {
  const other = await chromium.launch(launchOptions)
  const bob = await other.newPage()
  const errors: Error[] = []
  for (const page of [ann, bob]) page.on('pageerror', (error) => errors.push(error))
  const BOB = '<b>Bob</b>'

  await enter(bob, await makeRoom(ann, 'Ann'), BOB)
  await expect(ann.getByRole('listitem')).toContainText(['Ann', BOB])
  await ann.getByLabel('Rules').selectOption('guideline')
  await expect(bob.getByLabel('Rules')).toHaveValue('guideline')
  expect((await new AxeBuilder({ page: ann }).include('main').analyze()).violations).toEqual([])
  for (const page of [ann, bob]) await button(page, 'I am ready').click()

  await expect(playing(bob)).toBeVisible()
  for (const key of ['ArrowLeft', 'ArrowRight']) {
    await bob.keyboard.press(key)
    await dropPiece(bob, BOB)
  }
  const played = await stackOf(bob, BOB)
  await expect.poll(() => stackOf(ann, BOB)).toEqual(expect.arrayContaining(played))

  await bob.reload()
  await expect.poll(() => stackOf(bob, BOB)).toEqual(expect.arrayContaining(played))
  await Promise.all([
    ...[ann, bob].map((page) => glimpse(page, 'Ann takes the round')),
    topOut(bob),
  ])
  await topOut(bob)

  for (const page of [ann, bob])
    await expect(page.locator('.ttr-room-champion')).toContainText('Ann')
  await button(ann, 'Round 1').click()
  await expect.poll(() => stackOf(ann, BOB)).toEqual(expect.arrayContaining(played))
  await button(ann, 'Back to the room').click()
  for (const page of [ann, bob]) await button(page, 'I am ready').click()
  await expect(playing(ann)).toBeVisible()
  expect(errors).toEqual([])
  await other.close()
})

test('on a phone, a player is told of a stall, and keeps every move through it and two cuts', async ({
  page,
}) => {
  const relay = await startRelay(rooms.url!)
  await page.setViewportSize({ width: 390, height: 780 })
  await enter(page, `${site.origin}/?server=${relay.url}`, 'Ann')
  await page.getByLabel('Strength of the bot').selectOption('beginner')
  await button(page, 'Add a bot').click()
  await button(page, 'I am ready').click()
  await expect(playing(page)).toBeVisible()
  const alarm = page.getByRole('alert')

  // A slow machine may press only after the stall has turned the keys off, and then tries again.
  let played: string[] = []
  while (played.length === 0) {
    relay.flow()
    await expect(alarm).toBeHidden()
    relay.stall()
    await page.keyboard.press('Space')
    await expect(alarm).toContainText('Your keys are off')
    played = await stackOf(page, 'Ann')
  }
  await expect(alarm).toContainText('Reconnecting…')
  relay.flow()
  await expect(alarm).toBeHidden()
  for (const pauseMs of [300, 0]) {
    relay.cut()
    await page.waitForTimeout(pauseMs)
  }
  await expect(alarm).toBeHidden()
  await page.reload()
  await expect.poll(() => stackOf(page, 'Ann')).toEqual(expect.arrayContaining(played))

  await button(page, 'Leave').click()
  await expect(page.getByText('Leave, and lose the match?')).toBeVisible()
  await button(page, 'Leave').click()
  await expect(button(page, 'Make a room')).toBeVisible()
  relay.close()
})

test('the host removes a player, who is told so', async ({ page: ann, context }) => {
  const bob = await context.newPage()
  await enter(bob, await makeRoom(ann, 'Ann'), 'Bob')
  await button(ann, 'Remove Bob').click()
  await expect(bob.getByRole('alert')).toHaveText('The host removed you from the room.')
  await expect(ann.getByRole('listitem')).toHaveCount(1)
})

test('in the lobby, each team is edged in its own colour', async ({ page }) => {
  await makeRoom(page, 'Ann')
  await button(page, 'Add a bot').click()
  await page.getByLabel('Sides').selectOption('true')
  for (const [team, colour] of ['rgb(47, 129, 247)', 'rgb(232, 115, 12)'].entries()) {
    const members = page.locator(`[data-team="${team}"] > .ttr-room-members`)
    await expect(members).toHaveCSS('border-left-color', colour)
    await expect(members).toHaveCSS('border-left-width', '4px')
  }
})

test('an unknown room, a silent server and no server each have their message', async ({ page }) => {
  await page.goto(`${home}&room=0000000000`)
  await expect(page.getByRole('alert')).toContainText('There is no such room')
  await page.route(/matchmake/, (route) => route.abort())
  await enter(page, home, 'Ann')
  await expect(page.getByRole('alert')).toContainText('The game server does not answer')
  await page.goto(`${site.origin}/?language=ru`)
  await expect(page.getByRole('status')).toContainText('нет игрового сервера')
})
