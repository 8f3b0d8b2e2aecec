import { createServer } from 'node:http'
import { expect, test as base } from '@playwright/test'
import { button, cells, expectStatus, press, radio, start, tab } from './testing/demo.ts'

/** The site on a host of the test's own, which can publish a release or go down. */
const test = base.extend({
  host: async ({ baseURL }, run) => {
    let release = 1
    const server = createServer(async (request, response) => {
      const original = await fetch(new URL(request.url, baseURL))
      response.writeHead(original.status, {
        'Content-Type': original.headers.get('Content-Type') ?? '',
      })
      response.write(Buffer.from(await original.arrayBuffer()))
      response.end(request.url.endsWith('/sw.js') ? `\n// Release ${release}` : '')
    })
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    const stop = () => server.close().closeAllConnections()
    const url = new URL(baseURL)
    url.port = server.address().port
    await run({ url: url.href, publish: () => release++, stop })
    stop()
  },
})

test.use({ serviceWorkers: 'allow' })

test('an update waits to be asked for and spares other tabs, and the site then works offline', async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}#/settings`)
  await expect(page.getByText('plays without a connection')).toBeVisible()
  const { installabilityErrors } = await (
    await context.newCDPSession(page)
  ).send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])

  // Practice is never saved, so a reload would show.
  const playing = await context.newPage()
  await playing.goto(`${host.url}#/practice?board=..........&queue=OO`)
  await expectStatus(playing, 'playing')
  await press(playing, 'Space')
  host.publish()
  await page.reload()
  await expect(button(page, 'Update')).toBeVisible()
  await expect(button(playing, 'Update')).toBeHidden()
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()])
  await expect(page.getByText('plays without a connection')).toBeVisible()
  await expect(button(page, 'Update')).toBeHidden()
  await expect(cells(playing, 'locked')).toHaveCount(4)

  host.stop()
  await button(playing, 'Hint').click()
  await expect(playing.locator('[data-marked]')).toHaveCount(4)
  await page.reload()
  await radio(page, 'Русский').check()
  await tab(page, 'Играть').click()
  await expectStatus(page, 'ready')
  await start(page)
})
