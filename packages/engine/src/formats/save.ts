// The mapping between a game's private state and its stored form, which must outlive it.
import { INPUTS } from '../game/actions.js'
import { COLOR_STEP } from '../field/board.js'
import { levelForLines } from '../game/steps/scoring.js'
import { stackColors, stackRows } from '../game/selectors.js'
import { checkGame, draftOf, type GameState } from '../game/state.js'
import { gameFromOptions, optionsOf } from './options.js'
import { checkPossible, checkStack } from './save-checks.js'
import { savedGameSchema, type SavedGame } from './save-schema.js'
import { read } from '../schema/parts.js'
import {
  canonicalJson,
  checksumOf,
  checkText,
  checkVersion,
  invalidData,
  parseJson,
} from './text.js'

const FORMAT = 'tetris-game'
const VERSION = 1

export function savedGameOf(game: GameState): SavedGame {
  return {
    options: optionsOf(game),
    status: game.status,
    ending: game.ending?.reason ?? null,
    stack: { rows: stackRows(game), colors: game.rules.colors ? stackColors(game) : null },
    active: game.active,
    spin: game.spin,
    next: game.queue,
    hold: { piece: game.holding, used: game.holdUsed },
    dealer: {
      presetDealt: game.presetDealt,
      memory: game.drawMemory,
      random: game.pieceRandom >>> 0,
    },
    garbage: { pending: game.pendingGarbage, random: game.garbageRandom >>> 0 },
    tally: {
      score: game.score,
      lines: game.lines,
      pieces: game.pieces,
      clears: game.clears,
      clearStreak: game.clearStreak,
      backToBack: game.chain,
      softDropRows: game.softRows,
    },
    keys: {
      held: INPUTS.filter((_, bit) => game.held & (1 << bit)),
      repeating: game.direction === 0 ? null : game.direction < 0 ? 'left' : 'right',
    },
    lock: { lowestY: game.lowest, touchedDown: game.touchedDown, resets: game.resets },
    micros: {
      played: game.time,
      sinceFall: game.fallElapsed,
      untilLock: game.lockLeft,
      untilShift: game.shiftLeft,
      untilSoftDrop: game.dropLeft,
      untilEntry: game.entryLeft,
      untilHardDrop: game.guardLeft,
    },
  }
}

function boardOf({ rows, colors }: SavedGame['stack']): string[] {
  const colored = (row: string, digits: string): string =>
    row.replace(/./g, (cell, x: number) =>
      String.fromCharCode(cell.charCodeAt(0) + Number(digits[x]) * COLOR_STEP),
    )
  return rows.map((row, index) => (colors ? colored(row, colors[index]!) : row)).reverse()
}

/** The game in a `SavedGame` that has not been checked yet. */
export function restoreGame(data: unknown): GameState {
  const saved = read('invalid-data', 'save', savedGameSchema(), data)
  const { ending, hold, dealer, garbage, tally, keys, lock, micros } = saved
  const ready = gameFromOptions('save.options', saved.options)
  checkStack(saved.stack, ready.rules)
  const game = draftOf({
    status: saved.status,
    score: tally.score,
    lines: tally.lines,
    level: levelForLines(ready, tally.lines),
    events: [],
    ending: ending && { reason: ending, won: ending === 'goal' },
    rules: ready.rules,
    goal: ready.goal,
    handling: ready.handling,
    seed: ready.seed,
    setup: ready.setup,
    board: boardOf(saved.stack),
    active: saved.active,
    spin: saved.spin,
    queue: saved.next,
    holding: hold.piece,
    holdUsed: hold.used,
    presetDealt: dealer.presetDealt,
    drawMemory: dealer.memory,
    pieceRandom: dealer.random | 0,
    garbageRandom: garbage.random | 0,
    pendingGarbage: garbage.pending,
    pieces: tally.pieces,
    clears: tally.clears,
    clearStreak: tally.clearStreak,
    chain: tally.backToBack,
    softRows: tally.softDropRows,
    held: keys.held.reduce((bits, input) => bits | (1 << INPUTS.indexOf(input)), 0),
    direction: keys.repeating === null ? 0 : keys.repeating === 'left' ? -1 : 1,
    lowest: lock.lowestY,
    touchedDown: lock.touchedDown,
    resets: lock.resets,
    time: micros.played,
    fallElapsed: micros.sinceFall,
    lockLeft: micros.untilLock,
    shiftLeft: micros.untilShift,
    dropLeft: micros.untilSoftDrop,
    entryLeft: micros.untilEntry,
    guardLeft: micros.untilHardDrop,
  })
  checkPossible(game)
  return game
}

/** A game as versioned JSON text, with its rules, from which `parseGame` plays on exactly. */
export function serializeGame(state: GameState): string {
  checkGame('state', state)
  const game = savedGameOf(state)
  const checksum = checksumOf(canonicalJson(game))
  return checkText('save', JSON.stringify({ format: FORMAT, version: VERSION, checksum, game }))
}

/**
 * The game that `serializeGame` stored, with no `events`.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseGame(text: string): GameState {
  // Trimming also drops a byte-order mark.
  const data = parseJson('save', checkText('save', text).trim())
  const { format, version, checksum, game } = Object(data) as Record<string, unknown>
  if (format !== FORMAT) invalidData(`save.format must be "${FORMAT}", as serializeGame writes it`)
  checkVersion('save', version, VERSION)
  const state = restoreGame(game)
  if (checksum !== checksumOf(canonicalJson(game))) {
    invalidData('save.checksum does not match; the text was damaged or edited')
  }
  return state
}
