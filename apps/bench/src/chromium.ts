import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'
import { chromium, type Browser, type CDPSession, type Page } from 'playwright'
import { findChromium } from '../../../tooling/find-browser.ts'

export type PageName = 'ours' | 'peer' | 'bots' | 'online'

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

/** Opens a production build of one of the pages. The path is from this program's bundle. */
export async function openTab(browser: Browser, name: PageName): Promise<Tab> {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../src/pages/${name}.tsx`, import.meta.url))],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    jsx: 'automatic',
  })
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))!.text
  const page = await browser.newPage({
    viewport: { width: name === 'bots' ? 1940 : 1280, height: 720 },
  })

  await page.setContent(`<!doctype html><style>${textOf('.css')}</style><div id="app"></div>`)
  await page.addScriptTag({ content: textOf('.js') })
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
