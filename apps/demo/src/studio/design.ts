import type { Figure, TetrisProps } from '@tetris/react'
import { useState } from 'react'
import { SKIN_NAMES, skinNamed, SKINS, type SkinName } from '../game/skins.js'
import { hrefTo, recordParams, useRoute, type Params } from '../routing/route.js'

/** The four colours from which the game mixes the rest; each is the variable `--tetris-<name>`. */
export const COLOR_NAMES = ['background', 'field', 'text', 'accent'] as const

export type Colors = Readonly<Record<(typeof COLOR_NAMES)[number], string>>

export const PALETTES = {
  midnight: { background: '#141a3c', field: '#090c22', text: '#eef0ff', accent: '#5fd8ff' },
  sunset: { background: '#471742', field: '#250a29', text: '#ffeee4', accent: '#ffab5c' },
  forest: { background: '#123328', field: '#071c15', text: '#e9fbef', accent: '#b4ef62' },
  candy: { background: '#ffdfec', field: '#fff8fb', text: '#4a1030', accent: '#c4196b' },
  paper: { background: '#efe6d2', field: '#fffcf3', text: '#33291a', accent: '#a83e12' },
} as const satisfies Record<string, Colors>

export type PaletteName = keyof typeof PALETTES

export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[]

export const LAYOUTS = ['panels', 'keys', 'field'] as const

export const FIGURES = [
  'score',
  'level',
  'lines',
  'time',
  'pieces',
  'piecesPerSecond',
  'fours',
  'combo',
] as const satisfies Figure[]

/** What the visitor has picked, from which the preview and both kinds of code are made. */
export interface Design {
  readonly skin: SkinName
  /** Undefined for the game's own, light or dark as the visitor's system is. */
  readonly colors: Colors | undefined
  readonly layout: (typeof LAYOUTS)[number]
  readonly figures: readonly (typeof FIGURES)[number][]
  readonly patterns: boolean
}

const DEFAULT_DESIGN: Design = {
  skin: 'default',
  colors: undefined,
  layout: 'panels',
  figures: ['score', 'level', 'lines'],
  patterns: false,
}

/** A palette's name, or four colours such as `141a3c-090c22-eef0ff-5fd8ff`. */
function colorsIn(text = ''): Colors | undefined {
  const palette = PALETTE_NAMES.find((name) => name === text)
  if (palette) return PALETTES[palette]
  if (!/^[\da-f]{6}(?:-[\da-f]{6}){3}$/i.test(text)) return undefined
  const codes = text.split('-')
  return Object.fromEntries(COLOR_NAMES.map((name, index) => [name, `#${codes[index]}`])) as Colors
}

/** What is missing or makes no sense takes its default. */
function designIn({ blocks, colors, layout, figures, patterns }: Params): Design {
  return {
    skin: SKIN_NAMES.find((name) => name === blocks) ?? DEFAULT_DESIGN.skin,
    colors: colorsIn(colors),
    layout: LAYOUTS.find((name) => name === layout) ?? DEFAULT_DESIGN.layout,
    figures: figures
      ? FIGURES.filter((name) => figures.split('-').includes(name))
      : DEFAULT_DESIGN.figures,
    patterns: patterns === 'on',
  }
}

export function paletteOf(colors: Colors): PaletteName | undefined {
  return PALETTE_NAMES.find((name) => PALETTES[name] === colors)
}

function paramsOf({ skin, colors, layout, figures, patterns }: Design): Params {
  const codes = colors && COLOR_NAMES.map((name) => colors[name].slice(1)).join('-')
  const shown = figures.join('-') || 'none'
  return {
    blocks: skinNamed(skin),
    colors: colors && (paletteOf(colors) ?? codes),
    layout: layout === DEFAULT_DESIGN.layout ? undefined : layout,
    figures: shown === DEFAULT_DESIGN.figures.join('-') ? undefined : shown,
    patterns: patterns ? 'on' : undefined,
  }
}

export function designLink(design: Design): string {
  return new URL(hrefTo('studio', paramsOf(design)), location.href).href
}

export interface DesignEditing {
  readonly design: Design
  readonly changeDesign: (changes: Partial<Design>) => void
}

/** The address follows the design, so that it outlasts a reload and can be sent to someone. */
export function useDesign(): DesignEditing {
  const { params, navigationId } = useRoute()
  const [edited, setEdited] = useState<{ navigationId: number; design: Design }>()
  const design = edited?.navigationId === navigationId ? edited.design : designIn(params)
  return {
    design,
    changeDesign(changes) {
      const changed = { ...design, ...changes }
      setEdited({ navigationId, design: changed })
      recordParams(paramsOf(changed))
    },
  }
}

function variablesOf(colors: Colors): Record<`--tetris-${string}`, string> {
  return Object.fromEntries(COLOR_NAMES.map((name) => [`--tetris-${name}`, colors[name]]))
}

/** A skin's colours win over a theme's. */
export function hasOwnColors({ skin }: Design): boolean {
  return '--tetris-background' in (SKINS[skin] ?? {})
}

/** The props that are plain data. Those at their defaults are undefined. */
export function plainPropsOf(design: Design): Pick<
  TetrisProps,
  'scoreboard' | 'legend' | 'patterns'
> & {
  theme?: ReturnType<typeof variablesOf>
} {
  const { colors, layout, figures, patterns } = design
  const hasOwnFigures = layout !== 'field' && figures.join() !== DEFAULT_DESIGN.figures.join()
  return {
    theme: colors && !hasOwnColors(design) ? variablesOf(colors) : undefined,
    scoreboard: hasOwnFigures ? figures : undefined,
    legend: layout === 'keys' || undefined,
    patterns: patterns || undefined,
  }
}
