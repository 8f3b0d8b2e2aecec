// How long things take, in whole microseconds.
import { HELD_BRAKE } from '../actions.js'
import { entryFor, micros } from '../rules/rules.js'
import type { GameState } from '../state.js'

/** Without gravity, the soft drop's factor applies to this much a row. */
const WEIGHTLESS_ROW = 1_000_000

/** Infinity where there is no gravity. */
export function fallInterval({ rules, level, held }: GameState): number {
  if (!rules.gravity) return Infinity
  if (held & HELD_BRAKE) return micros(rules.brakeMs!)
  return micros(entryFor(rules.gravity, level - (rules.levels?.first ?? level)))
}

/** The wait after a soft-drop row; 0 is instant. `first` is for the row that the press made. */
export function softDropInterval(game: GameState, first: boolean): number {
  const style = game.rules.softDrop!
  const { softDropFactor, repeatDelayMs, repeatIntervalMs } = game.handling
  if (style.type !== 'factor') {
    return micros(style.rowMs ?? (first ? repeatDelayMs : repeatIntervalMs))
  }
  if (softDropFactor === 'instant') return 0
  return Math.ceil((game.rules.gravity ? fallInterval(game) : WEIGHTLESS_ROW) / softDropFactor)
}
