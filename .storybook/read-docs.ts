// Storybook's own readers need TypeScript 5, or miss inherited props, so the compiler is asked.
import { fileURLToPath } from 'node:url'
import { API, SymbolFlags, type Checker, type Symbol, type Type } from 'typescript/sync'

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

const ENTRY = fileURLToPath(new URL('../packages/react/src/index.ts', import.meta.url))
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

/** The doc comments of every component that `@tetris/react` exports, by name. */
export function readDocs(): Record<string, ComponentDocs> {
  const api = new API()
  try {
    const [project] = api.createSnapshot({ openProjects: [PROJECT] }).getProjects()
    const { checker, program } = project!
    const entry = checker.getSymbolAtLocation(program.getSourceFile(ENTRY)!)!
    const components = checker
      .getExportsOfModule(entry)
      .map((exported) => checker.getAliasedSymbol(exported))
      .filter(({ name, flags }) => /^[A-Z]/.test(name) && flags & SymbolFlags.Value)
    return Object.fromEntries(components.map((found) => [found.name, describe(checker, found)]))
  } finally {
    api.close()
  }
}
