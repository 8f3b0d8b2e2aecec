import { buildSync } from 'esbuild'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename, extname, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium, type Browser, type CDPSession, type Page } from 'playwright'
import { findChromium } from '../../../tooling/find-browser.ts'

export type PageName = 'ours' | 'peer' | 'floor' | 'bots' | 'versus' | 'online'

const THIS_CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url))
const PAGE =
  '<!doctype html><link rel="stylesheet" href="page.css"><div id="app"></div>' +
  '<script type="module" src="page.js"></script>'
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
}

export interface Tab {
  readonly page: Page
  readonly cdp: CDPSession
  /** How much each DevTools metric grew during the work. Durations are the main thread's CPU ms. */
  readonly during: (work: () => Promise<unknown>) => Promise<(metric: string) => number>
}

export async function withChromium<Result>(
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium() })
  try {
    return await work(browser)
  } finally {
    await browser.close()
  }
}

/** A production build of a page's script, stylesheet and worker. Paths are from this bundle. */
function buildSite(name: PageName, checkout: string): Map<string, string> {
  const options = { write: false, bundle: true, minify: true, format: 'esm' } as const
  const { outputFiles } = buildSync({
    ...options,
    stdin: {
      contents: readFileSync(new URL(`../src/pages/${name}.tsx`, import.meta.url), 'utf8'),
      loader: 'tsx',
      resolveDir: resolve(checkout, 'apps/bench/src/pages'),
    },
    outfile: 'page.js',
    jsx: 'automatic',
  })
  const site = new Map(outputFiles.map(({ path, text }) => [basename(path), text]))
  if (name === 'versus') {
    const entryPoints = [resolve(checkout, 'packages/react/dist/bot/attack-worker.js')]
    site.set('attack-worker.js', buildSync({ ...options, entryPoints }).outputFiles[0]!.text)
  }
  return site.set('index.html', PAGE)
}

/** Opens one of the pages, built on the packages of this checkout or another. */
export async function openTab(
  browser: Browser,
  name: PageName,
  checkout = THIS_CHECKOUT,
): Promise<Tab> {
  const site = buildSite(name, checkout)
  const page = await browser.newPage({
    viewport: { width: name === 'bots' ? 1940 : 1280, height: 720 },
  })
  const server = createServer(({ url }, response) => {
    const file = basename(url!)
    response.writeHead(site.has(file) ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? '' })
    response.end(site.get(file))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  page.once('close', () => server.close())
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`)
  await page.waitForSelector('#app > *')
  const cdp = await page.context().newCDPSession(page)
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' })
  const read = async (): Promise<Map<string, number>> => {
    const { metrics } = await cdp.send('Performance.getMetrics')
    return new Map(metrics.map(({ name: metric, value }) => [metric, value]))
  }
  return {
    page,
    cdp,
    async during(work) {
      const before = await read()
      await work()
      const after = await read()
      return (metric) =>
        (after.get(metric)! - before.get(metric)!) * (metric.endsWith('Duration') ? 1000 : 1)
    },
  }
}
