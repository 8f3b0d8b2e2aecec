// "Show code" is Storybook's own source view. It is given the story in public names, and what it
// prints is made a module.
import type { Decorator, StoryContext } from '@storybook/react-vite'
import { serializeReplay, type Replay } from '@tetris/engine'
import { publishedWeights } from '@tetris/engine/bot'
import { Tetris } from '@tetris/react'
import {
  createElement,
  isValidElement,
  type ElementType,
  type ReactElement,
  type ReactNode,
} from 'react'
import docs, { library } from 'virtual:library-docs'
import { VARIANT_CODE } from '../packages/react/src/stories/choices.ts'
import { Staged } from '../packages/react/src/stories/Staged.tsx'

const NAMES = new Map<unknown, string>([
  ...Object.entries(library).map(([name, value]) => [value, name] as const),
  ...Object.entries(publishedWeights).map(
    ([name, set]) => [set, `publishedWeights.${name}`] as const,
  ),
  ...VARIANT_CODE,
])

/** A function in a prop stands for the code that it returns. */
export const jsxOptions = {
  functionValue: (code: () => string) => code(),
  displayName: ({ type }: ReactElement) => (type === Shown ? 'Shown' : (NAMES.get(type) ?? type)),
  filterProps: (value: unknown, name: string) =>
    value !== undefined && name !== 'key' && name !== 'drawn',
  sortProps: false,
  maxInlineAttributesLineLength: 72,
}

function inPublicNames(value: unknown): unknown {
  if (typeof value !== 'function' && (typeof value !== 'object' || !value)) return value
  if (NAMES.has(value)) return () => NAMES.get(value)
  if (typeof value === 'function') return () => 'console.log'
  if (Array.isArray(value)) return value.map(inPublicNames)
  if (isValidElement<Record<string, unknown>>(value)) {
    const isStaged = value.type === Staged
    const props = { ...value.props, ...(isStaged && { position: undefined }), key: value.key }
    return createElement(isStaged ? Tetris : (value.type as ElementType), inPublicNames(props)!)
  }
  if ('inputs' in value) return () => `parseReplay('${serializeReplay(value as Replay)}')`
  const given = Object.entries(value).filter(([, field]) => field !== undefined)
  return Object.fromEntries(given.map(([name, field]) => [name, inPublicNames(field)]))
}

/** Draws one thing, while the source view prints another: its children. */
function Shown({ drawn }: { drawn: ReactNode }): ReactNode {
  return drawn
}

export const withPublicNames: Decorator = (Story, { originalStoryFn, parameters }) => {
  // Under Vitest a story is "portable", and would print no code to test.
  parameters.__isPortableStory = false
  function render(...given: unknown[]): ReactElement {
    const drawn = (originalStoryFn as (...given: unknown[]) => ReactNode)(...given)
    const printed = parameters.recipe ? null : (inPublicNames(drawn) as ReactNode)
    return createElement(Shown, { drawn }, printed)
  }
  return Story({ originalStoryFn: render })
}

function importsOf(code: string): string[] {
  const used = [...new Set(code.replace(/'.*?'|".*?"|\w+[=:]/g, '').match(/\w+/g))]
    .filter((name) => Object.hasOwn(docs, name))
    .sort()
  const entries = new Set(used.map((name) => docs[name]!.from).sort())
  const stylesheets = new Set(used.flatMap((name) => docs[name]!.stylesheets))
  const namesFrom = (entry: string): string[] => used.filter((name) => docs[name]!.from === entry)
  return [
    ...[...entries].map((entry) => `import { ${namesFrom(entry).join(', ')} } from '${entry}'`),
    ...['@tetris/react/styles.css', ...stylesheets].map((sheet) => `import '${sheet}'`),
  ]
}

/** A story's own file if it names one as `recipe`, or else its JSX with the imports. */
export function asModule(jsx: string, { parameters }: StoryContext): string {
  if (parameters.recipe) return parameters.recipe as string
  // A docs page sends the finished code through a second time.
  if (jsx.startsWith('import')) return jsx
  const markup = jsx.split('\n').slice(1, -1).join('\n').replace(/^/gm, '  ')
  return `${importsOf(markup).join('\n')}\n\nexport function Example() {\n  return (\n${markup}\n  )\n}\n`
}
