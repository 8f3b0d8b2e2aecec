// The mapping between a game's private state and its stored form, which must outlive it.
import { valueAt, withValueAt } from '../base/records.js'
import { COLOR_STEP } from '../field/board.js'
import { HELD, INPUTS, type Input } from '../game/actions.js'
import { stackColors, stackRows } from '../game/selectors.js'
import { draftOf, isUnderWay, type GameState } from '../game/state.js'
import { levelForLines } from '../game/steps/scoring.js'
import type { Rules } from '../rules/rules.js'
import { storedOptions } from './options.js'

/** The parts of a save that have another form than in the state. `PATHS` places the rest. */
export interface SavedGame {
  /** What `createGame` was given, with the present handling. It checks them itself. */
  readonly options: unknown
  /** Those of `setRules`, or null while the game has the rules of its options. */
  readonly rules: Rules | null
  /** Only where pieces count towards it. Otherwise it follows from the lines. */
  readonly level?: number
  /** Both top row first. `colors` has a digit for each cell, or is null in rules without colours. */
  readonly stack: { readonly rows: readonly string[]; readonly colors: readonly string[] | null }
  readonly keys: { readonly held: readonly Input[]; readonly repeating: 'left' | 'right' | null }
  readonly dealer: { readonly random: number }
  readonly garbage: { readonly random: number }
}

type FromOptions = 'rules' | 'goal' | 'handling' | 'seed' | 'setup'
type Converted = 'board' | 'held' | 'direction' | 'pieceRandom' | 'garbageRandom'
type StoredAsItIs = Exclude<keyof GameState, FromOptions | Converted | 'level' | 'events'>

/** Where a save keeps each field of the state. `save-schema.ts` checks them. */
const PATHS: Readonly<Record<StoredAsItIs, string>> = {
  status: 'status',
  ending: 'ending',
  active: 'active',
  spin: 'spin',
  queue: 'next',
  holding: 'hold.piece',
  holdUsed: 'hold.used',
  presetDealt: 'dealer.presetDealt',
  added: 'dealer.added',
  drawMemory: 'dealer.memory',
  pendingGarbage: 'garbage.pending',
  exchange: 'garbage.exchange',
  cheese: 'garbage.cheese',
  score: 'tally.score',
  lines: 'tally.lines',
  pieces: 'tally.pieces',
  keys: 'tally.keys',
  clears: 'tally.clears',
  clearStreak: 'tally.clearStreak',
  extraLines: 'tally.extraLines',
  chain: 'tally.chain',
  softRows: 'tally.softDropRows',
  lowest: 'lock.lowestY',
  touchedDown: 'lock.touchedDown',
  resets: 'lock.resets',
  notes: 'mechanics',
  time: 'micros.played',
  fallElapsed: 'micros.sinceFall',
  lockLeft: 'micros.untilLock',
  shiftLeft: 'micros.untilShift',
  keptShiftLeft: 'micros.keptUntilShift',
  dropLeft: 'micros.untilSoftDrop',
  entryLeft: 'micros.untilEntry',
  guardLeft: 'micros.untilHardDrop',
  pieceDueAt: 'micros.pieceDueAt',
}

/** Whether a held direction is counting beats at a wall, as these rules never make it. */
export function hasForeignBeat({ rules, shiftLeft, keptShiftLeft }: GameState): boolean {
  return !rules.steadyRepeat && Math.min(shiftLeft, keptShiftLeft) < 0
}

/** Whether it is between pieces, as it never is under these rules. */
export function hasForeignWait(game: GameState): boolean {
  return !game.rules.entryDelay && !game.active && isUnderWay(game)
}

export function savedGameOf(game: GameState): SavedGame {
  // A game that is back on its first rules may still have a timer that others have set.
  const hasHadOtherRules =
    game.rules !== game.setup.rules || hasForeignBeat(game) || hasForeignWait(game)
  const converted: SavedGame = {
    options: storedOptions(game),
    rules: hasHadOtherRules ? game.rules : null,
    ...(game.rules.levels?.byPiece && { level: game.level }),
    stack: { rows: stackRows(game), colors: game.rules.colors ? stackColors(game) : null },
    keys: {
      held: INPUTS.filter((input) => game.held & HELD[input]),
      repeating: game.direction === 0 ? null : game.direction < 0 ? 'left' : 'right',
    },
    dealer: { random: game.pieceRandom >>> 0 },
    garbage: { random: game.garbageRandom >>> 0 },
  }
  return Object.entries(PATHS).reduce(
    (saved, [field, path]) => withValueAt(saved, path, game[field as StoredAsItIs]),
    converted,
  )
}

function boardOf({ rows, colors }: SavedGame['stack']): string[] {
  const colored = (row: string, digits: string): string =>
    row.replace(/./g, (cell, x: number) =>
      String.fromCharCode(cell.charCodeAt(0) + Number(digits[x]) * COLOR_STEP),
    )
  return rows.map((row, index) => (colors ? colored(row, colors[index]!) : row)).reverse()
}

/** Checks nothing. `ready` is the game of the save's options. */
export function gameOfSaved(saved: SavedGame, ready: GameState): GameState {
  const { stack, keys, dealer, garbage } = saved
  const stored = Object.entries(PATHS).map(([field, path]) => [field, valueAt(saved, path)])
  const game = draftOf({
    ...ready,
    ...(Object.fromEntries(stored) as Pick<GameState, StoredAsItIs>),
    rules: saved.rules ?? ready.rules,
    board: boardOf(stack),
    held: keys.held.reduce((bits, input) => bits | HELD[input], 0),
    direction: keys.repeating === null ? 0 : keys.repeating === 'left' ? -1 : 1,
    pieceRandom: dealer.random | 0,
    garbageRandom: garbage.random | 0,
  })
  game.level = saved.level ?? game.level
  game.level = levelForLines(game, game.lines)
  return game
}
