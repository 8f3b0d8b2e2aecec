// How long things take, in whole microseconds.
import { HELD_BRAKE } from '../actions.js'
import { entryFor, micros } from '../../rules/rules.js'
import type { GameState } from '../state.js'

/** Without gravity, the soft drop's factor applies to this much a row. */
const WEIGHTLESS_ROW = 1_000_000

/** Infinity where there is no gravity. */
export function fallInterval({ rules, level, held }: GameState): number {
  if (!rules.gravity) return Infinity
  if (held & HELD_BRAKE) return micros(rules.brakeMs!)
  return micros(entryFor(rules.gravity, level - (rules.levels?.first ?? level)))
}

/** Without a delay the first repeat still waits its turn, or one tap would move twice. */
export function repeatDelay({ handling }: GameState): number {
  return micros(handling.repeatDelayMs || handling.repeatIntervalMs)
}

/** The wait after a soft-drop row; 0 is instant. `first` is for the row that the press made. */
export function softDropInterval(game: GameState, first: boolean): number {
  const style = game.rules.softDrop!
  const { softDropFactor, repeatIntervalMs } = game.handling
  if (style.type !== 'factor') {
    return first && !style.rowMs ? repeatDelay(game) : micros(style.rowMs ?? repeatIntervalMs)
  }
  if (softDropFactor === 'instant') return 0
  return Math.ceil((game.rules.gravity ? fallInterval(game) : WEIGHTLESS_ROW) / softDropFactor)
}
