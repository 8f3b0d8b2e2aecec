// A breadth-first search over the reducer itself, so the moves found are the moves that work.
import { TetrisError } from '../base/error.js'
import { byColumn } from '../field/cells.js'
import type { Action, Placement } from '../game/actions.js'
import { isSamePlacement, lockIn } from '../game/locks.js'
import { hardDropLocks } from '../game/steps/lock.js'
import { isResting } from '../game/steps/lock-delay.js'
import { dropDistance } from '../game/steps/movement.js'
import { locate } from '../game/steps/place.js'
import { untilFall } from '../game/steps/time.js'
import { reduce } from '../game/reduce.js'
import { cellsAt, shapeOf } from '../field/shape.js'
import { checkGame, withKeysUp, type GameState } from '../game/state.js'

interface Step {
  readonly game: GameState
  readonly moves: readonly Action[]
}

const STEERING = ['rotateCw', 'rotateCcw', 'rotate180', 'moveLeft', 'moveRight'] as const

function movesFrom(game: GameState): Action[] {
  const { softDrop, hardDrop, gravity } = game.rules
  const moves: Action[] = STEERING.map((type) => ({ type }))
  if (isResting(game)) return moves
  if (hardDrop && !hardDropLocks(game)) moves.push({ type: 'hardDrop' })
  if (softDrop) moves.push({ type: 'softDrop' })
  else if (gravity) moves.push({ type: 'tick', ms: untilFall(game) / 1000 })
  return moves
}

/**
 * The shortest list of moves that takes the active piece to a placement, with no keys held.
 * It ends with `hardDrop` where that locks; otherwise the piece is left there for a fall step to
 * lock. Rules without a soft drop go down by `tick`.
 *
 * @throws `TetrisError` with code `unreachable-placement`.
 */
export function movesTo(state: GameState, placement: Placement): Action[] {
  checkGame('state', state)
  const { rules } = state
  locate(state, placement)
  const target = { cells: placement.cells.toSorted(byColumn), spin: placement.spin }
  const endsWithDrop = hardDropLocks(state)

  const start = withKeysUp(state)
  start.status = 'playing'
  start.goal = { type: 'endless' }
  const steps: Step[] = [{ game: start, moves: [] }]
  const seen = new Set<string>()
  for (const { game, moves } of steps) {
    const locked = lockIn(game)
    if (locked) {
      if (isSamePlacement(locked, target)) return [...moves]
      continue
    }
    const active = game.active!
    const position = `${active.x} ${active.y} ${active.rotation} ${game.spin}`
    if (seen.has(position)) continue
    seen.add(position)
    const distance = dropDistance(game)
    const cells = cellsAt(shapeOf(rules, active), active.x, active.y - distance)
    if (isSamePlacement({ cells, spin: distance === 0 ? game.spin : 'none' }, target)) {
      if (endsWithDrop) return [...moves, { type: 'hardDrop' }]
      if (distance === 0) return [...moves]
    }
    for (const move of movesFrom(game)) {
      steps.push({ game: reduce(game, move), moves: [...moves, move] })
    }
  }
  if (rules.pieceLimitMs && !rules.softDrop) {
    const message =
      'placement cannot be reached by falling before rules.pieceLimitMs drops the piece'
    throw new TetrisError('unreachable-placement', message)
  }
  throw new Error('The placement search and the reducer disagree; please report this position')
}
