// The state that came after the first release, which a save keeps beside its `game` as `more`. That
// release passes over it, and so still opens a version 1 save: there it holds only figures.
import * as v from 'valibot'
import { withoutDefaults } from '../base/later-fields.js'
import { GARBAGE_LIMIT, HANDLING_LIMIT } from '../base/limits.js'
import type { Batch, Cheese, GameState } from '../game/state.js'
import { flag, list, read, whole } from '../schema/parts.js'

/** Stored games depend on every name here. Times are microseconds. */
export interface SavedMore {
  readonly keys: number
  readonly attackMade: number
  readonly attackSent: number
  readonly garbageCleared: number
  /** The clears of the back-to-back chain after its first. */
  readonly backToBacks: number
  /** Whether the `end` action gave a win. */
  readonly endedAsWin: boolean
  /** One for each of `garbage.pending`, under rules with `garbage`. */
  readonly batches: readonly Omit<Batch, 'rows'>[] | null
  readonly cheese: Cheese | null
  readonly keptUntilShift: number
  readonly pieceDueAt: number
}

const DEFAULTS: SavedMore = {
  keys: 0,
  attackMade: 0,
  attackSent: 0,
  garbageCleared: 0,
  backToBacks: 0,
  endedAsWin: false,
  batches: null,
  cheese: null,
  keptUntilShift: 0,
  pieceDueAt: 0,
}

/** Undefined where everything has its default. */
export function savedMoreOf(game: GameState): Partial<SavedMore> | undefined {
  const { exchange, ending, pendingGarbage } = game
  const all: SavedMore = {
    keys: game.keys,
    attackMade: exchange.made,
    attackSent: exchange.sent,
    garbageCleared: exchange.cleared,
    backToBacks: Math.max(0, game.chain - 1),
    endedAsWin: ending?.reason === 'ended' && ending.won,
    batches: game.rules.garbage ? pendingGarbage.map(({ dueAt, gap }) => ({ dueAt, gap })) : null,
    cheese: game.cheese,
    keptUntilShift: game.keptShiftLeft,
    pieceDueAt: game.pieceDueAt,
  }
  const more = withoutDefaults(all, DEFAULTS)
  return Object.keys(more).length > 0 ? more : undefined
}

export function readSavedMore(data: unknown): SavedMore {
  const count = whole(0, Number.MAX_SAFE_INTEGER)
  const column = whole(0, 23)
  const batch = v.strictObject({ dueAt: count, gap: v.nullable(column) })
  const schema = v.strictObject({
    keys: count,
    attackMade: count,
    attackSent: count,
    garbageCleared: count,
    backToBacks: count,
    endedAsWin: flag(),
    batches: list(batch, 0, GARBAGE_LIMIT),
    cheese: v.strictObject({ rows: count, gap: column }),
    keptUntilShift: whole(0, HANDLING_LIMIT * 1000),
    pieceDueAt: count,
  })
  return { ...DEFAULTS, ...read('invalid-data', 'save.more', v.partial(schema), data ?? {}) }
}
