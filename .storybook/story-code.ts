// "Show code" as a whole module: what a story renders, with its imports and its position.
import type { StoryContext } from '@storybook/react-vite'
import * as engine from '@tetris/engine'
import * as bot from '@tetris/engine/bot'
import * as library from '@tetris/react'
import { Children, isValidElement, type ReactElement, type ReactNode } from 'react'
import { VARIANT_CODE } from '../packages/react/src/stories/choices.ts'
import { PIECE_MS, POSITIONS, type Position } from '../packages/react/src/stories/positions.ts'
import { splitProps, Staged, type StagedProps } from '../packages/react/src/stories/Staged.tsx'
import { argsWithToolbar } from './toolbar.ts'

type Props = Record<string, unknown> & { children?: ReactNode }

const ENTRIES = {
  '@tetris/engine': engine,
  '@tetris/engine/bot': bot,
  '@tetris/react': library,
  react: { useEffect: null },
}

const NAMES = new Map<unknown, string>([
  ...Object.entries({ ...engine, ...library }).map(([name, value]) => [value, name] as const),
  ...Object.entries(bot.publishedWeights).map(
    ([name, weights]) => [weights, `publishedWeights.${name}`] as const,
  ),
  ...VARIANT_CODE,
])

const WIDTH = 72

const indent = (text: string): string => text.replace(/^/gm, '  ')
const fits = (line: string): boolean => line.length <= WIDTH && !line.includes('\n')
const given = (object: object): [string, unknown][] =>
  Object.entries(object).filter(([, value]) => value !== undefined)

function list(open: string, items: string[], close: string, isBoard = false): string {
  const line = open + items.join(', ') + close
  if (fits(line) && !isBoard) return line
  return `${open.trim()}\n${indent(items.join(',\n'))},\n${close.trim()}`
}

function literal(value: unknown): string {
  if (NAMES.has(value)) return NAMES.get(value)!
  if (typeof value === 'function') return 'console.log'
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replace(/'/g, "\\'")}'`
  if (typeof value !== 'object' || value === null) return String(value)
  if (Array.isArray(value)) {
    return list('[', value.map(literal), ']', value.length > 1 && /^[.A-Z]{4}/.test(`${value[0]}`))
  }
  if ('inputs' in value) {
    return `parseReplay(${literal(engine.serializeReplay(value as engine.Replay))})`
  }
  const key = (name: string): string => (/^\w+$/.test(name) ? name : literal(name))
  const fields = given(value).map(([name, field]) => `${key(name)}: ${literal(field)}`)
  return list('{ ', fields, ' }')
}

function attribute([name, value]: [string, unknown]): string {
  if (value === true) return name
  const isPlainText = typeof value === 'string' && !/["&\n]/.test(value)
  return isPlainText ? `${name}="${value}"` : `${name}={${literal(value)}}`
}

function tag(name: string, { children, ...props }: Props, first: string[] = []): string {
  const attributes = [...first, ...given(props).map(attribute)]
  const line = [name, ...attributes].join(' ')
  const inside = Children.toArray(children).map(jsx).join('\n')
  const open = fits(line)
    ? line + (inside ? '' : ' ')
    : `${name}\n${indent(attributes.join('\n'))}\n`
  return inside ? `<${open}>\n${indent(inside)}\n</${name}>` : `<${open}/>`
}

function jsx(node: ReactNode): string {
  if (!isValidElement<Props>(node)) return typeof node === 'string' ? node : `{${literal(node)}}`
  return tag(typeof node.type === 'string' ? node.type : NAMES.get(node.type)!, node.props)
}

function component(markup: string, hooks = ''): string {
  const result = markup.includes('\n') ? `(\n${indent(markup)}\n)` : markup
  return `export function Example() {\n${indent(`${hooks}return ${result}`)}\n}`
}

const BOT_LOOP = `// The bot plays the opening, and keeps six rows of stack.
for (let piece = 0; piece < PIECES; piece++) {
  const actions = chooseMove(store.getState().game, {
    lookahead: false,
    evaluate: ({ rows }) => Math.min(rows.filter(Boolean).length, 6) * 25,
  })
  for (const action of actions) dispatch(action)
  dispatch({ type: 'tick', ms: ${PIECE_MS} })
}`

function stagedCode(staged: StagedProps): string {
  const { position = 'ready', ...plain } = staged
  if (position === 'ready') return component(tag('Tetris', plain))
  const { pieces, actions, onceShown }: Position = POSITIONS[position]
  const [{ rules, ...options }, props] = splitProps(staged)
  const call = (action: engine.Action): string => `dispatch(${literal(action)})`
  const setUp = [
    '// Without gravity the position holds still.',
    `const rules = defineRules(${literal(rules)}, { gravity: null })`,
    `const store = createTetrisStore(${literal({ rules: 0, ...options }).replace('rules: 0', 'rules')})`,
    'const { dispatch } = store.getState()',
    call({ type: 'start' }),
    ...(pieces ? [BOT_LOOP.replace('PIECES', `${pieces}`)] : []),
    ...actions.map(call),
  ]
  const hooks = onceShown ? `useEffect(() => ${call(onceShown)}, [])\n` : ''
  return `${setUp.join('\n')}\n\n${component(tag('Tetris', { ...props }, ['store={store}']), hooks)}`
}

function importsOf(code: string): string[] {
  const words = new Set(code.replace(/'.*?'|".*?"|\/\/.*/g, '').match(/\w+/g))
  return Object.entries(ENTRIES).flatMap(([entry, exports]) => {
    const used = Object.keys(exports).filter((name) => words.has(name))
    return used.length > 0 ? `import ${list('{ ', used.sort(), ' }')} from '${entry}'` : []
  })
}

/** A docs page hands over the names of choices, where a story gets their values. */
function chosenValues({ args, argTypes }: StoryContext): Props {
  return Object.fromEntries(
    given(args).map(([name, value]) => {
      const choices = argTypes[name]?.mapping as Props | undefined
      return [name, (typeof value === 'string' && choices?.[value]) || value]
    }),
  )
}

export function storyCode(_: string, context: StoryContext): string {
  const { recipe } = context.parameters as { recipe?: string }
  if (recipe) return recipe
  const render = context.originalStoryFn as (args: object, context: object) => ReactElement
  const element = render(argsWithToolbar({ ...context, args: chosenValues(context) }), context)
  const code =
    element.type === Staged ? stagedCode(element.props as StagedProps) : component(jsx(element))
  return [...importsOf(code), "import '@tetris/react/styles.css'", '', code].join('\n')
}
