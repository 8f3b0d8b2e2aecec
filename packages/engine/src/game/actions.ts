import type { TurnDirection } from '../field/turning.js'
import type { GivenRules } from '../rules/defaults.js'
import type { Handling } from '../rules/handling.js'
import type { Spin } from '../rules/piece.js'

/** What a game keeps for one mechanic. */
export interface Note {
  readonly mechanic: string
  /** Left out while it is what the mechanic starts with. */
  readonly memory?: unknown
  /** The microseconds of play at which it is to be woken. */
  readonly wakeAt: number | null
}

/** What a mechanic has made of the result of a game that has just ended. */
export interface Amendment {
  readonly points: number
  readonly won: boolean
}

/** A place where the active piece can come to rest. */
export interface Placement {
  /** Its `[x, y]` cells. `placements` sorts them by x, then y; `place` takes any order. */
  readonly cells: readonly (readonly [x: number, y: number])[]
  readonly spin: Spin
}

/** A move of the active piece. As an action it takes no time. */
export type Move =
  | 'moveLeft'
  | 'moveRight'
  | 'softDrop'
  | 'hardDrop'
  | 'rotateCw'
  | 'rotateCcw'
  | 'rotate180'
  | 'hold'

/** What a player can press and release. */
export type Input = Move | 'brake'

/** Everything that `reduce` understands. */
export type Action =
  /** `start` begins a game that is ready or over, `restart` any. Both keep the seed by default. */
  | { readonly type: 'start' | 'restart'; readonly seed?: number | string }
  | { readonly type: 'pause' | 'resume' }
  | { readonly type: Move }
  /** Locks the piece at one of `placements(state)`. It earns no drop points. */
  | { readonly type: 'place'; readonly placement: Placement }
  /** Lets time pass, rounded to the microsecond. */
  | { readonly type: 'tick'; readonly ms: number }
  | {
      readonly type: 'press' | 'release'
      readonly input: Input
      /** For a press before any time has been played: how long the key has been down already. */
      readonly heldMs?: number
    }
  /** Replaces the player's handling; what is left out returns to the rules' default. */
  | { readonly type: 'setHandling'; readonly handling: Partial<Handling> }
  /**
   * Queues a batch of garbage, which rises after the next lock that clears nothing. Its `gap` is a
   * column, drawn at random by default.
   */
  | { readonly type: 'receiveGarbage'; readonly rows: number; readonly gap?: number }
  /** Replaces the stack, with rows as in `createGame`'s `board`. A piece in the way is lifted. */
  | { readonly type: 'setBoard'; readonly rows: readonly string[] }
  /** Replaces the rules until a restart. The field, the colours and each piece must stay. */
  | { readonly type: 'setRules'; readonly rules: GivenRules }
  /** Negative points take the score down, as far as 0. */
  | { readonly type: 'addScore'; readonly points: number }
  /** Pieces to deal after those that show, and after any that were added before. */
  | { readonly type: 'addPieces'; readonly queue: string }
  /** Makes one of the `inputs` of a mechanic. */
  | { readonly type: 'trigger'; readonly name: string }
  /** How a replay records a mechanic's memory. There is no need to dispatch it. */
  | { readonly type: 'remember'; readonly note: Note }
  /** How a replay records a mechanic's answer to the last move. There is no need to dispatch it. */
  | ({ readonly type: 'amend' } & Amendment)
  /** Ends a game that is playing or paused, with the reason `ended`. */
  | { readonly type: 'end'; readonly won: boolean }

/** Each input's bit in `state.held`. No stored text depends on these. */
export const HELD: Readonly<Record<Input, number>> = {
  moveLeft: 1,
  moveRight: 2,
  softDrop: 4,
  brake: 8,
  hardDrop: 16,
  rotateCw: 32,
  rotateCcw: 64,
  rotate180: 128,
  hold: 256,
}

export const INPUTS: readonly Input[] = /* @__PURE__ */ Object.keys(HELD) as Input[]

/** Whether an input does anything under these rules. */
export function hasInput(rules: GivenRules, input: Input): boolean {
  switch (input) {
    case 'softDrop':
    case 'hardDrop':
      return rules[input] !== null
    case 'brake':
      return rules.brakeMs !== null
    case 'rotateCcw':
      return rules.counterTurns
    case 'rotate180':
      return rules.halfTurns
    case 'hold':
      return rules.hold
    default:
      return true
  }
}

/** -1 for left, 1 for right, and 0 for any other input. */
export function directionOf(input: Input): number {
  return input === 'moveLeft' ? -1 : input === 'moveRight' ? 1 : 0
}

export const TURNS: Readonly<Partial<Record<Input, TurnDirection>>> = {
  rotateCw: 'cw',
  rotateCcw: 'ccw',
  rotate180: 'half',
}
