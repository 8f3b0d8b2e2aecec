import { HELD_BRAKE, HELD_SOFT_DROP } from '../actions.js'
import { ceilingOf, fits } from '../../field/board.js'
import type { Ending } from '../../rules/goal.js'
import { positioned, type DealtPiece } from '../../rules/piece.js'
import { spawnCorner } from '../../rules/rules.js'
import { shapesOf } from '../../field/shape.js'
import type { Draft } from '../state.js'
import { takeNext } from './deal.js'
import { moveTo } from './movement.js'

export function endGame(game: Draft, reason: Ending['reason']): void {
  const won = reason === 'goal'
  game.status = 'over'
  game.ending = { reason, won }
  game.active = null
  game.held = game.direction = 0
  game.events.push({ type: 'gameOver', reason, won })
}

function spawn(game: Draft, dealt: DealtPiece): void {
  const { rules, board } = game
  const shape = shapesOf(rules, dealt.piece)[dealt.rotation]!
  let { x, y } = spawnCorner(rules)
  while (!fits(rules, board, shape, x, y)) {
    if (rules.blockedSpawn === 'end' || y > ceilingOf(rules)) return endGame(game, 'blockOut')
    y++
  }
  if (rules.spawnDrop && fits(rules, board, shape, x, y - 1)) y--
  if (rules.softDrop?.type === 'fall') game.held &= ~HELD_SOFT_DROP
  game.held &= ~HELD_BRAKE
  game.fallElapsed = game.softRows = 0
  // Above every cell of the piece, so that arriving counts as a new low.
  game.lowest = y + 1
  moveTo(game, positioned(dealt, dealt.rotation, x, y), 'none', false)
  game.events.push({ type: 'spawn', piece: dealt.piece })
}

export function spawnNext(game: Draft): void {
  spawn(game, takeNext(game))
  if (game.active) game.score += game.rules.scoring.spawn
}

export function hold(game: Draft): boolean {
  if (game.holdUsed) return false
  const { piece, color } = game.active!
  const swapped = game.holding
  game.holding = { piece, rotation: 0, color }
  game.holdUsed = true
  game.events.push({ type: 'hold', piece })
  if (swapped) spawn(game, swapped)
  else spawnNext(game)
  return true
}
