import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const NAME = 'tetris-game.js'

function read(): Buffer {
  return readFileSync(new URL(`node_modules/@tetris/react/dist/${NAME}`, import.meta.url))
}

/** Serves the library's script-tag file under its own name, since copied code links to it. */
export function scriptTagFile(): Plugin {
  return {
    name: 'script-tag-file',
    configureServer({ middlewares }) {
      middlewares.use(`/${NAME}`, (_, response) => {
        response.setHeader('Content-Type', 'text/javascript').end(read())
      })
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: NAME, source: read() })
    },
  }
}
