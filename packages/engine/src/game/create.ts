import { ceilingOf, trimmed } from '../field/board.js'
import { checkInteger, checkKeys, checkSeed, refuse } from '../base/checks.js'
import { deal } from './steps/deal.js'
import { addDigRows } from './steps/garbage.js'
import { seedStream } from './steps/random.js'
import type { TetrisErrorCode } from '../base/error.js'
import { checkGoal, type Goal } from '../rules/goal.js'
import { changeHandling, DEFAULT_HANDLING, type Handling } from '../rules/handling.js'
import { PIECES, type DealtPiece } from '../rules/piece.js'
import { guidelineRules } from '../rules/sets/guideline.js'
import { micros, type Rules } from '../rules/rules.js'
import type { Draft, GameState } from './state.js'

/** What a game is made from. */
export interface GameOptions {
  /** The version of the game to play; `guidelineRules` by default. */
  readonly rules?: Rules
  /** A whole number, 0 by default. The same seed and actions always give the same game. */
  readonly seed?: number
  /** The bottom rows, top row first: `.` empty, a piece's letter, `X` garbage. */
  readonly board?: readonly string[]
  /** Pieces dealt before the randomiser's, such as `'OTI'`. */
  readonly queue?: string
  /** The starting level; the rules' lowest by default. */
  readonly level?: number
  /** What wins the game: lines, a time, or digging. Endless by default. */
  readonly goal?: Goal
  /** Key repeat and soft-drop speed, over the rules' defaults. */
  readonly handling?: Partial<Handling>
}

const OPTION_NAMES = ['rules', 'seed', 'board', 'queue', 'level', 'goal', 'handling']

function checkFields<Value extends object>(path: string, value: Value, model: Value): void {
  const fields = Object.keys(model) as (keyof Value & string)[]
  checkKeys('invalid-option', path, value, fields)
  const missing = fields.find((field) => value[field] === undefined)
  if (missing) refuse('invalid-option', `${path}.${missing}`, 'given (see defineRules)', undefined)
}

/** Catches what is plainly no rule set. The full check is `defineRules`, which costs bytes. */
function checkRules(rules: Rules): void {
  checkFields('rules', rules, guidelineRules)
  checkFields('rules.scoring', rules.scoring, guidelineRules.scoring)
  if (rules.gravity !== null && !rules.gravity.length) {
    refuse('invalid-option', 'rules.gravity', 'a list or null', rules.gravity)
  }
  checkInteger('invalid-option', 'rules.columns', rules.columns, 4, 24)
  checkInteger('invalid-option', 'rules.rows', rules.rows, 4, 40)
  checkInteger('invalid-option', 'rules.previews', rules.previews, 0, 7)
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

/** The player's choices over the rules' defaults over the engine's. */
export function resolveHandling(
  code: TetrisErrorCode,
  rules: Rules,
  choices: Partial<Handling>,
): Handling {
  return changeHandling(code, changeHandling(code, DEFAULT_HANDLING, rules.handling), choices)
}

/** @internal The game before its first piece. Its fields are in `draftOf`'s order, to share one layout. */
export function readyGame(
  { rules, goal, handling, setup }: Pick<GameState, 'rules' | 'goal' | 'handling' | 'setup'>,
  seed: number,
): Draft {
  const queue: DealtPiece[] = []
  const game: Draft = {
    status: 'ready',
    score: 0,
    lines: 0,
    level: setup.level,
    events: [],
    ending: null,
    rules,
    goal,
    handling,
    seed,
    setup,
    board: trimmed(setup.board.toReversed()),
    active: null,
    spin: 'none',
    queue,
    holding: null,
    holdUsed: false,
    presetDealt: 0,
    drawMemory: '',
    pieceRandom: seedStream(seed, 1),
    garbageRandom: seedStream(seed, 2),
    pendingGarbage: [],
    pieces: 0,
    clears: [0, 0, 0, 0],
    clearStreak: 0,
    chain: false,
    softRows: 0,
    held: 0,
    direction: 0,
    lowest: 0,
    touchedDown: false,
    resets: 0,
    time: 0,
    fallElapsed: 0,
    lockLeft: 0,
    shiftLeft: micros(handling.repeatDelayMs),
    dropLeft: 0,
    entryLeft: 0,
    guardLeft: 0,
  }
  while (queue.length < rules.previews) queue.push(deal(game))
  if (goal.type === 'dig') addDigRows(game, goal.rows)
  return game
}

/**
 * Makes a `ready` game; the `start` action spawns its first piece.
 *
 * @throws `TetrisError` with code `invalid-option`, naming the option at fault.
 * @example
 * const game = reduce(createGame({ seed: 7 }), { type: 'start' })
 */
export function createGame(options: GameOptions = {}): GameState {
  checkKeys('invalid-option', 'options', options, OPTION_NAMES)
  const { rules = guidelineRules, seed = 0, board = [], queue = '', handling = {} } = options
  checkRules(rules)
  const { first = 1, highestStart = 1 } = rules.levels ?? {}
  const { level = first, goal: wanted = { type: 'endless' } } = options
  const goal = checkGoal(wanted, rules)
  const freeRows = ceilingOf(rules) - (goal.type === 'dig' ? goal.rows : 0)
  const setup = {
    board: checkBoard(board, rules.columns, freeRows),
    queue: checkQueue(queue),
    level: checkInteger('invalid-option', 'level', level, first, highestStart),
  }
  return readyGame(
    { rules, goal, setup, handling: resolveHandling('invalid-option', rules, handling) },
    checkSeed('invalid-option', seed),
  )
}
