import type { ArgTypes } from '@storybook/react-vite'
import { gameOptionNames } from '@tetris/engine'
import docs, { library } from 'virtual:library-docs'
import { CHOICES } from '../packages/react/src/stories/choices.ts'
import type { ComponentDocs, PropDocs } from './read-docs.ts'

type ArgType = ArgTypes[string]

/** Props that a game reads once. A story mounts again when one of them changes. */
export const INITIAL_PROPS: readonly string[] = gameOptionNames.filter(
  (name) => name !== 'handling',
)

const RANGES: Record<string, { min: number; max: number; step?: number }> = {
  color: { min: 1, max: 4 },
  count: { min: 0, max: 7 },
  countdown: { min: 0, max: 10 },
  firstTo: { min: 1, max: 7 },
  piecesPerSecond: { min: 0.5, max: 20, step: 0.5 },
  rotation: { min: 0, max: 3 },
  volume: { min: 0, max: 1, step: 0.05 },
}

const PLAIN_CONTROLS: Record<string, 'boolean' | 'number' | 'text'> = {
  boolean: 'boolean',
  number: 'number',
  string: 'text',
  'number | string': 'text',
}

function controlOf({ name, type }: PropDocs): ArgType {
  // A game's `level` is a number, and a bot's a name.
  const listed = type === 'BotLevel' ? 'botLevel' : name
  const choices = (CHOICES as Record<string, Record<string, unknown> | undefined>)[listed]
  if (choices)
    return { control: { type: 'select' }, options: Object.keys(choices), mapping: choices }
  if (RANGES[name]) return { control: { type: 'range', ...RANGES[name] } }
  if (/=>|ReactNode|TetrisStore|Chooser|Components/.test(type)) return { control: false }
  return { control: { type: PLAIN_CONTROLS[type] ?? 'object' } }
}

function categoryOf(name: string, hasOptions: boolean): string | undefined {
  if (name === 'store' || name === 'children') return 'Composition'
  if (/^on[A-Z]/.test(name)) return 'Callbacks'
  return hasOptions && INITIAL_PROPS.includes(name) ? 'Initial values' : undefined
}

function docsOf(component: unknown): ComponentDocs | undefined {
  const name = Object.entries(library).find(([, value]) => value === component)?.[0]
  return name ? docs[name]?.component : undefined
}

export function hasProp(component: unknown, prop: string): boolean {
  return docsOf(component)?.props.some(({ name }) => name === prop) ?? false
}

/** A component's table of props, from its doc comments, with a control for each. */
export function extractArgTypes(component: unknown): ArgTypes {
  const props = docsOf(component)?.props ?? []
  const hasOptions = props.some(({ name }) => name === 'seed')
  return Object.fromEntries(
    props.map((prop) => [
      prop.name,
      {
        name: prop.name,
        description: prop.description,
        type: { name: 'other', value: prop.type, required: prop.required },
        table: { type: { summary: prop.type }, category: categoryOf(prop.name, hasOptions) },
        ...controlOf(prop),
      },
    ]),
  )
}

export function extractComponentDescription(component: unknown): string {
  const { description = '', isDiv = false } = docsOf(component) ?? {}
  return isDiv
    ? `${description}\n\nIt also takes a \`ref\` and the props of a \`div\`.`
    : description
}
