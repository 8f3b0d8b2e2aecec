import { refuse } from '../base/checks.js'
import type { Board } from '../field/board.js'
import type { Note } from './actions.js'
import type { GameEvent } from './events.js'
import type { Ending, Goal } from '../rules/goal.js'
import type { Handling } from '../rules/handling.js'
import type { ActivePiece, DealtPiece, Piece, Spin } from '../rules/piece.js'
import type { Rules } from '../rules/rules.js'

/** Where a game is in its life. */
export type GameStatus = 'ready' | 'playing' | 'paused' | 'over'

/** What a game starts from, and goes back to on a restart. */
export interface Setup {
  readonly rules: Rules
  readonly board: readonly string[]
  readonly queue: string
  readonly level: number
  readonly hold: Piece | null
  readonly combo: number
  readonly backToBack: number
  readonly score: number
  readonly afterQueue: 'deal' | 'end'
}

/** Garbage that is waiting to rise. */
export interface Batch {
  readonly rows: number
  /** The time played from which it can rise. */
  readonly dueAt: number
  /** Its gap's column, if it was sent with one or part of it has risen. */
  readonly gap: number | null
}

/** Rows of garbage, over a whole game. */
export interface Exchange {
  /** Before cancelling. */
  readonly made: number
  readonly sent: number
  readonly cleared: number
}

/** The rows of a cheese race that have yet to rise, and the gap of the next. */
export interface Cheese {
  readonly rows: number
  readonly gap: number
}

/**
 * A whole game, as immutable plain JSON. The fields in this type and the selectors are the
 * contract; the object has more, which may change between releases. To store a game, use
 * `serializeGame`.
 */
export interface GameState {
  readonly status: GameStatus
  readonly score: number
  readonly lines: number
  readonly level: number
  /** What the last action caused, in order. */
  readonly events: readonly GameEvent[]
  /** `null` until the game is over. */
  readonly ending: Ending | null
  readonly rules: Rules
  readonly goal: Goal
  readonly handling: Handling
  readonly seed: number

  /** @internal */
  readonly setup: Setup
  /** @internal */
  readonly board: Board
  /** @internal Null unless a piece is in play. */
  readonly active: ActivePiece | null
  /** @internal What the active piece would score if it locked here. */
  readonly spin: Spin
  /** @internal `rules.previews` long, until the pieces run out. */
  readonly queue: readonly DealtPiece[]
  /** @internal */
  readonly holding: DealtPiece | null
  /** @internal */
  readonly holdUsed: boolean
  /** @internal How many characters of `setup.queue` have been dealt. */
  readonly presetDealt: number
  /** @internal Pieces to deal before any others: those added, and previews that no longer show. */
  readonly added: readonly DealtPiece[]
  /** @internal The randomiser's memory: what is left in the bag, or the previous piece. */
  readonly drawMemory: string
  /** @internal */
  readonly pieceRandom: number
  /** @internal A stream of its own, so that garbage never changes the pieces. */
  readonly garbageRandom: number
  /** @internal Batches waiting to rise, oldest first. */
  readonly pendingGarbage: readonly Batch[]
  /** @internal */
  readonly exchange: Exchange
  /** @internal Null under any other goal. */
  readonly cheese: Cheese | null
  /** @internal Presses, and moves made without one. */
  readonly keys: number
  /** @internal Pieces locked. */
  readonly pieces: number
  /** @internal Counts of singles, doubles, triples and fours. */
  readonly clears: readonly number[]
  /** @internal How many of the latest locks in a row cleared lines. */
  readonly clearStreak: number
  /** @internal The lines that those locks cleared, less one for each. */
  readonly extraLines: number
  /** @internal How many clears the back-to-back chain has. */
  readonly chain: number
  /** @internal Rows of the soft drop under way, for rules that pay at the lock. */
  readonly softRows: number
  /** @internal The bits of `HELD`. */
  readonly held: number
  /** @internal The held direction that repeats: -1, 0 or 1. */
  readonly direction: number
  /** @internal The lowest y that a cell of the active piece has reached. */
  readonly lowest: number
  /** @internal Whether the piece has rested since it reached `lowest`. */
  readonly touchedDown: boolean
  /** @internal Lock-delay restarts since it reached `lowest`. */
  readonly resets: number
  /** @internal What the mechanics remember. */
  readonly notes: readonly Note[]

