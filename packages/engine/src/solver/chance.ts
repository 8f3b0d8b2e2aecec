import { checkInteger, checkKeys, refuse } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { untilNextPiece } from '../bot/play-piece.js'
import { requireSeven } from '../field/tetrominoes.js'
import { checkSize } from '../formats/text.js'
import type { Action } from '../game/actions.js'
import { createGame } from '../game/create.js'
import { reduce } from '../game/reduce.js'
import type { GameState } from '../game/state.js'
import type { GivenRules } from '../rules/defaults.js'
import { ordersOf, parsePattern } from './pattern.js'
import { piecesToFill, rowsToClear } from './rows.js'
import { clearingFullRows } from './solve.js'
import { StackGraph, type Solution } from './stack-graph.js'

/** What `perfectClearChance` is asked. */
export interface ChanceOptions {
  /** The bottom rows, as `createGame` takes them; none by default. Full rows are cleared first. */
  readonly board?: readonly string[]
  /** The orders to try, as solution-finder's users write them: `T,*p4`, `[SZ]p2,*!`, `[^T]`. */
  readonly pattern: string
  /** The height to clear, full rows included, as solution-finder's `-c`; 4 by default. */
  readonly lines?: number
  /** `guidelineRules` by default. They decide turns, kicks and hold. */
  readonly rules?: GivenRules
}

/** What `perfectClearChance` answers. */
export interface PerfectClearChance {
  /** How many of the orders can be solved. */
  readonly solved: number
  /** How many orders differ in the pieces that could be played. */
  readonly total: number
  /**
   * Each order, with the actions that solve it from
   * `createGame({ rules, board, queue, afterQueue: 'end' })`, or `null` if there is no way.
   */
  readonly orders: readonly { readonly queue: string; readonly actions: Action[] | null }[]
}

/** The most pieces that a perfect clear may take: six rows from an empty field. */
const PIECE_LIMIT = 15
const ORDER_LIMIT = 200_000
/** In bytes. A larger graph is dropped before the next order. */
const GRAPH_LIMIT = 150e6

const HOLD: Action = { type: 'hold' }

function checkPieces(pieces: number, lines: number, offered: number): void {
  const place = `the board has ${pieces * 4} empty cells in ${lines} lines`
  if (pieces === 0 || !Number.isInteger(pieces)) {
    throw new TetrisError('invalid-option', `${place}; pieces fill 4, 8, 12 and so on`)
  }
  checkSize('this perfect clear', pieces, PIECE_LIMIT, 'pieces')
  if (offered < pieces) {
    const message = `${place}, which take ${pieces} pieces, but the pattern has ${offered}`
    throw new TetrisError('invalid-option', message)
  }
}

function actionsFor(opening: readonly Action[], queue: string, solution: Solution): Action[] {
  const actions = [...opening]
  let held = ''
  let next = 0
  for (const { piece, action } of solution) {
    // When the queue has ended, the game brings the held piece into play by itself.
    const active = queue[next++] ?? held
    if (active !== piece) {
      if (!held) next++
      held = active
      actions.push(HOLD)
    }
    actions.push(action)
  }
  return actions
}

/** Puts in the ticks that entry delays take, which only playing can tell. */
function withWaits(start: GameState, actions: readonly Action[]): Action[] {
  let game = start
  return actions.flatMap((action) => {
    const next = [...untilNextPiece(game), action]
    game = next.reduce(reduce, game)
    return next
  })
}

/**
 * How many orders of a pattern can clear a board to the last cell, with a way for each. The counts
 * are those of solution-finder's `percent`.
 *
 * @throws `TetrisError` that names the cause: `invalid-data` for the pattern, `invalid-option` for
 * the rest, and `too-large` past 200,000 orders, 15 pieces or the work allowed for one order.
 * @example
 * const { solved, total } = perfectClearChance({ board, pattern: 'T,*p4', lines: 4 })
 */
export function perfectClearChance(options: ChanceOptions): PerfectClearChance {
  checkKeys('invalid-option', 'options', options, ['board', 'pattern', 'lines', 'rules'])
  const { board, lines = 4 } = options
  const game = createGame({ rules: options.rules, board })
  const { rules } = game
  requireSeven(rules, 'The solver')
  checkInteger('invalid-option', 'lines', lines, 1, rules.rows - (rules.dangerRows ?? 0))
  if (game.board.length > lines) {
    refuse('invalid-option', 'lines', `at least the board's ${game.board.length} rows`, lines)
  }
  const pattern = parsePattern(options.pattern)
  const rows = rowsToClear(game, lines)
  const pieces = piecesToFill(rows, rules)
  checkPieces(pieces, lines, pattern.length)

  const opening: Action[] = [{ type: 'start' }, ...clearingFullRows(game)]
  let graph = new StackGraph(rules, pieces)
  const orders = ordersOf(pattern, rules.hold ? pieces + 1 : pieces, ORDER_LIMIT).map((queue) => {
    if (graph.size > GRAPH_LIMIT) graph = new StackGraph(rules, pieces)
    const solution = graph.solve(rows, queue)
    const actions = solution && actionsFor(opening, queue, solution)
    if (!actions || !rules.entryDelay) return { queue, actions }
    return {
      queue,
      actions: withWaits(createGame({ rules, board, queue, afterQueue: 'end' }), actions),
    }
  })
  return { solved: orders.filter(({ actions }) => actions).length, total: orders.length, orders }
}
