import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { preview } from 'vite'
import { createServer } from '../../packages/server/dist/index.js'
import { env, fixtures, pack, run, step } from './commands.js'
import { reactPackages } from './consumer.js'
import { playPages } from './play.js'

const VITE_TEMPLATE = ['create-vite@9.4', '--template', 'react-ts', '--no-interactive']

/** React reports most hydration faults only in development mode. */
async function addHydratedPage(folder) {
  const html = await run(folder, 'node', ['hydrate-server.js'], { NODE_ENV: 'development' })
  writeFileSync(join(folder, 'dist/hydrate.html'), html)
  await build({
    entryPoints: { hydrate: join(folder, 'hydrate-client.js') },
    outdir: join(folder, 'dist'),
    bundle: true,
    define: { 'process.env.NODE_ENV': '"development"' },
  })
}

async function tryVite(scratch, tarballs, version) {
  const name = `vite-react-${version}`
  const folder = join(scratch, name)
  await run(scratch, 'npx', ['-y', ...VITE_TEMPLATE, name])
  cpSync(join(fixtures, 'vite'), folder, { recursive: true })
  await run(folder, 'npm', ['install', ...tarballs, ...reactPackages(version)])
  await run(folder, 'npm', ['run', 'build'])
  await addHydratedPage(folder)
  const address = { host: '127.0.0.1', port: 0 }
  const server = await preview({ root: folder, configFile: false, preview: address })
  try {
    await playPages(name, server.resolvedUrls.local[0], [
      { path: '' },
      { path: '?bot' },
      { path: 'hydrate.html' },
    ])
  } finally {
    await server.close()
  }
}

function printedAddress(server) {
  return new Promise((resolve, reject) => {
    let output = ''
    server.stdout.on('data', (chunk) => {
      output += chunk
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output)
      if (address) resolve(address[0])
    })
    server.on('exit', () => reject(new Error(`The server stopped:\n${output}`)))
  })
}

async function tryNext(scratch, tarballs, rooms) {
  const folder = join(scratch, 'next')
  cpSync(join(fixtures, 'next'), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n')
  await run(folder, 'npm', [
    'install',
    ...tarballs,
    'colyseus.js@0.16',
    'next@16',
    'react@19',
    'react-dom@19',
  ])
  const next = join(folder, 'node_modules/.bin/next')
  await run(folder, next, ['build'], { TETRIS_SERVER: rooms.url })
  const stdio = ['ignore', 'pipe', 'inherit']
  const server = spawn(next, ['start', '-H', '127.0.0.1', '-p', '0'], { cwd: folder, env, stdio })
  const stopped = once(server, 'exit')
  try {
    await playPages('next', await printedAddress(server), [
      { path: '' },
      { path: 'parts' },
      { path: 'bot' },
      { path: 'online' },
      { path: 'preset', start: 'Начать', drop: 'ArrowDown' },
      { path: 'rules', drop: 'ArrowDown' },
    ])
  } finally {
    server.kill()
    await stopped
  }
}

export async function tryRoute(scratch) {
  const tarballs = (await step('pack', () => pack(scratch))).slice(0, 2)
  for (const version of ['18', '19']) {
    await step(`Vite, React ${version}`, () => tryVite(scratch, tarballs, version))
  }
  const rooms = await createServer({ port: 0, host: '127.0.0.1', log() {} })
  await step('Next.js App Router', () => tryNext(scratch, tarballs, rooms)).finally(() =>
    rooms.close(0),
  )
}
