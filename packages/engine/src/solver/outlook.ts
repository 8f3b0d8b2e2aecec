import { TetrisError } from '../base/error.js'
import { isFull } from '../field/board.js'
import { requireSeven } from '../field/tetrominoes.js'
import { checkSize } from '../formats/text.js'
import { checkGame, type GameState } from '../game/state.js'
import { PIECES } from '../rules/piece.js'
import { knownPieces } from '../search/known-pieces.js'
import { ordersOf, parsePattern } from './pattern.js'
import { pictureOf } from './picture.js'
import { piecesToFill, rowsToClear } from './rows.js'
import { StackGraph } from './stack-graph.js'

/** What `perfectClearOutlook` answers. */
export interface PerfectClearOutlook {
  readonly solved: number
  readonly total: number
  /** The pieces that were counted on, beginning with hold and the piece in play. */
  readonly pattern: string
  /** The height of the perfect clear. */
  readonly lines: number
  /** For the first order that is solved: the stack with every piece in it, top row first. */
  readonly example?: { readonly queue: string; readonly picture: readonly string[] }
}

/** Four rows from an empty field. */
const PIECE_LIMIT = 10
const ORDER_LIMIT = 20_000
/** In bytes, which take a few seconds to fill. */
const GRAPH_LIMIT = 80e6

/** So many of a game's pieces as a pattern, or as many as can be foreseen. */
function patternOf(game: GameState, length: number): string {
  const { holding, active, rules, setup, drawMemory } = game
  const known = [holding, active, ...knownPieces(game, length)].flatMap((one) => one?.piece ?? [])
  const parts = [known.slice(0, length).join('')]
  const { type } = rules.randomizer
  // Other dealers favour some orders, so that counting them would not give the chance.
  const isEven = type === 'bag' || type === 'uniform'
  let bag = (type === 'bag' && drawMemory) || PIECES
  for (let left = length - known.length; left > 0 && isEven && setup.afterQueue !== 'end';) {
    const count = type === 'bag' ? Math.min(left, bag.length) : 1
    parts.push(
      (bag === PIECES ? '*' : bag.length > 1 ? `[${bag}]` : bag) + (count > 1 ? `p${count}` : ''),
    )
    left -= count
    bag = PIECES
  }
  return parts.filter(Boolean).join(',')
}

function outlookAt(game: GameState, lines: number, given?: string): PerfectClearOutlook[] {
  const { rules } = game
  const rows = rowsToClear(game, lines)
  const pieces = piecesToFill(rows, rules)
  if (!Number.isInteger(pieces) || pieces === 0 || pieces > PIECE_LIMIT) return []
  const length = rules.hold ? pieces + 1 : pieces
  const pattern = given ?? patternOf(game, length)
  const parsed = pattern ? parsePattern(pattern) : undefined
  if (!parsed || parsed.length < pieces) return []
  // Once hold has been used, the piece in play must go next.
  const mayHold = given !== undefined || !game.holdUsed
  const orders = ordersOf(parsed, length, ORDER_LIMIT)
  const graph = new StackGraph(rules, pieces)
  const ways = orders.map((order) => {
    checkSize('the search', graph.size, GRAPH_LIMIT, 'bytes')
    return graph.solve(rows, order, mayHold ? undefined : order[1])
  })
  const first = ways.findIndex(Boolean)
  const stack = game.board.filter((row) => !isFull(row))
  const drops = ways[first]?.map(({ piece, action }) => ({ piece, ...action.placement }))
  const example = drops && {
    queue: orders[first]!,
    picture: pictureOf(stack, rules.columns, drops),
  }
  const solved = ways.filter(Boolean).length
  return [{ solved, total: orders.length, pattern, lines, ...(example && { example }) }]
}

/**
 * The best chance of a perfect clear in a game, at a height of up to four rows or just over the
 * stack. It counts on the pieces that a player knows of, and on every way that the bag could go
 * on. A `pattern` takes their place.
 *
 * @returns `null` where it would take over ten pieces, more than are known, or more than seconds.
 * @throws `TetrisError` with code `invalid-data` for a pattern that cannot be read.
 */
export function perfectClearOutlook(
  state: GameState,
  pattern?: string,
): PerfectClearOutlook | null {
  const game = checkGame('state', state)
  requireSeven(game.rules, 'The solver')
  if (pattern !== undefined) parsePattern(pattern)
  const stack = game.board.length
  const highest = Math.min(
    Math.max(4 + game.board.filter(isFull).length, stack + 1),
    game.rules.rows,
  )
  let best: PerfectClearOutlook | null = null
  try {
    for (let lines = stack; lines <= highest && (!best || best.solved < best.total); lines++) {
      for (const found of outlookAt(game, lines, pattern)) {
        if (!best || found.solved / found.total >= best.solved / best.total) best = found
      }
    }
  } catch (error) {
    if (!(error instanceof TetrisError && error.code === 'too-large')) throw error
    // What a lower height gave is true of that height, but none would read as "none at all".
    if (best?.solved === 0) return null
  }
  return best
}
