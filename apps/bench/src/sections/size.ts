import { transformSync } from 'esbuild'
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

export const size: Section = {
  title: 'Size',
  method: 'Minified and gzipped: what each adds to a Vite production build of an empty React app.',
  async run() {
    const empty = await appRendering('', "'p'")
    const ours = await appRendering("import { Tetris } from '@tetris/react'", 'Tetris')
    const peer = await appRendering("import Peer from 'react-tetris'", 'Peer')
    const core = await builtSize(
      "import { createGame, reduce } from '@tetris/engine'; globalThis.kept = [createGame, reduce]",
    )
    const css = readFileSync(new URL(import.meta.resolve('@tetris/react/styles.css')), 'utf8')
    return [
      sizeRow('<Tetris> with the engine and zustand', ours - empty, 27_000),
      sizeRow(
        'its stylesheet',
        gzipped(transformSync(css, { loader: 'css', minify: true }).code),
        7000,
      ),
      sizeRow('react-tetris, which has no stylesheet', peer - empty),
      sizeRow('createGame and reduce alone', core, 12_500),
    ]
  },
}
