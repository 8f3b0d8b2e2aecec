import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build, type Rolldown } from 'vite'
import { atMost, type Row, type Section } from '../report.js'

function gzipped(code: string): number {
  return gzipSync(code, { level: 9 }).length
}

/** The bytes of a production build of this one module. */
async function builtSize(source: string): Promise<number> {
  const input = fileURLToPath(new URL('entry.js', import.meta.url))
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? source : null),
      },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input } },
  })) as Rolldown.RolldownOutput
  return gzipped(output[0].code)
}

function appRendering(imports: string, component: string): Promise<number> {
  return builtSize(`${imports}
    import { createRoot } from 'react-dom/client'
    import { jsx } from 'react/jsx-runtime'
    createRoot(document.body).render(jsx(${component}, {}))`)
}

function sizeRow(what: string, bytes: number, limit?: number): Row {
  return {
    what,
    figure: `${bytes.toLocaleString('en-GB')} B`,
    target: limit ? atMost(bytes, limit, 'B') : undefined,
  }
}

/** In bytes, by the name of size-limit's check. Its own limits only stop growth. */
const CEILINGS: Record<string, number> = {
  'createGame and reduce': 12_500,
  '<Tetris> with the engine and zustand': 27_000,
  '<BoardView> alone': 3000,
  'the stylesheet': 7000,
}

function bySizeLimit(): Row[] {
  const cwd = new URL('../../..', import.meta.url)
  const { stdout } = spawnSync('npx', ['size-limit', '--json'], { cwd, encoding: 'utf8' })
  const checks = JSON.parse(stdout) as { name: string; size: number }[]
  return Object.entries(CEILINGS).map(([what, ceiling]) =>
    sizeRow(what, checks.find(({ name }) => name.startsWith(what))!.size, ceiling),
  )
}

function scriptTagSize(file: string): number {
  return gzipped(readFileSync(new URL(import.meta.resolve(`@tetris/react/${file}`)), 'utf8'))
}

export const size: Section = {
  title: 'Size',
  method:
    'Minified and gzipped. The first four rows are by size-limit. A row "in Vite" is what a part ' +
    'adds to a production build of an empty React app.',
  async run() {
    const empty = await appRendering('', "'p'")
    const ours = await appRendering("import { Tetris } from '@tetris/react'", 'Tetris')
    const peer = await appRendering("import Peer from 'react-tetris'", 'Peer')
    return [
      ...bySizeLimit(),
      sizeRow('<Tetris> in Vite', ours - empty),
      sizeRow('react-tetris in Vite, which has no stylesheet', peer - empty),
      sizeRow('tetris-game.js', scriptTagSize('tetris-game.js'), 42_000),
      sizeRow('tetris-fumen.js', scriptTagSize('tetris-fumen.js')),
    ]
  },
}