  // Times are whole microseconds.
  /** @internal Time played. */
  readonly time: number
  /** @internal Since the last fall; negative during the first piece's wait. */
  readonly fallElapsed: number
  /** @internal Until a resting piece locks. */
  readonly lockLeft: number
  /** @internal Until the held direction repeats; 0 or less while it is blocked. */
  readonly shiftLeft: number
  /** @internal What `shiftLeft` was for the older of two held directions, under `keepCharge`. */
  readonly keptShiftLeft: number
  /** @internal Until the held soft drop repeats; it waits at 0 while blocked. */
  readonly dropLeft: number
  /** @internal Until the next piece, while there is none. */
  readonly entryLeft: number
  /** @internal Until a pressed hard drop counts again. */
  readonly guardLeft: number
  /** @internal The time played at which `rules.pieceLimitMs` runs out; 0 without one. */
  readonly pieceDueAt: number
}

/** @internal Catches a match, options or nothing at all in place of a game. */
export function checkGame(field: string, value: unknown, accepts = 'a game'): GameState {
  const game = value as GameState | undefined
  return game?.setup ? game : refuse('invalid-option', field, accepts, value)
}

/** Whether a game or a match has started and is not over: it is playing or paused. */
export function isUnderWay({ status }: Pick<GameState, 'status'>): boolean {
  return status === 'playing' || status === 'paused'
}

/** The one copy that an action makes and changes. Its arrays and objects are still shared. */
export type Draft = { -readonly [Key in keyof Omit<GameState, 'events'>]: GameState[Key] } & {
  events: GameEvent[]
}

/** Written out: a spread of an object this wide is some twenty times slower on Node 20. */
export function draftOf(state: GameState): Draft {
  return {
    status: state.status,
    score: state.score,
    lines: state.lines,
    level: state.level,
    events: [],
    ending: state.ending,
    rules: state.rules,
    goal: state.goal,
    handling: state.handling,
    seed: state.seed,
    setup: state.setup,
    board: state.board,
    active: state.active,
    spin: state.spin,
    queue: state.queue,
    holding: state.holding,
    holdUsed: state.holdUsed,
    presetDealt: state.presetDealt,
    added: state.added,
    drawMemory: state.drawMemory,
    pieceRandom: state.pieceRandom,
    garbageRandom: state.garbageRandom,
    pendingGarbage: state.pendingGarbage,
    exchange: state.exchange,
    cheese: state.cheese,
    keys: state.keys,
    pieces: state.pieces,
    clears: state.clears,
    clearStreak: state.clearStreak,
    extraLines: state.extraLines,
    chain: state.chain,
    softRows: state.softRows,
    held: state.held,
    direction: state.direction,
    lowest: state.lowest,
    touchedDown: state.touchedDown,
    resets: state.resets,
    notes: state.notes,
    time: state.time,
    fallElapsed: state.fallElapsed,
    lockLeft: state.lockLeft,
    shiftLeft: state.shiftLeft,
    keptShiftLeft: state.keptShiftLeft,
    dropLeft: state.dropLeft,
    entryLeft: state.entryLeft,
    guardLeft: state.guardLeft,
    pieceDueAt: state.pieceDueAt,
  }
}

/** @internal */
export function withEvents(game: GameState, events: GameEvent[]): GameState {
  if (events.length + game.events.length === 0) return game
  const copy = draftOf(game)
  copy.events = events
  return copy
}

/** @internal A copy with no key held and no events, from which a piece can be tried again. */
export function withKeysUp(game: GameState): Draft {
  const copy = draftOf(game)
  copy.held = copy.direction = 0
  return copy
}
