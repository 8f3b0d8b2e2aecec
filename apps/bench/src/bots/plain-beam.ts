// The search that anyone would write first on the public API, as a yardstick for speed.
import { canHold, heldPiece, placements, reduce, stackRows, type GameState } from '@tetris/engine'

const WIDTH = 20
const DEPTH = 5

interface Node {
  readonly game: GameState
  readonly attack: number
  readonly score: number
}

/** Height, bumpiness, holes and row transitions: less than `chooseAttack` looks at. */
function valueOf(rows: readonly string[], columns: number): number {
  const heights = Array<number>(columns).fill(0)
  let holes = 0
  let transitions = 0
  rows.forEach((row, depth) => {
    for (let x = 0; x < columns; x++) {
      const isEmpty = row[x] === '.'
      if (!isEmpty) heights[x] ||= rows.length - depth
      else if (heights[x]) holes++
      if (isEmpty !== (row[x - 1] === '.')) transitions++
    }
  })
  const bumpiness = heights
    .slice(1)
    .reduce((sum, height, x) => sum + Math.abs(height - heights[x]!), 0)
  return -39 * rows.length - 24 * bumpiness - 173 * holes - 5 * transitions
}

/** Searches from a game, with hold and with equal stacks merged. Returns how many positions it valued. */
export function plainBeam(start: GameState): number {
  let positions = 0
  let layer: Node[] = [{ game: start, attack: 0, score: 0 }]
  for (let depth = 0; depth < DEPTH; depth++) {
    const best = new Map<string, Node>()
    for (const parent of layer) {
      const turns = canHold(parent.game)
        ? [parent.game, reduce(parent.game, { type: 'hold' })]
        : [parent.game]
      for (const turn of turns) {
        for (const placement of placements(turn)) {
          const game = reduce(turn, { type: 'place', placement })
          const rows = stackRows(game)
          const attack =
            parent.attack + (game.events.find((event) => event.type === 'clear')?.attack ?? 0)
          const score = 150 * attack + valueOf(rows, game.rules.columns)
          const key = rows.join() + heldPiece(game)?.piece
          if (score > (best.get(key)?.score ?? -Infinity)) best.set(key, { game, attack, score })
          positions++
        }
      }
    }
    layer = [...best.values()].toSorted((a, b) => b.score - a.score).slice(0, WIDTH)
  }
  return positions
}
