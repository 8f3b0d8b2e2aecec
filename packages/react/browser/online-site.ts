import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url))

/** Serves `online-page.tsx`, bundled from the built packages. */
export async function serveOnlineSite(): Promise<{ origin: string; close: () => void }> {
  const entryPoints = [pathOf('online-page.tsx')]
  const script = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    jsx: 'automatic',
    format: 'esm',
  })
  const styles = ['styles.css', 'online/online.css'].map((sheet) =>
    readFileSync(pathOf(`../dist/${sheet}`), 'utf8'),
  )
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Online</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>:root { color-scheme: light dark } body { margin: 0 } main { height: 100svh }
    ${styles.join('\n')}</style><main></main><script type="module" src="/page.js"></script>`
  const server = createServer(({ url }, response) => {
    const isScript = url === '/page.js'
    response.setHeader('content-type', isScript ? 'text/javascript; charset=utf-8' : 'text/html')
    response.end(isScript ? script.outputFiles[0]!.text : page)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
