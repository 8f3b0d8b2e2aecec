// Moving the active piece, and the lock-delay bookkeeping that each move brings. Every function
// here needs a piece in play.
import { HELD_SOFT_DROP } from '../actions.js'
import { fits, landingY } from '../../field/board.js'
import { positioned, type ActivePiece, type Spin } from '../../rules/piece.js'
import { micros } from '../../rules/rules.js'
import { shapeOf } from '../../field/shape.js'
import type { Draft, GameState } from '../state.js'
import { tryTurn, type TurnDirection } from '../../field/turning.js'

export function isResting({ rules, board, active }: GameState): boolean {
  return !fits(rules, board, shapeOf(rules, active!), active!.x, active!.y - 1)
}

export function dropDistance({ rules, board, active }: GameState): number {
  return active!.y - landingY(rules, board, shapeOf(rules, active!), active!.x, active!.y)
}

/** `steered` is true for a shift or a turn, which use up the lock delay's restarts. */
export function moveTo(game: Draft, active: ActivePiece, spin: Spin, steered: boolean): void {
  game.active = active
  game.spin = spin
  const { locking } = game.rules
  if (locking.type !== 'delay') return
  const shape = shapeOf(game.rules, active)
  if (active.y + shape.bottom < game.lowest) {
    game.lowest = active.y + shape.bottom
    game.touchedDown = false
    game.resets = 0
    game.lockLeft = micros(locking.ms)
  } else if (steered && game.touchedDown && game.resets < locking.resets) {
    game.resets++
    game.lockLeft = micros(locking.ms)
  }
  if (!fits(game.rules, game.board, shape, active.x, active.y - 1)) {
    game.touchedDown = true
    // Rules that allow no restarts still give the first wait.
    const isSpent = game.resets > 0 && game.resets === locking.resets
    // The least time there is, so that the next tick locks it and this action does not.
    if (isSpent || game.lockLeft === 0) game.lockLeft = 1
  }
}

export function isShiftBlocked({ rules: { softDrop }, held }: GameState): boolean {
  return (held & HELD_SOFT_DROP) !== 0 && softDrop?.type === 'fall' && softDrop.blocksShift
}

/** Shifts up to `most` columns, as one move. */
export function shift(game: Draft, direction: number, most: number): boolean {
  if (isShiftBlocked(game)) return false
  const { rules, board } = game
  const active = game.active!
  const shape = shapeOf(rules, active)
  let { x } = active
  for (let n = 0; n < most && fits(rules, board, shape, x + direction, active.y); n++) {
    x += direction
  }
  if (x === active.x) return false
  moveTo(game, positioned(active, active.rotation, x, active.y), 'none', true)
  game.events.push({ type: 'move', direction: direction < 0 ? 'left' : 'right' })
  return true
}

export function turn(game: Draft, direction: TurnDirection): boolean {
  const turned = tryTurn(game.rules, game.board, game.active!, direction)
  if (!turned) return false
  moveTo(game, turned.active, turned.spin, true)
  game.events.push({ type: 'turn', direction })
  return true
}

/** The rows must be free. */
export function descend(game: Draft, rows: number): void {
  const active = game.active!
  moveTo(game, positioned(active, active.rotation, active.x, active.y - rows), 'none', false)
}

/** Drops up to `most` rows. */
export function softDrop(game: Draft, most: number): boolean {
  const rows = Math.min(most, dropDistance(game))
  if (rows === 0) return false
  descend(game, rows)
  const { scoring, softDrop: style } = game.rules
  if (style?.type !== 'repeat') game.fallElapsed = 0
  if (scoring.softDropPaid === 'row') game.score += rows * scoring.softDrop
  else game.softRows += rows
  game.events.push({ type: 'drop', kind: 'soft', rows })
  return true
}
