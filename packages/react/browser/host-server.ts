// Serves the host page from the built packages: rendered on the server, hydrated with React's
// development build, and under a strict Content-Security-Policy.
import { buildSync } from 'esbuild'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { fileURLToPath } from 'node:url'
import { compileFunction } from 'node:vm'
import type { HostOptions } from './HostPage.js'

export interface PageOptions extends HostOptions {
  readonly dir?: 'rtl'
  readonly without?: 'game.css' | 'reset.css'
}

export interface HostServer {
  readonly url: (options?: PageOptions) => string
  readonly close: () => void
}

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'"

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url))

function bundle(file: string, platform: 'node' | 'browser'): string {
  const built = buildSync({
    entryPoints: [pathOf(file)],
    platform,
    bundle: true,
    write: false,
    jsx: 'automatic',
    // These formats have no `import.meta`, and so the bot thinks without its worker.
    logOverride: { 'empty-import-meta': 'silent' },
  })
  return built.outputFiles[0]!.text
}

function loadRenderer(): (options: HostOptions) => string {
  const module = { exports: {} as { markup: (options: HostOptions) => string } }
  compileFunction(bundle('host-markup.tsx', 'node'), ['module', 'require'])(
    module,
    createRequire(import.meta.url),
  )
  return module.exports.markup
}

export async function serveHost(): Promise<HostServer> {
  const markup = loadRenderer()
  const files: Record<string, string> = {
    '/client.js': bundle('host-client.tsx', 'browser'),
    '/game.css': readFileSync(pathOf('../dist/styles.css'), 'utf8'),
    '/reset.css': readFileSync(pathOf('host-reset.css'), 'utf8'),
  }
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, 'http://localhost')
    if (pathname !== '/') {
      response.setHeader('Content-Type', pathname.endsWith('.css') ? 'text/css' : 'text/javascript')
      return void response.end(files[pathname])
    }
    const options = JSON.parse(searchParams.get('options')!) as PageOptions
    const sheets = ['game.css', 'reset.css'].filter((sheet) => sheet !== options.without)
    response.setHeader('Content-Type', 'text/html; charset=utf-8')
    response.setHeader('Content-Security-Policy', `${POLICY}; img-src 'self'`)
    response.end(`<!doctype html><html lang="en" dir="${options.dir ?? 'ltr'}"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      ${sheets.map((sheet) => `<link rel="stylesheet" href="/${sheet}">`).join('')}
      <div id="app">${markup(options)}</div><script src="/client.js"></script>`)
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  const { port } = server.address() as AddressInfo
  return {
    url: (options = {}) =>
      `http://127.0.0.1:${port}/?options=${encodeURIComponent(JSON.stringify(options))}`,
    close: () => server.close().closeAllConnections(),
  }
}
