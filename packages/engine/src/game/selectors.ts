import { COLOR_STEP } from '../field/board.js'
import { cellsAt, pieceLetters, shapeOf } from '../field/shape.js'
import type { Cell, DealtPiece, Piece } from '../rules/piece.js'
import type { Grade } from '../rules/rules.js'
import { checkGame, type GameState } from './state.js'
import { canDeal } from './steps/deal.js'
import { rowsIn } from './steps/garbage.js'
import { isInLockDelay } from './steps/lock-delay.js'
import { dropDistance } from './steps/movement.js'
import { untilChange } from './steps/time.js'

export { canHold } from './steps/spawn.js'

function mapCodes(row: string, convert: (code: number) => string): string {
  return row.replace(/./g, (cell) => convert(cell.charCodeAt(0)))
}

/** The locked cells from the top of the stack down, hidden rows too, as `createGame` takes them. */
export function stackRows(state: GameState): string[] {
  const { board, rules } = state
  const rows = board.toReversed()
  if (rules.colors === 0) return rows
  return rows.map((row) => mapCodes(row, (code) => String.fromCharCode(code % COLOR_STEP)))
}

/** For rules that draw colours: the rows of `stackRows` with each cell's colour, `0` for none. */
export function stackColors(state: GameState): string[] {
  const { board } = state
  return board.toReversed().map((row) => mapCodes(row, (code) => `${(code / COLOR_STEP) | 0}`))
}

/** The locked cells of every visible row, top row first: `.` empty, a letter, or `X` garbage. */
export function boardRows(state: GameState): string[] {
  checkGame('state', state)
  const { rows, columns } = state.rules
  return Array<string>(rows).fill('.'.repeat(columns)).concat(stackRows(state)).slice(-rows)
}

/** The piece in play, with its present rotation; `null` between pieces. */
export function activePiece(state: GameState): DealtPiece | null {
  const { active } = state
  return active && { piece: active.piece, rotation: active.rotation, color: active.color }
}

/** The cells of the piece in play, sorted by x, then y. Empty without one. */
export function activeCells(state: GameState): Cell[] {
  const { rules, active } = state
  return active ? cellsAt(shapeOf(rules, active), active.x, active.y) : []
}

/** Where the piece in play would land. Empty without one, or if the rules have no ghost. */
export function ghostCells(state: GameState): Cell[] {
  const { rules, active } = state
  if (!active || !rules.ghost || state.level >= (rules.ghostBelowLevel ?? Infinity)) return []
  return cellsAt(shapeOf(rules, active), active.x, active.y - dropDistance(state))
}

/** The letters of the previews, soonest first. */
export function nextPieces(state: GameState): Piece[] {
  return state.queue.map((dealt) => dealt.piece)
}

/** The previews with the rotation and colour in which they will arrive. */
export function previewPieces(state: GameState): readonly DealtPiece[] {
  return state.queue
}

/** The piece in hold, or `null`. */
export function heldPiece(state: GameState): DealtPiece | null {
  return state.holding
}

/** The rows of garbage that are waiting to rise, those still travelling included. */
export function incomingGarbage(state: GameState): number {
  return rowsIn(state.pendingGarbage)
}

/** The part of `incomingGarbage` that has arrived, and so can rise at the next lock. */
export function dueGarbage(state: GameState): number {
  return rowsIn(state.pendingGarbage.filter(({ dueAt }) => dueAt <= state.time))
}

/** The run of clears and the back-to-back chain, as `createGame` takes them: 1 after one clear. */
export function streaks(state: GameState): { combo: number; backToBack: number } {
  checkGame('state', state)
  return { combo: state.clearStreak, backToBack: state.chain }
}

/**
 * The pieces left in the bag after the previews, in the order of the alphabet; all of them where a
 * new bag comes next. Empty unless the piece after the previews comes from a bag.
 */
export function bagPieces(state: GameState): Piece[] {
  checkGame('state', state)
  const { rules, setup, presetDealt, drawMemory } = state
  const isDrawing = presetDealt === setup.queue.length && state.added.length === 0 && canDeal(state)
  if (rules.randomizer.type !== 'bag' || !isDrawing) return []
  return (drawMemory || pieceLetters(rules)).split('') as Piece[]
}

/** The names of the mechanics that have had a part in a game, in the order of the alphabet. */
export function mechanicNames(state: GameState): string[] {
  return state.notes.map(({ mechanic }) => mechanic).sort()
}

/** Milliseconds until the lock delay runs out; `null` unless a piece is resting under one. */
export function msUntilLock(state: GameState): number | null {
  checkGame('state', state)
  return state.active && isInLockDelay(state) ? state.lockLeft / 1000 : null
}

/**
 * Milliseconds until the game next changes by itself or wakes a mechanic, so that a clock can sleep
 * until then. `Infinity` if it never will.
 */
export function msUntilChange(state: GameState): number {
  return state.status === 'playing' ? untilChange(state) / 1000 : Infinity
}

/** The figures of a game so far. */
export interface GameStats {
  readonly score: number
  readonly level: number
  readonly lines: number
  /** Pieces locked. */
  readonly pieces: number
  /** Time played, without pauses. It has a fraction only where ticks or deadlines had. */
  readonly timeMs: number
  readonly piecesPerSecond: number
  readonly singles: number
  readonly doubles: number
  readonly triples: number
  /** Clears of four rows or more. */
  readonly fours: number
  /** 1 after the second clear in a row, 2 after the third, and so on. */
  readonly combo: number
  /** 1 after the second clear of a back-to-back chain, and so on. */
  readonly backToBack: number
  /** Rows of garbage made, those that cancelled included. */
  readonly attack: number
  readonly attackPerMinute: number
  /** Attack and garbage rows cleared, in 100 seconds. */
  readonly versusScore: number
  /** Presses for each piece locked. A move made without a press counts as one. */
  readonly keysPerPiece: number
}

/** Score, time, pace, attack and clears by size. */
export function gameStats(state: GameState): GameStats {
  const { score, level, lines, pieces, time, clears, exchange } = state
  return {
    score,
    level,
    lines,
    pieces,
    timeMs: time / 1000,
    piecesPerSecond: time && (pieces * 1e6) / time,
    singles: clears[0]!,
    doubles: clears[1]!,
    triples: clears[2]!,
    fours: clears[3]!,
    combo: Math.max(0, state.clearStreak - 1),
    backToBack: Math.max(0, state.chain - 1),
    attack: exchange.made,
    attackPerMinute: time && (exchange.made * 60e6) / time,
    versusScore: time && ((exchange.made + exchange.cleared) * 100e6) / time,
    keysPerPiece: pieces && state.keys / pieces,
  }
}

/** The name of the highest of the rules' grades that has been earned, or `null`. */
export function gradeOf(state: GameState): string | null {
  const { rules, score, ending, time } = state
  const isEarned = ({ score: least, wonWithinMs }: Grade): boolean =>
    score >= least && (!wonWithinMs || (Boolean(ending?.won) && time <= wonWithinMs * 1000))
  return rules.grades?.findLast(isEarned)?.name ?? null
}
