// Writes values and elements as a person would, within a narrow line.

const LINE_WIDTH = 60

function entriesOf(record: object): [string, unknown][] {
  return Object.entries(record).filter(([, value]) => value !== undefined)
}

function indented(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`)
}

export function list(open: string, items: readonly string[], close: string): string {
  const line = open + items.join(', ') + close
  if (line.length <= LINE_WIDTH && !line.includes('\n')) return line
  return [open.trim(), ...indented(items.map((item) => `${item},`)), close.trim()].join('\n')
}

export function fields(record: object): string[] {
  return entriesOf(record).map(
    ([name, value]) => `${/^\w+$/.test(name) ? name : literal(name)}: ${literal(value)}`,
  )
}

export function literal(value: unknown): string {
  if (Array.isArray(value)) return list('[', value.map(literal), ']')
  if (typeof value === 'object' && value) return list('{ ', fields(value), ' }')
  const json = JSON.stringify(value)
  return typeof value === 'string' && !/['\\]/.test(json) ? `'${value}'` : json
}

export function attributes(props: object): string[] {
  return entriesOf(props).map(([name, value]) => {
    if (value === true) return name
    // Between JSX's quotes nothing can be escaped, and an ampersand begins an entity.
    const isPlain = typeof value === 'string' && !/["&\n]/.test(value)
    return isPlain ? `${name}="${value}"` : `${name}={${literal(value)}}`
  })
}

export function element(
  name: string,
  props: readonly string[],
  children: readonly string[] = [],
): string {
  const end = children.length > 0 ? '>' : '/>'
  const line = `<${[name, ...props].join(' ')}${children.length > 0 ? '' : ' '}${end}`
  const fits = line.length <= LINE_WIDTH && !line.includes('\n')
  const opening = fits ? [line] : [`<${name}`, ...indented(props), end]
  return [...opening, ...(children.length > 0 ? [...indented(children), `</${name}>`] : [])].join(
    '\n',
  )
}

/** The parts of a module that exports one component, `Game`. */
interface GameModule {
  /** Names by the package that they come from. */
  readonly imports: Readonly<Record<string, Iterable<string>>>
  readonly stylesheets?: readonly string[]
  /** Statements before the component, and at its head. */
  readonly constants?: readonly string[]
  readonly hooks?: readonly string[]
  readonly game: string
}

export function gameModule(parts: GameModule): string {
  const { imports, stylesheets = [], constants = [], hooks = [], game } = parts
  const importLines = Object.entries(imports)
    .map(([from, names]) => ({ from, names: [...names].sort() }))
    .filter(({ names }) => names.length > 0)
    .map(({ from, names }) => `import ${list('{ ', names, ' }')} from '${from}'`)
  const styleLines = ['styles', ...stylesheets].map((name) => `import '@tetris/react/${name}.css'`)
  const result = game.includes('\n') ? ['return (', ...indented([game]), ')'] : [`return ${game}`]
  const paragraphs = [
    // Next.js refuses a hook, or a look into a preset, anywhere else.
    hooks.length + constants.length > 0 ? [`'use client'`] : [],
    [...importLines, ...styleLines],
    constants,
    ['export function Game() {', ...indented([...hooks, ...result]), '}'],
  ]
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`
}
