import { COLOR_STEP, countGarbageRows } from '../field/board.js'
import { dropDistance } from './steps/movement.js'
import { untilDeadline } from './steps/time.js'
import type { Cell, DealtPiece, Piece } from '../rules/piece.js'
import { cellsAt, shapeOf } from '../field/shape.js'
import type { GameState } from './state.js'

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
  if (!active || !rules.ghost) return []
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

/** Whether `hold` would swap the piece in play. */
export function canHold(state: GameState): boolean {
  const { rules, active, holdUsed } = state
  return rules.hold && active !== null && !holdUsed
}

/** The rows of garbage that are waiting to rise. */
export function incomingGarbage(state: GameState): number {
  return state.pendingGarbage.reduce((sum, rows) => sum + rows, 0)
}

/** What is left of the goal, in its unit: lines, milliseconds or rows. `null` for an endless game. */
export function goalRemaining(state: GameState): number | null {
  const { goal, lines, time, board } = state
  if (goal.type === 'lines') return Math.max(0, goal.lines - lines)
  if (goal.type === 'time') return (goal.ms * 1000 - time) / 1000
  return goal.type === 'dig' ? countGarbageRows(board) : null
}

/**
 * Milliseconds until the game next changes by itself, so that a clock can sleep until then.
 * `Infinity` if it never will.
 */
export function msUntilChange(state: GameState): number {
  return state.status === 'playing' ? untilDeadline(state) / 1000 : Infinity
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
  readonly fours: number
  /** 1 after the second clear in a row, 2 after the third, and so on. */
  readonly combo: number
}

/** Score, time, pieces and clears by size. */
export function gameStats(state: GameState): GameStats {
  const { score, level, lines, pieces, time, clears } = state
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
  }
}
