// What a game is made from, and the checks of it that are cheap enough for every bundle.
import { checkChoice, checkInteger, refuse } from '../base/checks.js'
import { withDefaults, withoutDefaults } from '../base/defaults.js'
import { POINTS_LIMIT } from '../base/limits.js'
import { ceilingOf } from '../field/board.js'
import { checkPiece, pieceLetters } from '../field/shape.js'
import { countsChains, countsCombos } from '../rules/clears.js'
import type { GivenRules } from '../rules/defaults.js'
import type { Goal } from '../rules/goal.js'
import type { Handling } from '../rules/handling.js'
import type { Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import { startingGarbage } from './goals/goals.js'
import { checkQueue } from './preset.js'
import type { GameState, Setup } from './state.js'

/** What a game is made from. */
export interface GameOptions {
  /** The version of the game to play; `guidelineRules` by default. */
  readonly rules?: GivenRules
  /**
   * A whole number, 0 by default, or text such as a date. The same seed and actions always give the
   * same game.
   */
  readonly seed?: number | string
  /** The bottom rows, top row first: `.` empty, a piece's letter, `X` garbage. */
  readonly board?: readonly string[]
  /** Pieces dealt before the randomiser's, such as `'OTI'`. */
  readonly queue?: string
  /** The starting level; the rules' lowest by default. */
  readonly level?: number
  /** The points that the game begins with, as from an earlier stage. They count towards a goal. */
  readonly score?: number
  /** What wins the game, such as lines, a score, a time, digging or one clear. Endless by default. */
  readonly goal?: Goal
  /** Key repeat and soft-drop speed, over the rules' defaults. */
  readonly handling?: Partial<Handling>
  /** The piece that is in hold at the start. */
  readonly hold?: Piece | null
  /** How many clears in a row have just been made. */
  readonly combo?: number
  /** How many clears the back-to-back chain has. */
  readonly backToBack?: number
  /** `end` deals nothing after `queue`: the held piece is played, and then the game is lost. */
  readonly afterQueue?: 'deal' | 'end'
}

/** The names of all `GameOptions`, to tell them from other props or settings. */
export const gameOptionNames: readonly (keyof GameOptions)[] = [
  'rules',
  'seed',
  'board',
  'queue',
  'level',
  'score',
  'goal',
  'handling',
  'hold',
  'combo',
  'backToBack',
  'afterQueue',
]

/** The options that `gameOptions` leaves out while they have these values, which may never change. */
const OPTION_DEFAULTS = {
  score: 0,
  hold: null,
  combo: 0,
  backToBack: 0,
  afterQueue: 'deal',
} as const

const STREAK_LIMIT = 10_000

export function checkBoard(
  board: unknown,
  rules: Rules,
  mostRows: number,
  field = 'board',
): string[] {
  const { columns } = rules
  const cells = `.${pieceLetters(rules)}X`
  const foreign = new RegExp(`[^${cells}]`)
  if (!Array.isArray(board) || board.length > mostRows) {
    refuse('invalid-option', field, `a list of at most ${mostRows} rows`, board)
  }
  return Array.from(board, (row: unknown, index) =>
    typeof row === 'string' && row.length === columns && !foreign.test(row)
      ? row
      : refuse(
          'invalid-option',
          `${field}[${index}]`,
          `${columns} of the characters ${cells}`,
          row,
        ),
  )
}

function checkHold(hold: unknown, rules: Rules): Piece | null {
  if (hold === null) return null
  if (!rules.hold) refuse('invalid-option', 'hold', 'left out under rules without hold', hold)
  return checkPiece('hold', hold, rules)
}

function checkStreak(field: string, length: unknown, isCounted: boolean): number {
  return checkInteger('invalid-option', field, length, 0, isCounted ? STREAK_LIMIT : 0)
}

export function checkSetup(options: GameOptions, rules: Rules, goal: Goal): Setup {
  const { first = 1, highestStart = 1 } = rules.levels ?? {}
  const { board = [], queue = '', level = first } = options
  const given = withDefaults(options, OPTION_DEFAULTS) as GameOptions
  const setup: Setup = {
    rules,
    board: checkBoard(board, rules, ceilingOf(rules) - startingGarbage(goal, rules)),
    queue: checkQueue(queue, rules),
    level: checkInteger('invalid-option', 'level', level, first, highestStart),
    score: checkInteger('invalid-option', 'score', given.score, 0, POINTS_LIMIT),
    hold: checkHold(given.hold, rules),
    combo: checkStreak('combo', given.combo, countsCombos(rules)),
    backToBack: checkStreak('backToBack', given.backToBack, countsChains(rules)),
    afterQueue: checkChoice('invalid-option', 'afterQueue', given.afterQueue, [
      'deal',
      'end',
    ] as const),
  }
  if (setup.afterQueue === 'end' && !queue && !setup.hold) {
    refuse('invalid-option', 'queue', 'some pieces, since afterQueue is "end"', queue)
  }
  return setup
}

type MainOptions = Required<Pick<GameOptions, 'board' | 'queue' | 'level' | 'goal'>>

/**
 * The options from which `createGame` makes this game as it was before its start, with its present
 * handling. `hold`, `combo` and the like are left out while they have their defaults.
 */
export function gameOptions(
  state: GameState,
): Omit<GameOptions, 'rules'> & MainOptions & Pick<GameState, 'rules' | 'seed' | 'handling'> {
  const { seed, goal, handling } = state
  const { rules, board, queue, level, ...rest } = state.setup
  return {
    rules,
    seed,
    board,
    queue,
    level,
    goal,
    handling,
    ...withoutDefaults(rest, OPTION_DEFAULTS),
  }
}
