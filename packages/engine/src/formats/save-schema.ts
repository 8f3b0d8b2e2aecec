// What each field of a save accepts by itself. Stored games depend on every name here.
import * as v from 'valibot'
import { withCode } from '../base/error.js'
import {
  CELL_LIMIT,
  DAY_MS,
  GARBAGE_LIMIT,
  HANDLING_LIMIT,
  ADDED_LIMIT,
  MECHANIC_LIMIT,
} from '../base/limits.js'
import { checkRules } from '../field/check-rules.js'
import { INPUTS } from '../game/actions.js'
import type { Rules } from '../rules/rules.js'
import { flag, list, matching, whole, type Schema } from '../schema/parts.js'
import type { SavedGame } from './save-fields.js'

export function savedGameSchema(): Schema<SavedGame> {
  const count = whole(0, Number.MAX_SAFE_INTEGER)
  const random = whole(0, 2 ** 32 - 1)
  const day = DAY_MS * 1000
  const handlingWait = whole(0, HANDLING_LIMIT * 1000)
  const beat = whole(-HANDLING_LIMIT * 1000, HANDLING_LIMIT * 1000)
  const column = whole(0, 23)
  const height = whole(0, 60 + CELL_LIMIT)
  const batch = v.strictObject({
    rows: whole(1, GARBAGE_LIMIT),
    dueAt: count,
    gap: v.nullable(column),
  })
  const readRules = (rules: unknown): Rules => withCode('invalid-data', () => checkRules(rules))
  const dealt = {
    piece: matching(/^[A-Z]$/, 'a capital letter'),
    rotation: whole(0, 3),
    color: whole(0, 9),
  }
  return v.strictObject({
    options: v.unknown(),
    rules: v.nullable(v.pipe(v.unknown(), v.transform(readRules))),
    level: v.exactOptional(count),
    status: v.picklist(['ready', 'playing', 'paused', 'over']),
    ending: v.nullable(
      v.strictObject({
        reason: v.picklist(['blockOut', 'lockOut', 'topOut', 'goal', 'outOfPieces', 'ended']),
        won: flag(),
      }),
    ),
    stack: v.strictObject({
      rows: list(matching(/^[.A-Z]{4,24}$/, 'a row of dots and capital letters'), 0, 60),
      colors: v.nullable(list(matching(/^\d{4,24}$/, 'a row of digits'), 0, 60)),
    }),
    active: v.nullable(v.strictObject({ ...dealt, x: whole(-CELL_LIMIT, 23), y: height })),
    spin: v.picklist(['none', 'mini', 'full']),
    next: list(v.strictObject(dealt), 0, 7),
    hold: v.strictObject({ piece: v.nullable(v.strictObject(dealt)), used: flag() }),
    dealer: v.strictObject({
      presetDealt: count,
      added: list(v.strictObject(dealt), 0, ADDED_LIMIT + 7),
      memory: matching(/^[A-Z]{0,25}$/, 'up to 25 capital letters'),
      random,
    }),
    garbage: v.strictObject({
      pending: list(batch, 0, GARBAGE_LIMIT),
      exchange: v.strictObject({ made: count, sent: count, cleared: count }),
      cheese: v.nullable(v.strictObject({ rows: count, gap: column })),
      random,
    }),
    tally: v.strictObject({
      // Rules that pay very well can pass the safe integers.
      score: whole(0, 1e100),
      lines: count,
      pieces: count,
      keys: count,
      clears: list(count, 4, 4),
      clearStreak: count,
      extraLines: count,
      chain: count,
      softDropRows: count,
    }),
    keys: v.strictObject({
      held: list(v.picklist(INPUTS), 0, INPUTS.length),
      repeating: v.nullable(v.picklist(['left', 'right'])),
    }),
    lock: v.strictObject({ lowestY: height, touchedDown: flag(), resets: count }),
    mechanics: list(
      v.strictObject({
        mechanic: v.string('a name'),
        wakeAt: v.nullable(count),
        memory: v.optional(v.unknown()),
      }),
      0,
      MECHANIC_LIMIT,
    ),
    micros: v.strictObject({
      played: count,
      sinceFall: whole(-day, Number.MAX_SAFE_INTEGER),
      untilLock: whole(0, day),
      untilShift: beat,
      keptUntilShift: beat,
      untilSoftDrop: whole(0, day),
      untilEntry: whole(0, 2 * day),
      untilHardDrop: handlingWait,
      pieceDueAt: count,
    }),
  })
}
