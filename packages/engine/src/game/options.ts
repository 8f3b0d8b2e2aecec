// What a game is made from, and the checks of it that are cheap enough for every bundle.
import { checkChoice, checkInteger, checkKeys, refuse } from '../base/checks.js'
import { withoutDefaults, type Defaults } from '../base/later-fields.js'
import { KICK_LIMIT } from '../base/limits.js'
import { ceilingOf } from '../field/board.js'
import { shapesOf } from '../field/shape.js'
import { countsChains, countsCombos } from '../rules/clears.js'
import { LATER_RULES } from '../rules/defaults.js'
import type { Goal } from '../rules/goal.js'
import type { Handling } from '../rules/handling.js'
import { PIECES, type Piece } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import type { GameState, Setup } from './state.js'
import { startingGarbage } from './steps/rising.js'

/** What a game is made from. */
export interface GameOptions {
  /** The version of the game to play; `guidelineRules` by default. */
  readonly rules?: Rules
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
  /** What wins the game, such as lines, a time, digging or one clear. Endless by default. */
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
  'goal',
  'handling',
  'hold',
  'combo',
  'backToBack',
  'afterQueue',
]

/** The default of every option that came after the first release. */
export const LATER_OPTIONS: Defaults<Setup> = {
  hold: null,
  combo: 0,
  backToBack: 0,
  afterQueue: 'deal',
}

const STREAK_LIMIT = 10_000

function checkFields(path: string, value: object, model: object, later: object = {}): void {
  checkKeys('invalid-option', path, value, Object.keys({ ...model, ...later }))
  const missing = Object.keys(model).find((field) => value[field as keyof object] === undefined)
  if (missing) refuse('invalid-option', `${path}.${missing}`, 'given (see defineRules)', undefined)
}

function checkKicks({ kicks }: Rules): void {
  for (const table of Object.values(kicks ?? {})) {
    for (const offset of [table.cw, table.ccw, table.half].flat(3)) {
      checkInteger('invalid-option', 'each offset in rules.kicks', offset, -KICK_LIMIT, KICK_LIMIT)
    }
  }
}

/** Catches what is no rule set, or would be played wrongly. The full check is `defineRules`. */
export function checkRules(rules: Rules): Rules {
  checkFields('rules', rules, guidelineRules, LATER_RULES)
  checkFields('rules.scoring', rules.scoring, guidelineRules.scoring)
  if (rules.attack) {
    checkFields('rules.attack', rules.attack, guidelineRules.attack!, LATER_RULES.attack)
  }
  if (rules.gravity !== null && !rules.gravity.length) {
    refuse('invalid-option', 'rules.gravity', 'a list or null', rules.gravity)
  }
  checkInteger('invalid-option', 'rules.columns', rules.columns, 4, 24)
  checkInteger('invalid-option', 'rules.rows', rules.rows, 4, 40)
  checkInteger('invalid-option', 'rules.hiddenRows', rules.hiddenRows, 0, 20)
  checkInteger('invalid-option', 'rules.previews', rules.previews, 0, 7)
  // Reading one piece's pictures checks those of all.
  shapesOf(rules, 'I')
  if (rules.kicks !== guidelineRules.kicks) checkKicks(rules)
  return withoutDefaults(rules, LATER_RULES)
}

function checkBoard(board: unknown, columns: number, mostRows: number): string[] {
  if (!Array.isArray(board) || board.length > mostRows) {
    refuse('invalid-option', 'board', `a list of at most ${mostRows} rows`, board)
  }
  return Array.from(board, (row: unknown, index) =>
    typeof row === 'string' && row.length === columns && !/[^.IJLOSTZX]/.test(row)
      ? row
      : refuse(
          'invalid-option',
          `board[${index}]`,
          `${columns} of the characters .${PIECES}X`,
          row,
        ),
  )
}

function checkQueue(queue: unknown): string {
  if (typeof queue !== 'string') refuse('invalid-option', 'queue', `a string of ${PIECES}`, queue)
  const at = queue.search(/[^IJLOSTZ]/)
  if (at >= 0) refuse('invalid-option', `queue[${at}]`, `one of ${PIECES}`, queue[at])
  return queue
}

function checkHold(hold: unknown, rules: Rules): Piece | null {
  if (hold === null) return null
  if (!rules.hold) refuse('invalid-option', 'hold', 'left out under rules without hold', hold)
  return checkChoice('invalid-option', 'hold', hold, PIECES.split('') as Piece[])
}

function checkStreak(field: string, length: unknown, isCounted: boolean): number {
  return checkInteger('invalid-option', field, length, 0, isCounted ? STREAK_LIMIT : 0)
}

export function checkSetup(options: GameOptions, rules: Rules, goal: Goal): Setup {
  const { first = 1, highestStart = 1 } = rules.levels ?? {}
  const { board = [], queue = '', level = first } = options
  const later = { ...LATER_OPTIONS, ...withoutDefaults(options, LATER_OPTIONS) }
  const setup = {
    board: checkBoard(board, rules.columns, ceilingOf(rules) - startingGarbage(goal, rules)),
    queue: checkQueue(queue),
    level: checkInteger('invalid-option', 'level', level, first, highestStart),
    hold: checkHold(later.hold, rules),
    combo: checkStreak('combo', later.combo, countsCombos(rules)),
    backToBack: checkStreak('backToBack', later.backToBack, countsChains(rules)),
    afterQueue: checkChoice('invalid-option', 'afterQueue', later.afterQueue, [
      'deal',
      'end',
    ] as const),
  }
  if (setup.afterQueue === 'end' && !queue && !setup.hold) {
    refuse('invalid-option', 'queue', 'some pieces, since afterQueue is "end"', queue)
  }
  return withoutDefaults<Setup>(setup, LATER_OPTIONS)
}

type FirstOptions = Required<Pick<GameOptions, 'rules' | 'board' | 'queue' | 'level' | 'goal'>>

/**
 * The options from which `createGame` makes this game as it was before its start, with its present
 * handling. Those that came after the first release are left out while they have their defaults.
 */
export function gameOptions(
  state: GameState,
): GameOptions & FirstOptions & Pick<GameState, 'seed' | 'handling'> {
  const { rules, seed, goal, handling } = state
  const { board, queue, level, ...later } = state.setup
  return { rules, seed, board, queue, level, goal, handling, ...later }
}
