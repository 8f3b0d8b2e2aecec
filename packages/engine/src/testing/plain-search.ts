// The slow, obvious way to find placements: try every move of the reducer from every position.
import { activeCells, msUntilChange, reduce } from '../index.js'

const MOVES = [
  'moveLeft',
  'moveRight',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'softDrop',
  'hardDrop',
]
const ACTIONS = MOVES.map((type) => ({ type }))

export function nameOf({ cells, spin }) {
  return `${cells.join(' ')} ${spin}`
}

export function lockOf(game) {
  return game.events.find((event) => event.type === 'lock')
}

/**
 * Maps the name of each placement to the fewest moves that play it. A fall step counts as a move,
 * except one that finds the piece at rest and only locks it.
 */
export function plainSearch(start) {
  const { softDrop, hardDrop, gravity } = start.rules
  const dropLocks = hardDrop === 'lock' || (hardDrop === 'land' && !gravity)
  const found = new Map()
  const seen = new Set()
  const queue = []
  const visit = (game, moves) => {
    const lock = moves > 0 && lockOf(game)
    if (lock) {
      if (!(found.get(nameOf(lock)) <= moves)) found.set(nameOf(lock), moves)
      return
    }
    const { x, y, rotation } = game.active
    const key = ((y * 64 + x) * 4 + rotation) * 3 + ['none', 'mini', 'full'].indexOf(game.spin)
    if (!seen.has(key)) queue.push([game, moves])
    seen.add(key)
  }
  visit(start, 0)
  for (const [game, moves] of queue) {
    for (const action of ACTIONS) visit(reduce(game, action), moves + 1)
    const ms = msUntilChange(game)
    if ((softDrop && dropLocks) || ms === Infinity) continue
    const later = reduce(game, { type: 'tick', ms })
    const lock = lockOf(later)
    if (lock && !dropLocks && lock.cells.join() === activeCells(game).join()) {
      if (!(found.get(nameOf(lock)) <= moves)) found.set(nameOf(lock), moves)
    } else if (!softDrop) {
      visit(later, moves + 1)
    }
  }
  return found
}
