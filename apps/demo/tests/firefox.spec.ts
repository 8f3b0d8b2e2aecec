import { expect } from '@playwright/test'
import { test } from './testing/firefox.ts'

// One worker, and so one Firefox.
test.describe.configure({ mode: 'default' })

const LOCKED = '[data-tetris] .ttr-field [data-state=locked]'
const WELL = Array(4).fill('XXXXXXXXX.').join('%0A')
const INTO_THE_WELL = ['x', ...Array(4).fill('ArrowRight'), ' ']

const expectCount = (visitor, selector, count) =>
  expect.poll(() => visitor.count(selector), selector).toBe(count)
const expectStatus = (visitor, status) =>
  expectCount(visitor, `[data-tetris][data-status=${status}]`, 1)
const expectWords = (visitor, words) =>
  expect.poll(async () => (await visitor.texts('main')).join()).toContain(words)
const figure = async (visitor, name) => (await visitor.texts(`[data-figure=${name}] dd`))[0]

async function open(visitor, address) {
  await visitor.open(address)
  await expectCount(visitor, '[data-tetris]:focus', 1)
}

async function start(visitor) {
  await visitor.press('Enter')
  await expectStatus(visitor, 'playing')
}

async function lose(visitor) {
  while (await visitor.count('[data-tetris][data-status=playing]')) await visitor.press(' ')
}

test('a game survives a reload, is lost, and is in the results with its replay', async ({
  visitor,
}) => {
  await open(visitor, 'play?goal=marathon')
  await start(visitor)
  await visitor.press('ArrowLeft', ' ', 'c', 'x', ' ', 'p')
  await expectStatus(visitor, 'paused')
  await visitor.reload()
  await expectStatus(visitor, 'paused')
  await expectCount(visitor, LOCKED, 8)
  await visitor.click('Resume')
  await expectStatus(visitor, 'playing')
  await lose(visitor)
  await expectStatus(visitor, 'over')
  const score = await figure(visitor, 'score')

  await visitor.click('Watch replay')
  await expectCount(visitor, 'input[type=range]', 1)
  await expect.poll(() => figure(visitor, 'score'), { timeout: 60_000 }).toBe(score)
  await visitor.click('Results')
  await expect.poll(() => visitor.texts('summary strong')).toEqual([score])
})

test('the strongest bot plays, and wins a round', async ({ visitor }) => {
  await open(visitor, 'versus?opponent=master&seed=7')
  await start(visitor)
  await expect.poll(() => visitor.count('[data-player="1"] [data-state=locked]')).toBeGreaterThan(0)
  await lose(visitor)
  await expectWords(visitor, 'takes the round')
})

test('a position is hinted at, played and undone', async ({ visitor }) => {
  await open(visitor, `practice?board=${WELL}&queue=IOS`)
  await visitor.click('Hint')
  await expectWords(visitor, 'Perfect clear in 1')
  await visitor.press(...INTO_THE_WELL)
  await expectCount(visitor, LOCKED, 0)
  await visitor.click('Undo')
  await expectCount(visitor, LOCKED, 36)
})

test('a puzzle is solved, and leads to the next', async ({ visitor }) => {
  await open(visitor, 'puzzles')
  await visitor.press(...INTO_THE_WELL)
  await expectWords(visitor, 'Next puzzle')
  await expectCount(visitor, 'button:focus', 1)
  await visitor.press('Enter')
  await expectWords(visitor, 'Puzzle 2')
})

test('a key is bound by pressing it, and works after a reload', async ({ visitor }) => {
  await visitor.open('settings')
  await visitor.click('Space')
  await visitor.press('j')
  await visitor.reload()
  await open(visitor, 'play')
  await start(visitor)
  await visitor.press(' ', 'j')
  await expectCount(visitor, LOCKED, 4)
})
