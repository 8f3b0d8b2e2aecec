import { createGame } from '@tetris/engine'
import { formatTime, rankedBy, type Labels } from '@tetris/react'
import { GOALS } from '../game/goals.js'
import { hasScore, PRESETS } from '../game/versions.js'
import type { Mode } from './mode.js'

/** The figures of a finished game that Results shows. */
interface Outcome {
  readonly won: boolean
  readonly score: number
  readonly lines: number
  readonly pieces: number
  readonly timeMs: number
}

/** The one figure by which a mode's games are ranked. */
export interface Measure {
  readonly figure: 'score' | 'lines' | 'time'
  /** A race counts only if it was finished, and less is better. */
  readonly isRace: boolean
}

export function measureOf({ version, goal = 'endless' }: Mode): Measure {
  const { rules } = PRESETS[version]
  const ranking = rankedBy(createGame({ rules, goal: GOALS[goal] }))
  if (ranking !== 'score') return { figure: 'time', isRace: ranking === 'fastest' }
  return { figure: hasScore(rules) ? 'score' : 'lines', isRace: false }
}

/** Undefined for a race that was not finished. */
export function measured({ figure, isRace }: Measure, outcome: Outcome): number | undefined {
  if (isRace && !outcome.won) return undefined
  return figure === 'time' ? outcome.timeMs : outcome[figure]
}

export function formatMeasured({ figure }: Measure, value: number, { locale }: Labels): string {
  return figure === 'time' ? formatTime(value, locale, true) : value.toLocaleString(locale)
}

/** What a game is ranked by, as text; a dash for a race that was not finished. */
export function formatOutcome(mode: Mode, outcome: Outcome, labels: Labels): string {
  const measure = measureOf(mode)
  const value = measured(measure, outcome)
  return value === undefined ? '—' : formatMeasured(measure, value, labels)
}
