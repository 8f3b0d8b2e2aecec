import type { KeyMap } from '@tetris/react'
import { siteKeysWith, type GameConfig } from '../game/config.js'
import { PRESETS } from '../game/versions.js'
import { labelsExport } from './labels-export.js'
import { attributes, element, fields, gameModule, list, literal } from './source-text.js'

/** What is on screen. */
export interface Embedding {
  readonly config: GameConfig
  readonly component: 'Tetris' | 'Versus' | 'ReplayViewer' | 'AnalysisBoard' | 'OpenerTrainer'
  /** Plain data, beyond the config's options and look. */
  readonly props: object
  readonly isStarted?: boolean
  /** Children by name, with their props. Those of `<Tetris>` begin with its layout. */
  readonly parts?: Readonly<Record<string, object>>
  readonly stylesheets?: readonly string[]
  /** Replays as text, which bring their own rules and options: one, or each round's. */
  readonly replay?: string | readonly (readonly string[])[]
}

function keysOf({ config, component, props }: Embedding): unknown {
  const { keys, opponent } = props as { keys?: unknown; opponent?: unknown }
  if (component === 'ReplayViewer') return keys
  if (component !== 'Versus') return siteKeysWith(config, keys as Partial<KeyMap>)
  // Two people at one keyboard have keys of their own, whatever the preset.
  if (opponent === 'human') return keys
  return [siteKeysWith(config, (keys as Partial<KeyMap>[] | undefined)?.[0])]
}

/** A module that exports the game on screen as a component. */
export function embedCode(embedding: Embedding): string {
  const { config, component, props, isStarted, replay, stylesheets } = embedding
  const imports = {
    '@tetris/engine': new Set<string>(),
    '@tetris/react': new Set<string>(),
    '@tetris/react/analysis': new Set<string>(),
    react: new Set<string>(),
  }
  const imported = (name: string, from: keyof typeof imports = '@tetris/react'): string => {
    imports[from].add(name)
    return name
  }
  const fromEngine = (name: string): string => imported(name, '@tetris/engine')
  const constants: string[] = []
  const hooks: string[] = []
  const given: string[] = []

  const preset = `${config.rules}Preset`
  if (config.rules !== 'guideline') given.push(`preset={${imported(preset)}}`)

  if (replay) {
    const parsed = (text: string): string => `${fromEngine('parseReplay')}(${literal(text)})`
    const rounds = (all: readonly (readonly string[])[]): string[] =>
      all.map((seats) => list('[', seats.map(parsed), ']'))
    const value = typeof replay === 'string' ? parsed(replay) : list('[', rounds(replay), ']')
    constants.push(`const replay = ${value}`)
    given.push('replay={replay}')
  } else {
    const { mechanics, goal } = PRESETS[config.rules]
    const baseRules = (): string =>
      mechanics ? `${preset}.rules` : fromEngine(`${config.rules}Rules`)
    if (config.ruleChanges) {
      const changes = literal(config.ruleChanges)
      constants.push(`const rules = ${fromEngine('defineRules')}(${baseRules()}, ${changes})`)
    }
    if (isStarted) {
      const options = [
        config.ruleChanges ? 'rules' : `rules: ${baseRules()}`,
        ...fields(config.options),
      ]
      if (mechanics) options.push(`mechanics: ${preset}.mechanics`)
      constants.push(`const options = ${list('{ ', options, ' }')} as const`)
      // Made inside the component, so that two copies of it are two games.
      hooks.push(
        `const [store] = ${imported('useState', 'react')}(() => {`,
        `  const started = ${imported('createTetrisStore')}(options)`,
        `  started.getState().dispatch({ type: 'start' })`,
        `  return started`,
        `})`,
      )
      given.push('store={store}')
    } else {
      if (config.ruleChanges) given.push('rules={rules}')
      given.push(...attributes({ ...config.options, ...(goal && { goal: undefined }) }))
    }
  }

  const labels = labelsExport(config.labels)
  if (labels) given.push(`labels={${imported(labels)}}`)
  if (config.skin) given.push(`skin={${imported(`${config.skin}Skin`)}}`)
  given.push(
    ...attributes({
      theme: config.theme,
      patterns: config.patterns,
      ...props,
      keys: keysOf(embedding),
    }),
  )

  const needsLayout = component === 'Tetris' && config.sound && !embedding.parts
  const parts = {
    ...(needsLayout ? { DefaultLayout: {} } : embedding.parts),
    ...(config.sound && { SoundEffects: {} }),
  }
  const children = Object.entries(parts).map(([name, own]) =>
    element(imported(name), attributes(own)),
  )
  const entry = stylesheets?.includes('analysis') ? '@tetris/react/analysis' : undefined
  const game = element(imported(component, entry), given, children)
  return gameModule({ imports, stylesheets, constants, hooks, game })
}
