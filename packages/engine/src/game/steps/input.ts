// Moves, and the keys that make and repeat them.
import { checkChoice, checkMs } from '../../base/checks.js'
import { micros } from '../../rules/rules.js'
import { directionOf, hasInput, HELD, INPUTS, type Input, type Move } from '../actions.js'
import type { Draft, GameState } from '../state.js'
import { hardDrop, lock } from './lock.js'
import { canShift, columnsToGap, isShiftBlocked, shift, softDrop, turn } from './movement.js'
import { hold } from './spawn.js'
import { repeatDelay, softDropInterval } from './speeds.js'

/** Further than any field is wide or tall. */
const ALL_THE_WAY = 99

function lowerOrLock(game: Draft, most: number): boolean {
  if (softDrop(game, most)) return true
  if (!game.rules.softDropLocks) return false
  game.softRows++
  lock(game)
  return true
}

/** Returns whether anything changed, as do the exported steps. */
function perform(game: Draft, input: Input): boolean {
  if (!game.active || !hasInput(game.rules, input)) return false
  switch (input) {
    case 'moveLeft':
      return shift(game, -1, 1)
    case 'moveRight':
      return shift(game, 1, 1)
    case 'softDrop':
      return lowerOrLock(game, 1)
    case 'hardDrop':
      return hardDrop(game)
    case 'rotateCw':
      return turn(game, 'cw')
    case 'rotateCcw':
      return turn(game, 'ccw')
    case 'rotate180':
      return turn(game, 'half')
    case 'hold':
      return hold(game)
    case 'brake':
      return false
  }
}

/** A move as an action of its own, with no key behind it. */
export function makeMove(game: Draft, move: Move): boolean {
  if (game.status !== 'playing' || !perform(game, move)) return false
  game.keys++
  return true
}

/** A soft drop of the `fall` kind is not repeated here: it hurries gravity. */
function isDropDue({ held, dropLeft, rules }: GameState): boolean {
  return (held & HELD.softDrop) !== 0 && dropLeft === 0 && rules.softDrop!.type !== 'fall'
}

function repeatDrop(game: Draft): boolean {
  if (!isDropDue(game)) return false
  const interval = softDropInterval(game, false)
  if (!lowerOrLock(game, interval ? 1 : ALL_THE_WAY)) return false
  game.dropLeft = interval
  return true
}

function repeatShift(game: Draft): boolean {
  const { direction, handling } = game
  if (direction === 0 || game.shiftLeft > 0) return false
  const interval = micros(handling.repeatIntervalMs)
  if (game.shiftLeft < 0) {
    // It has waited at a wall. Once the way is free, it goes on at its next beat.
    if (canShift(game, direction)) game.shiftLeft = Math.max(1, game.shiftLeft + interval)
    return false
  }
  const stopsAtGap = handling.softDropFirst && isDropDue(game)
  const columns = interval ? 1 : stopsAtGap ? columnsToGap(game, direction) : ALL_THE_WAY
  if (!shift(game, direction, columns)) return false
  game.shiftLeft = interval
  return true
}

/** Makes the repeats that are due and free to happen, including any that were waiting for room. */
export function repeatHeldKeys(game: Draft): void {
  for (let moved = game.held !== 0; moved && game.active;) {
    if (game.handling.softDropFirst) {
      moved = repeatDrop(game) || repeatShift(game)
    } else {
      const shifted = repeatShift(game)
      moved = repeatDrop(game) || shifted
    }
  }
}

function heldBit(input: Input): number {
  return HELD[checkChoice('invalid-action', 'input', input, INPUTS)]
}

/** Where the charge is frozen between pieces, it carries over to the new direction. */
function steer(game: Draft, direction: number): void {
  game.direction = direction
  if (game.active || game.rules.chargesBetweenPieces) game.shiftLeft = repeatDelay(game)
}

function pressDirection(game: Draft, input: Input, heldMs: number): void {
  if (game.handling.keepCharge) game.keptShiftLeft = game.shiftLeft
  steer(game, directionOf(input))
  const mayShift = game.active && !isShiftBlocked(game)
  if (mayShift && !perform(game, input) && game.rules.wallCharge) game.shiftLeft = 0
  if (game.time === 0) game.shiftLeft = Math.max(0, game.shiftLeft - micros(heldMs))
}

function pressSoftDrop(game: Draft): void {
  game.dropLeft = softDropInterval(game, true)
  game.fallElapsed = Math.max(0, game.fallElapsed)
  if (game.rules.scoring.multiplier !== 'arcade') game.softRows = 0
  if (game.rules.softDrop!.type !== 'fall') perform(game, 'softDrop')
}

export function press(
  game: Draft,
  { input, heldMs = 0 }: { input: Input; heldMs?: number },
): boolean {
  const bit = heldBit(input)
  checkMs('heldMs', heldMs)
  if (game.status !== 'playing' || game.held & bit || !hasInput(game.rules, input)) return false
  game.held |= bit
  game.keys++
  if (directionOf(input)) pressDirection(game, input, heldMs)
  else if (input === 'softDrop') pressSoftDrop(game)
  else if (input !== 'hardDrop' || game.guardLeft === 0) perform(game, input)
  return true
}

export function release(game: Draft, input: Input): boolean {
  const bit = heldBit(input)
  if (!(game.held & bit)) return false
  game.held &= ~bit
  const direction = directionOf(input)
  if (direction === 0 || direction !== game.direction) return true
  if (game.held & (HELD.moveLeft | HELD.moveRight)) {
    steer(game, -direction)
    if (game.handling.keepCharge) game.shiftLeft = game.keptShiftLeft
  } else {
    game.direction = 0
  }
  return true
}
