// What the built packages export, as a program that installs them sees it.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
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

const declarationOf = (file) => fileURLToPath(file).replace(/js$/, 'd.ts')

function declaredTypes({ checker, program }, file) {
  const declared = (symbol) =>
    symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarationOf(file))))
    .filter((symbol) => !(declared(symbol).flags & SymbolFlags.Value))
    .map(({ name }) => name)
}

/** By entry: the names of its values, and then of its types, each as `type Name`. */
export async function builtExports(packages = new URL('../packages/', import.meta.url)) {
  const entries = entriesOf(packages)
  const folder = mkdtempSync(join(tmpdir(), 'tetris-exports-'))
  const config = join(folder, 'tsconfig.json')
  const files = entries.map(([, file]) => declarationOf(file))
  writeFileSync(config, JSON.stringify({ files, compilerOptions: { module: 'nodenext' } }))
  const api = new API()
  try {
    const [project] = api.createSnapshot({ openProjects: [config] }).getProjects()
    const found = {}
    for (const [entry, file] of entries) {
      const values = Object.keys(await import(file.href))
      const types = declaredTypes(project, file).map((name) => `type ${name}`)
      found[entry] = [...values, ...types]
    }
    return found
  } finally {
    api.close()
    rmSync(folder, { recursive: true })
  }
}
