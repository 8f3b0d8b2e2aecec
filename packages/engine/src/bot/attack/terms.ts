// What the search needs to know of the rules, in the form in which it needs it.
import { SPINS } from '../../field/reach.js'
import { valueOfLock } from '../../game/steps/scoring.js'
import { PIECES } from '../../rules/piece.js'
import { entryFor, spawnCorner, type Rules } from '../../rules/rules.js'
import { formsOf } from './forms.js'
import { NO_SPIN, type Mover } from './landings.js'
import type { Position } from './position.js'

export const T: number = PIECES.indexOf('T')
export const I: number = PIECES.indexOf('I')

export interface Terms {
  readonly rules: Rules
  readonly columns: number
  /** In the order of `PIECES`. */
  readonly movers: readonly Mover[]
  /** The first of the four columns in which pieces enter. */
  readonly entryColumn: number
  /** How tall those columns may be, and how tall any column, without ending the game. */
  readonly entryRows: number
  readonly stackRows: number
  /** The most rows of garbage that rise after one piece. */
  readonly garbageCap: number
  /** Whether a T-spin double attacks more than a plain one. */
  readonly slotsPay: boolean
  readonly kicks: boolean
  /** Whether a back-to-back chain adds to the attack. */
  readonly chainPays: boolean
}

export function termsOf(rules: Rules): Terms {
  const { attack, columns, rows, hiddenRows, dangerRows } = rules
  const stackRows = dangerRows === null ? rows + Math.min(hiddenRows, 2) : rows - dangerRows
  const entry = spawnCorner(rules)
  const tucks = rules.softDrop !== null
  return {
    rules,
    columns,
    movers: formsOf(rules).map((forms, piece) => ({
      forms,
      tucks,
      spinsByCorners: rules.spins && piece === T,
      stuckSpin: NO_SPIN,
    })),
    entryColumn: entry.x,
    entryRows: Math.min(stackRows, rows, entry.y - 1),
    stackRows,
    garbageCap: Infinity,
    slotsPay:
      rules.spins &&
      tucks &&
      attack !== null &&
      valueOfLock(attack, 'full', 2) > valueOfLock(attack, 'none', 2),
    kicks: rules.kicks !== null,
    chainPays: attack !== null && attack.backToBack > 0,
  }
}

/** Moves a position's streaks on by a clear, and returns the rows of attack that it makes. */
export function countClear(
  { rules }: Terms,
  position: Position,
  lines: number,
  spin: number,
  perfect: boolean,
  _garbage: boolean,
): number {
  const { attack } = rules
  const chains = lines >= 4 || spin !== NO_SPIN
  const rows = attack
    ? valueOfLock(attack, SPINS[spin]!, lines) +
      entryFor(attack.combo, position.combo) +
      (chains && position.backToBack > 0 ? attack.backToBack : 0) +
      (perfect ? attack.perfectClear : 0)
    : 0
  position.combo++
  position.backToBack = chains ? 1 : 0
  return rows
}
