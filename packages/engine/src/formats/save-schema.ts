// The `game` of a save. Stored games depend on every name here, and the first release refuses any
// other, so state that came later is in `save-more.ts`.
import * as v from 'valibot'
import { DAY_MS, GARBAGE_LIMIT, HANDLING_LIMIT } from '../base/limits.js'
import { INPUTS, type Input } from '../game/actions.js'
import type { GameStatus } from '../game/state.js'
import type { Ending } from '../rules/goal.js'
import { PIECES, type ActivePiece, type DealtPiece, type Piece, type Spin } from '../rules/piece.js'
import { flag, list, matching, whole, type Schema } from '../schema/parts.js'

export interface SavedGame {
  /** What `createGame` was given, with the present handling. It checks them itself. */
  readonly options: unknown
  readonly status: GameStatus
  readonly ending: Ending['reason'] | null
  /** Both top row first. `colors` has a digit for each cell, or is null in rules without colours. */
  readonly stack: { readonly rows: readonly string[]; readonly colors: readonly string[] | null }
  readonly active: ActivePiece | null
  readonly spin: Spin
  readonly next: readonly DealtPiece[]
  readonly hold: { readonly piece: DealtPiece | null; readonly used: boolean }
  readonly dealer: {
    readonly presetDealt: number
    readonly memory: string
    readonly random: number
  }
  readonly garbage: { readonly pending: readonly number[]; readonly random: number }
  readonly tally: {
    readonly score: number
    readonly lines: number
    readonly pieces: number
    readonly clears: readonly number[]
    readonly clearStreak: number
    readonly backToBack: boolean
    readonly softDropRows: number
  }
  readonly keys: { readonly held: readonly Input[]; readonly repeating: 'left' | 'right' | null }
  readonly lock: {
    readonly lowestY: number
    readonly touchedDown: boolean
    readonly resets: number
  }
  readonly micros: {
    readonly played: number
    readonly sinceFall: number
    readonly untilLock: number
    readonly untilShift: number
    readonly untilSoftDrop: number
    readonly untilEntry: number
    readonly untilHardDrop: number
  }
}

export function savedGameSchema(): Schema<SavedGame> {
  const count = whole(0, Number.MAX_SAFE_INTEGER)
  const random = whole(0, 2 ** 32 - 1)
  const day = DAY_MS * 1000
  const handlingWait = whole(0, HANDLING_LIMIT * 1000)
  const dealt = {
    piece: v.picklist(PIECES.split('') as Piece[]),
    rotation: whole(0, 3),
    color: whole(0, 9),
  }
  return v.strictObject({
    options: v.unknown(),
    status: v.picklist(['ready', 'playing', 'paused', 'over']),
    ending: v.nullable(
      v.picklist(['blockOut', 'lockOut', 'topOut', 'goal', 'outOfPieces', 'ended']),
    ),
    stack: v.strictObject({
      rows: list(matching(/^[.IJLOSTZX]{4,24}$/, `a row of .${PIECES}X`), 0, 60),
      colors: v.nullable(list(matching(/^\d{4,24}$/, 'a row of digits'), 0, 60)),
    }),
    active: v.nullable(v.strictObject({ ...dealt, x: whole(-4, 23), y: whole(0, 63) })),
    spin: v.picklist(['none', 'mini', 'full']),
    next: list(v.strictObject(dealt), 0, 7),
    hold: v.strictObject({ piece: v.nullable(v.strictObject(dealt)), used: flag() }),
    dealer: v.strictObject({
      presetDealt: count,
      memory: matching(/^I?J?L?O?S?T?Z?$/, `some of ${PIECES}, in that order`),
      random,
    }),
    garbage: v.strictObject({ pending: list(whole(1, GARBAGE_LIMIT), 0, GARBAGE_LIMIT), random }),
    tally: v.strictObject({
      // Rules that pay very well can pass the safe integers.
      score: whole(0, 1e100),
      lines: count,
      pieces: count,
      clears: list(count, 4, 4),
      clearStreak: count,
      backToBack: flag(),
      softDropRows: count,
    }),
    keys: v.strictObject({
      held: list(v.picklist(INPUTS), 0, INPUTS.length),
      repeating: v.nullable(v.picklist(['left', 'right'])),
    }),
    lock: v.strictObject({ lowestY: whole(0, 64), touchedDown: flag(), resets: count }),
    micros: v.strictObject({
      played: count,
      sinceFall: whole(-day, Number.MAX_SAFE_INTEGER),
      untilLock: whole(0, day),
      untilShift: handlingWait,
      untilSoftDrop: whole(0, day),
      untilEntry: whole(0, 2 * day),
      untilHardDrop: handlingWait,
    }),
  })
}
