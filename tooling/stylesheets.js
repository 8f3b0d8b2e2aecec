// Bundles stylesheets of @tetris/react. It reads the compiled scripts, so `tsc -b` comes first.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { BUILD_TARGET } from './browsers.js'

export const PACKAGE = new URL('../packages/react/', import.meta.url)

const PRIVATE_VARIABLE = /--_[a-z-]+/g

/** Each use of a private variable in the files with this ending. */
function variablesIn(folder, ending) {
  const root = new URL(folder, PACKAGE)
  return readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith(ending) && !file.startsWith('tetris-'))
    .sort((a, b) => (a < b ? -1 : 1))
    .flatMap((file) => readFileSync(new URL(file, root), 'utf8').match(PRIVATE_VARIABLE) ?? [])
}

// No minifier shortens a variable's name, since a script may use it. These are used by none.
const scripted = new Set(variablesIn('dist/', '.js'))
const uses = variablesIn('src/', '.css').filter((name) => !scripted.has(name))
const count = (name) => uses.filter((used) => used === name).length
const commonestFirst = [...new Set(uses)].sort((a, b) => count(b) - count(a))

function shortened(name) {
  const index = commonestFirst.indexOf(name)
  return index < 0 ? name : `--_${index.toString(36)}`
}

/** The text of a stylesheet under `src`, with all that it imports. */
export function bundleStylesheet(path) {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(PACKAGE),
    entryPoints: [`src/${path}`],
    bundle: true,
    minify: true,
    write: false,
    target: BUILD_TARGET,
    logLevel: 'warning',
  })
  // Minifiers also leave a variable's value as it was written, with its spaces.
  return outputFiles[0].text
    .replace(PRIVATE_VARIABLE, shortened)
    .replace(/(?<=[,:(/]) +| +(?=[)/}])/g, '')
    .replace(/ \* (?=-?\.?\d|var\(|max\(|min\()/g, '*')
}
