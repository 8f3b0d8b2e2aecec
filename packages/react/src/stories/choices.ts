// What the select controls offer, by prop. An arg holds a choice's name; the story gets its value.
import * as engine from '@tetris/engine'
import { publishedWeights } from '@tetris/engine/bot'
import * as library from '@tetris/react'
import { recordBot } from './positions.js'

const { guidelineRules, nesRules, squaresRules, bareRules, trianglesRules, liteRules } = engine
const { guidelinePreset, nesPreset, squaresPreset, barePreset, trianglesPreset, litePreset } =
  library
const { englishLabels, russianLabels, simplifiedChineseLabels, traditionalChineseLabels } = library

const noGravity = engine.defineRules(guidelineRules, { gravity: null })
const wide = engine.defineRules(guidelineRules, { columns: 16, previews: 2 })

/** How to write the choices that no package exports. */
export const VARIANT_CODE = new Map<unknown, string>([
  [noGravity, 'defineRules(guidelineRules, { gravity: null })'],
  [wide, 'defineRules(guidelineRules, { columns: 16, previews: 2 })'],
])

const FIGURES = {
  'score only': ['score'],
  race: ['time', 'pieces', 'piecesPerSecond'],
  clears: ['singles', 'doubles', 'triples', 'fours', 'combo'],
  none: [],
} satisfies Record<string, library.Figure[]>

function named<const Name extends string>(...names: Name[]): { [Each in Name]: Each } {
  return Object.fromEntries(names.map((name) => [name, name])) as { [Each in Name]: Each }
}

export const CHOICES = {
  preset: { guidelinePreset, nesPreset, squaresPreset, barePreset, trianglesPreset, litePreset },
  rules: {
    guidelineRules,
    nesRules,
    squaresRules,
    bareRules,
    trianglesRules,
    liteRules,
    'no gravity': noGravity,
    '16 columns': wide,
  },
  goal: {
    endless: { type: 'endless' },
    'one line': { type: 'lines', lines: 1 },
    '40 lines': { type: 'lines', lines: 40 },
    'two minutes': { type: 'time', ms: 120_000 },
    'dig 8 rows': { type: 'dig', rows: 8 },
  } satisfies Record<string, engine.Goal>,
  labels: { englishLabels, russianLabels, simplifiedChineseLabels, traditionalChineseLabels },
  theme: named('auto', 'light', 'dark', 'contrast'),
  opponent: named('human', 'easy', 'medium', 'hard'),
  piece: named('I', 'J', 'L', 'O', 'S', 'T', 'Z'),
  scoreboard: FIGURES,
  figures: FIGURES,
  weights: publishedWeights,
  replay: { modern: recordBot(guidelineRules, 40), nes: recordBot(nesRules, 40) },
}

/** What "Set object" begins a prop with. */
export const SAMPLES: Record<string, unknown> = {
  board: ['XXXX..XXXX', 'XXXXX.XXXX'],
  active: {
    piece: 'O',
    cells: [
      [4, 3],
      [4, 4],
      [5, 3],
      [5, 4],
    ],
  },
}

type Choices = typeof CHOICES

/** The arg that selects a choice. It has the type of the value, into which Storybook turns it. */
export function choose<Prop extends keyof Choices, Name extends keyof Choices[Prop]>(
  prop: Prop,
  name: Name,
): Record<Prop, Choices[Prop][Name]> {
  return { [prop]: name } as Record<Prop, Choices[Prop][Name]>
}
