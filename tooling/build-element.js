// Builds the files for a script tag. Each has Preact in place of React, and its styles inside it.
// They are bundled from the compiled packages, so `tsc -b` comes first.
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { BUILD_TARGET } from './browsers.js'
import { bundleStylesheet, PACKAGE } from './stylesheets.js'

/**
 * One file has nothing to load later. Left as it is, an `import()` has the bundler wrap every module
 * that it reaches in a function, which costs 1.7 kB.
 */
const importAtOnce = {
  name: 'import-at-once',
  transform(code) {
    const imports = []
    const rest = code.replace(/\bimport\(('\.[^']+')\)/g, (_, path) => {
      const name = `importedAtOnce${imports.length}`
      imports.push(`import * as ${name} from ${path};`)
      return `Promise.resolve(${name})`
    })
    return imports.join('') + rest
  },
}

function buildElement(name) {
  return build({
    configFile: false,
    logLevel: 'warn',
    plugins: [importAtOnce],
    root: fileURLToPath(PACKAGE),
    resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
    define: {
      'process.env.NODE_ENV': '"production"',
      STYLES: JSON.stringify(bundleStylesheet(`element/${name}.css`)),
    },
    build: {
      target: BUILD_TARGET,
      emptyOutDir: false,
      lib: {
        entry: `dist/element/${name}.js`,
        formats: ['iife'],
        // Vite asks for one, though the file exports nothing.
        name: 'tetris',
        fileName: () => `${name}.js`,
      },
    },
  })
}

await Promise.all(['tetris-game', 'tetris-fumen'].map(buildElement))
