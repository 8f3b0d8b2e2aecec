// Storybook's own readers need TypeScript 5, or miss inherited props, so the compiler is asked.
import { fileURLToPath } from 'node:url'
import { API, SymbolFlags, type Checker, type Symbol, type Type } from 'typescript/sync'
import { MODULES, STYLESHEETS } from './entries.ts'

export interface PropDocs {
  readonly name: string
  readonly description: string
  readonly required: boolean
  /** The type as the source writes it. */
  readonly type: string
}

export interface ComponentDocs {
  readonly description: string
  /** Whether it also takes the native props of a `div`, which `props` leaves out. */
  readonly isDiv: boolean
  readonly props: readonly PropDocs[]
}

export interface ExportDocs {
  /** The entry to import it from. */
  readonly from: string
  /** The stylesheets of its own folder, for an optional part. */
  readonly stylesheets: readonly string[]
  readonly component?: ComponentDocs
}

const PROJECT = fileURLToPath(new URL('tsconfig.json', import.meta.url))

function commentOf(checker: Checker, symbol: Symbol): string {
  return checker.getDocumentationCommentOfSymbol(symbol).replace(/\s*\n\s*/g, ' ')
}

function ownProps(checker: Checker, props: Type): PropDocs[] {
  return checker.getPropertiesOfType(props).flatMap((prop) => {
    const declared = prop.declarations.find(({ path }) => !path.includes('/node_modules/'))
    if (!declared) return []
    const source = declared.resolve()!.getText()
    return {
      name: prop.name,
      description: commentOf(checker, prop),
      required: !(prop.flags & SymbolFlags.Optional),
      type: source.slice(source.indexOf(':') + 1).replace(/readonly |^\s+/g, ''),
    }
  })
}

function describe(checker: Checker, component: Symbol): ComponentDocs {
  const [signature] = checker.getTypeOfSymbol(component).getCallSignatures()
  const [parameter] = signature!.getParameters()
  const props = parameter && checker.getTypeOfSymbol(parameter)
  return {
    description: commentOf(checker, component),
    isDiv: !!props && checker.getPropertiesOfType(props).some(({ name }) => name === 'className'),
    props: props ? ownProps(checker, props) : [],
  }
}

function stylesheetsOf({ declarations }: Symbol): string[] {
  const folder = /\/react\/src\/\w+\//.exec(declarations[0]!.path)?.[0]
  return STYLESHEETS.filter(({ source }) => folder && source.pathname.includes(folder)).map(
    ({ specifier }) => specifier,
  )
}

/** Every value that the packages export, by name, with the doc comments of the components. */
export function readDocs(): Record<string, ExportDocs> {
  const api = new API()
  try {
    const [project] = api.createSnapshot({ openProjects: [PROJECT] }).getProjects()
    const { checker, program } = project!
    const docs: Record<string, ExportDocs> = {}
    for (const { specifier, source } of MODULES) {
      const entry = checker.getSymbolAtLocation(program.getSourceFile(fileURLToPath(source))!)!
      for (const exported of checker.getExportsOfModule(entry)) {
        const symbol = checker.getAliasedSymbol(exported)
        if (!(symbol.flags & SymbolFlags.Value)) continue
        const isComponent = specifier.includes('react') && /^[A-Z][a-z]/.test(exported.name)
        docs[exported.name] = {
          from: specifier,
          stylesheets: stylesheetsOf(symbol),
          component: isComponent ? describe(checker, symbol) : undefined,
        }
      }
    }
    return docs
  } finally {
    api.close()
  }
}
