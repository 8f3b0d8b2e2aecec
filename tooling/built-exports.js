// What the built packages export, as a program that installs them sees it.
import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { API, SymbolFlags } from 'typescript/sync'

/** Each entry that is a module with types, and the URL of its built file. */
function entriesOf(packages) {
  return readdirSync(packages).flatMap((folder) => {
    const root = new URL(`${folder}/`, packages)
    const { name, exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
    return Object.entries(exports)
      .filter(([, target]) => typeof target === 'string' && target.endsWith('/index.js'))
      .map(([entry, target]) => [name + entry.slice(1), new URL(target, root)])
  })
}

function declaredTypes(api, file) {
  const path = fileURLToPath(file).replace(/js$/, 'd.ts')
  const snapshot = api.createSnapshot({ openFiles: [path] })
  const { checker, program } = snapshot.getDefaultProjectForFile(path)
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)))
    .filter((symbol) => !(checker.getAliasedSymbol(symbol).flags & SymbolFlags.Value))
    .map(({ name }) => name)
}

/** By entry: the names of its values, and then of its types, each as `type Name`. */
export async function builtExports(packages = new URL('../packages/', import.meta.url)) {
  const api = new API()
  try {
    const found = {}
    for (const [entry, file] of entriesOf(packages)) {
      const values = Object.keys(await import(file.href))
      const types = declaredTypes(api, file).map((name) => `type ${name}`)
      found[entry] = [...values.sort(), ...types.sort()]
    }
    return found
  } finally {
    api.close()
  }
}
