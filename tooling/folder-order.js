// An oxlint plugin. The folder lists below are the architecture: a file imports only from its own
// folder and from those before it, type imports included.
import { dirname, resolve } from 'node:path'

// prettier-ignore
const FOLDERS = {
  engine: [
    'base', 'rules', 'field', 'game',
    'search', 'match', 'schema', 'migrations', 'formats', 'mechanics', 'replay',
    'fumen', 'tetrio', 'bot', 'solver', 'review', 'tbp',
  ],
  react: [
    'store', 'labels', 'input', 'context', 'view', 'parts', 'root', 'forms',
    'mechanics', 'presets', 'skins', 'sound', 'bot', 'history', 'storage', 'controls', 'training',
    'arena', 'replay', 'versus', 'fumen', 'analysis', 'online', 'element',
  ],
}

/** The package that a path is in, and its folder there. An entry such as `index.ts` has none. */
function placeOf(path) {
  const [, name, folder] =
    /\/packages\/(\w+)\/src\/(?:([^/]+)\/)?/.exec(path.replaceAll('\\', '/')) ?? []
  return { name, folder }
}

/** Why one file may not import another, or `null` if it may. */
function objectionTo(file, specifier) {
  const from = placeOf(file)
  const order = FOLDERS[from.name]
  if (!order || !from.folder || !specifier.startsWith('.')) return null
  if (!order.includes(from.folder))
    return `Give "${from.folder}" a place in tooling/folder-order.js.`
  const to = placeOf(resolve(dirname(file), specifier))
  const allowed = order.slice(0, order.indexOf(from.folder) + 1)
  if (to.name === from.name && allowed.includes(to.folder)) return null
  return `"${from.folder}" may import only from ${allowed.join(', ')}.`
}

const importsInOrder = {
  create(context) {
    function check({ source }) {
      const message =
        typeof source?.value === 'string' && objectionTo(context.filename, source.value)
      if (message) context.report({ node: source, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    }
  },
}

export default { meta: { name: 'folders' }, rules: { 'imports-in-order': importsInOrder } }
