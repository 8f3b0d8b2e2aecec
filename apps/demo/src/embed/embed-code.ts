import type { BotProps } from '@tetris/react'
import type { Scene } from '../game/scene.js'

/** What is on screen. */
export interface Embedding {
  readonly scene: Scene
  readonly component: 'Tetris' | 'Versus' | 'ReplayViewer'
  /** Plain data, beyond the scene's options and look. */
  readonly props: object
  readonly isStarted?: boolean
  readonly bot?: BotProps
  /** A replay's text, which brings its own rules and options. */
  readonly replay?: string
}

const LABEL_EXPORTS: Readonly<Record<string, string>> = {
  ru: 'russianLabels',
  'zh-Hans': 'simplifiedChineseLabels',
  'zh-Hant': 'traditionalChineseLabels',
}

const LINE_WIDTH = 72

function entriesOf(record: object): [string, unknown][] {
  return Object.entries(record).filter(([, value]) => value !== undefined)
}

function indented(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`)
}

function list(open: string, items: readonly string[], close: string): string {
  const line = open + items.join(', ') + close
  if (line.length <= LINE_WIDTH && !line.includes('\n')) return line
  return [open.trim(), ...indented(items.map((item) => `${item},`)), close.trim()].join('\n')
}

function fields(record: object): string[] {
  return entriesOf(record).map(([name, value]) => `${name}: ${literal(value)}`)
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return list('[', value.map(literal), ']')
  if (typeof value === 'object' && value) return list('{ ', fields(value), ' }')
  const json = JSON.stringify(value)
  return typeof value === 'string' && !/['\\]/.test(json) ? `'${value}'` : json
}

function attributes(props: object): string[] {
  return entriesOf(props).map(([name, value]) => {
    if (value === true) return name
    return typeof value === 'string' ? `${name}="${value}"` : `${name}={${literal(value)}}`
  })
}

function element(name: string, props: readonly string[], children: readonly string[] = []): string {
  const end = children.length > 0 ? '>' : '/>'
  const line = `<${[name, ...props].join(' ')}${children.length > 0 ? '' : ' '}${end}`
  const fits = line.length <= LINE_WIDTH && !line.includes('\n')
  const opening = fits ? [line] : [`<${name}`, ...indented(props), end]
  return [...opening, ...(children.length > 0 ? [...indented(children), `</${name}>`] : [])].join(
    '\n',
  )
}

/** A module that exports the game on screen as a component. */
export function embedCode({ scene, component, props, isStarted, bot, replay }: Embedding): string {
  const imports = { engine: new Set<string>(), react: new Set<string>() }
  const imported = (name: string, from: keyof typeof imports = 'react'): string => {
    imports[from].add(name)
    return name
  }
  const setup: string[] = []
  const given: string[] = []

  if (scene.version !== 'guideline') given.push(`preset={${imported(`${scene.version}Preset`)}}`)

  if (replay) {
    setup.push(`const replay = ${imported('parseReplay', 'engine')}(${literal(replay)})`)
    given.push('replay={replay}')
  } else {
    const baseRules = (): string => imported(`${scene.version}Rules`, 'engine')
    if (scene.ruleChanges) {
      const define = imported('defineRules', 'engine')
      setup.push(`const rules = ${define}(${baseRules()}, ${literal(scene.ruleChanges)})`)
    }
    if (isStarted) {
      const options = [
        scene.ruleChanges ? 'rules' : `rules: ${baseRules()}`,
        ...fields(scene.options),
      ]
      setup.push(
        `const store = ${imported('createTetrisStore')}(${list('{ ', options, ' }')})`,
        `store.getState().dispatch({ type: 'start' })`,
      )
      given.push('store={store}')
    } else {
      given.push(...(scene.ruleChanges ? ['rules={rules}'] : []), ...attributes(scene.options))
    }
  }

  const labels = LABEL_EXPORTS[scene.labels.locale]
  if (labels) given.push(`labels={${imported(labels)}}`)
  given.push(...attributes({ theme: scene.theme, patterns: scene.patterns, ...props }))

  const children: string[] = []
  if (scene.sound) children.push(element(imported('SoundEffects'), []))
  if (bot) children.push(element(imported('Bot'), attributes(bot)))
  if (component === 'Tetris' && children.length > 0) {
    children.unshift(element(imported('DefaultLayout'), []))
  }
  const game = element(imported(component), given, children)

  const importLines = Object.entries(imports)
    .filter(([, names]) => names.size > 0)
    .map(([from, names]) => `import ${list('{ ', [...names].sort(), ' }')} from '@tetris/${from}'`)
  const paragraphs = [
    [...importLines, `import '@tetris/react/styles.css'`],
    setup,
    ['export function Game() {', ...indented(['return (', ...indented([game]), ')']), '}'],
  ]
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`
}
