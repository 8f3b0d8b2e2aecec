// What the search needs to know of the rules and the goal, in the form in which it needs it.
import { goalUnit } from '../../game/goals/goals.js'
import type { GameState } from '../../game/state.js'
import { pointsFor } from '../../game/steps/scoring.js'
import { attackOf, chainAfter, valueOfLock, type Clear } from '../../rules/clears.js'
import { PIECES, SPINS } from '../../rules/piece.js'
import type { ClearTable } from '../../rules/rewards.js'
import { spawnCorner, type Rules } from '../../rules/rules.js'
import { aimOf } from './aim.js'
import { formsOf } from './forms.js'
import type { Movement } from './landings.js'

export const T: number = PIECES.indexOf('T')
export const I: number = PIECES.indexOf('I')

export interface SearchRules {
  readonly columns: number
  /** In the order of `PIECES`. */
  readonly movements: readonly Movement[]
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
  readonly perfectPays: boolean
  /** Whether breaking a long chain sends it as rows. */
  readonly surges: boolean
  /** Whether only rows of garbage count toward the goal. */
  readonly winsByDigging: boolean
  /** The rows of attack that a clear makes. */
  readonly attackOf: (clear: Clear) => number
  /** The length of the back-to-back chain after a clear, as far as it can matter. */
  readonly chainAfter: (clear: Clear) => number
}

type Rewards = Pick<SearchRules, 'slotsPay' | 'chainPays' | 'perfectPays' | 'surges' | 'attackOf'>

function paysForSlots({ spins, softDrop }: Rules, table: ClearTable): boolean {
  const pays = valueOfLock(table, 'full', 2) > valueOfLock(table, 'none', 2)
  return spins && softDrop !== null && pays
}

function attackRewards({ rules, time }: GameState): Rewards {
  const { attack } = rules
  return {
    slotsPay: attack !== null && paysForSlots(rules, attack),
    chainPays: attack !== null && attack.backToBack > 0,
    perfectPays: attack !== null && attack.perfectClear > 0,
    surges: Boolean(attack?.surgeFrom),
    attackOf: (clear) => attackOf(rules, clear, time).reduce((sum, rows) => sum + rows, 0),
  }
}

/** Points stand in for attack, at four rows for a plain four. */
function scoreRewards({ rules }: GameState): Rewards {
  const { scoring } = rules
  const pointsARow = valueOfLock(scoring, 'none', 4) / 4 || 1
  return {
    slotsPay: paysForSlots(rules, scoring),
    chainPays: scoring.backToBack > 1,
    perfectPays: scoring.perfectClear.some(Boolean),
    surges: false,
    attackOf: (clear) => pointsFor(scoring, clear, chainAfter(rules, clear) > 1) / pointsARow,
  }
}

export function searchRulesOf(game: GameState): SearchRules {
  const { rules, goal } = game
  const { columns, rows, hiddenRows, dangerRows } = rules
  const stackRows = dangerRows === null ? rows + Math.min(hiddenRows, 2) : rows - dangerRows
  const entry = spawnCorner(rules)
  const tucks = rules.softDrop !== null
  const rewards = aimOf(game) === 'score' ? scoreRewards(game) : attackRewards(game)
  return {
    ...rewards,
    columns,
    movements: formsOf(rules).map((forms, piece) => ({
      forms,
      tucks,
      spinsByCorners: rules.spins && piece === T,
      stuckSpin: SPINS.indexOf(
        (rules.spins && rules.stuckSpins?.[piece === T ? 'T' : 'others']) || 'none',
      ),
    })),
    entryColumn: entry.x,
    entryRows: Math.min(stackRows, rows, entry.y - 1),
    stackRows,
    garbageCap: rules.garbage?.rowsPerPiece ?? Infinity,
    kicks: rules.kicks !== null,
    winsByDigging: goalUnit(goal) === 'garbage',
    chainAfter: (clear) => Math.min(chainAfter(rules, clear), rewards.surges ? Infinity : 1),
  }
}
