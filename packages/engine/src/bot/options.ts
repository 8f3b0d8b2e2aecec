import { checkKeys, refuse } from '../base/checks.js'
import { flag } from '../base/field-checks.js'
import type { Piece } from '../rules/piece.js'
import type { NamedPlacement } from '../search/resting-places.js'
import type { Features } from './features.js'
import { publishedWeights, type Weights } from './weights.js'

/** A placement that the bot is considering, and what it would leave. */
export interface Outcome {
  readonly piece: Piece
  readonly placement: NamedPlacement
  readonly features: Features
  /** The stack after clearing, floor first. Bit x of a row is set where column x is filled. */
  readonly rows: readonly number[]
}

/** How the bot values a placement. */
export interface BotOptions {
  /** How much each feature of a placement counts; `publishedWeights.dt10` by default. */
  readonly weights?: Weights
  /** Your own features: a finite number that is added to the weighted sum. Higher is better. */
  readonly evaluate?: (outcome: Outcome) => number
  /** Whether to plan for the next piece too, where the rules show it. On by default. */
  readonly lookahead?: boolean
}

/** The options, checked and with every gap filled. */
export interface Strategy {
  readonly weights: Features
  readonly evaluate: BotOptions['evaluate']
  readonly lookahead: boolean
}

export function checkFinite(field: string, value: number): number {
  return Number.isFinite(value) ? value : refuse('invalid-option', field, 'a finite number', value)
}

function resolveWeights(given: Weights): Features {
  const weight = (name: keyof Features): number =>
    given?.[name] === undefined ? 0 : checkFinite(`weights.${name}`, given[name])
  const weights: Features = {
    landingHeight: weight('landingHeight'),
    linesCleared: weight('linesCleared'),
    erodedCells: weight('erodedCells'),
    rowTransitions: weight('rowTransitions'),
    columnTransitions: weight('columnTransitions'),
    holes: weight('holes'),
    wells: weight('wells'),
    holeDepth: weight('holeDepth'),
    rowsWithHoles: weight('rowsWithHoles'),
    diversity: weight('diversity'),
  }
  checkKeys('invalid-option', 'weights', given, Object.keys(weights))
  return weights
}

export function resolveOptions(options: BotOptions): Strategy {
  checkKeys('invalid-option', 'options', options, ['weights', 'evaluate', 'lookahead'])
  const { weights = publishedWeights.dt10, evaluate, lookahead = true } = options
  if (evaluate !== undefined && typeof evaluate !== 'function') {
    refuse('invalid-option', 'evaluate', 'a function', evaluate)
  }
  flag('lookahead', lookahead)
  return { weights: resolveWeights(weights), evaluate, lookahead }
}
