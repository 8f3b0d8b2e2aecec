import { columnsOf, expect, expectStatus, start, test } from './fixtures.js'

for (const place of ['radix', 'dialog']) {
  test(`in a ${place}, Escape pauses a running game and is otherwise the dialog's`, async ({
    page,
    open,
  }) => {
    const { first } = await open({ place, without: 'reset.css' })
    const reopen = () => page.getByRole('button', { name: 'Open' }).click()
    await reopen()
    await first.focus()
    await page.keyboard.press('Escape')
    await expect(first).toBeHidden()
    await reopen()
    await start(first)
    // Held, so that it repeats.
    await page.keyboard.down('Escape')
    await page.keyboard.down('Escape')
    await page.keyboard.up('Escape')
    await expectStatus(first, 'paused')
    await expect(first).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(first).toBeHidden()
  })
}

test('in a dialog, Escape also cancels a countdown, even where it is not the pause key', async ({
  page,
  open,
}) => {
  const { first } = await open({ place: 'radix', game: { countdown: 9, keys: { pause: ['p'] } } })
  await page.getByRole('button', { name: 'Open' }).click()
  await first.getByRole('button', { name: 'Start' }).click()
  await expect(first.locator('[data-screen=countdown]')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(first.locator('[data-screen=ready]')).toBeVisible()
})

test('through a portal into a younger iframe, a short tap moves one column', async ({
  page,
  open,
}) => {
  await open({ place: 'iframe' })
  await page.waitForFunction(() => performance.now() > 2000)
  await page.getByRole('button', { name: 'Open' }).click()
  const game = page.frameLocator('iframe').locator('#first')
  await start(game)
  // Long enough since the game's last deadline for a misdated press to seem held.
  await page.waitForTimeout(500)
  await game.evaluate(async (root) => {
    // Both are stamped now, by the frame's clock, so a slow machine cannot draw the tap out.
    const [down, up] = ['keydown', 'keyup'].map(
      (type) => new KeyboardEvent(type, { key: 'ArrowLeft' }),
    )
    root.dispatchEvent(down)
    await new Promise((resolve) => setTimeout(resolve, 60))
    root.dispatchEvent(up)
  })
  expect(await columnsOf(game)).toEqual([3, 4])
})

test('real keys: a symbol works under Shift, and a direction is held across Start', async ({
  page,
  open,
}) => {
  const { first } = await open({ game: { queue: 'OI', keys: { rotateCw: ['/'] } } })
  await first.focus()
  await page.keyboard.down('ArrowLeft')
  await page.keyboard.press('Enter')
  await expect.poll(() => columnsOf(first)).toEqual([0, 1])
  await page.keyboard.up('ArrowLeft')
  await page.keyboard.press('Shift+Slash')
  expect(await columnsOf(first)).toEqual([5])
})
