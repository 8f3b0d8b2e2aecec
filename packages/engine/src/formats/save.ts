// The mapping between a game's private state and its stored form, which must outlive it.
import { canonicalJson } from '../base/fingerprint.js'
import { COLOR_STEP } from '../field/board.js'
import { HELD, INPUTS } from '../game/actions.js'
import { stackColors, stackRows } from '../game/selectors.js'
import { checkGame, draftOf, type GameState } from '../game/state.js'
import { levelForLines } from '../game/steps/scoring.js'
import { read } from '../schema/parts.js'
import { gameFromOptions, needsVersion2, storedOptions } from './options.js'
import { checkPossible, checkStack } from './save-checks.js'
import { readSavedMore, savedMoreOf } from './save-more.js'
import { savedGameSchema, type SavedGame } from './save-schema.js'
import { checksumOf, checkText, checkVersion, invalidData, parseJson } from './text.js'

const FORMAT = 'tetris-game'

export function savedGameOf(game: GameState): SavedGame {
  return {
    options: storedOptions(game),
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
    garbage: {
      pending: game.pendingGarbage.map(({ rows }) => rows),
      random: game.garbageRandom >>> 0,
    },
    tally: {
      score: game.score,
      lines: game.lines,
      pieces: game.pieces,
      clears: game.clears,
      clearStreak: game.clearStreak,
      backToBack: game.chain > 0,
      softDropRows: game.softRows,
    },
    keys: {
      held: INPUTS.filter((input) => game.held & HELD[input]),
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

/** The game in a `SavedGame` and a `SavedMore` that have not been checked yet. */
export function restoreGame(data: unknown, moreData?: unknown): GameState {
  const saved = read('invalid-data', 'save', savedGameSchema(), data)
  const more = readSavedMore(moreData)
  const { ending, hold, dealer, garbage, tally, keys, lock, micros } = saved
  const ready = gameFromOptions('save.options', saved.options)
  checkStack(saved.stack, ready.rules)
  const game = draftOf({
    status: saved.status,
    score: tally.score,
    lines: tally.lines,
    level: levelForLines(ready, tally.lines),
    events: [],
    ending: ending && {
      reason: ending,
      won: ending === 'ended' ? more.endedAsWin : ending === 'goal',
    },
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
    pendingGarbage: garbage.pending.map((rows, index) => ({
      rows,
      ...(more.batches?.[index] ?? { dueAt: 0, gap: null }),
    })),
    exchange: { made: more.attackMade, sent: more.attackSent, cleared: more.garbageCleared },
    cheese: more.cheese,
    keys: more.keys,
    pieces: tally.pieces,
    clears: tally.clears,
    clearStreak: tally.clearStreak,
    chain: tally.backToBack ? 1 + more.backToBacks : 0,
    softRows: tally.softDropRows,
    held: keys.held.reduce((bits, input) => bits | HELD[input], 0),
    direction: keys.repeating === null ? 0 : keys.repeating === 'left' ? -1 : 1,
    lowest: lock.lowestY,
    touchedDown: lock.touchedDown,
    resets: lock.resets,
    time: micros.played,
    fallElapsed: micros.sinceFall,
    lockLeft: micros.untilLock,
    shiftLeft: micros.untilShift,
    keptShiftLeft: more.keptUntilShift,
    dropLeft: micros.untilSoftDrop,
    entryLeft: micros.untilEntry,
    guardLeft: micros.untilHardDrop,
    pieceDueAt: more.pieceDueAt,
  })
  checkPossible(game)
  return game
}

function checksumOfData(data: unknown): string | undefined {
  return data === undefined ? undefined : checksumOf(canonicalJson(data))
}

/** A game as versioned JSON text, with its rules, from which `parseGame` plays on exactly. */
export function serializeGame(state: GameState): string {
  checkGame('state', state)
  const game = savedGameOf(state)
  const more = savedMoreOf(state)
  return JSON.stringify({
    format: FORMAT,
    version: needsVersion2(state) ? 2 : 1,
    checksum: checksumOfData(game),
    game,
    moreChecksum: checksumOfData(more),
    more,
  })
}

/**
 * The game that `serializeGame` stored, with no `events`.
 *
 * @throws `TetrisError` with code `invalid-data`, `newer-version` or `too-large`.
 */
export function parseGame(text: string): GameState {
  // Trimming also drops a byte-order mark.
  const data = parseJson('save', checkText('save', text).trim())
  const { format, version, checksum, game, moreChecksum, more } = Object(data) as Record<
    string,
    unknown
  >
  if (format !== FORMAT) invalidData(`save.format must be "${FORMAT}", as serializeGame writes it`)
  checkVersion('save', version)
  const state = restoreGame(game, more)
  if (checksum !== checksumOfData(game) || moreChecksum !== checksumOfData(more)) {
    invalidData('save.checksum does not match; the text was damaged or edited')
  }
  return state
}
