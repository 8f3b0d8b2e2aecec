// Moves, and the keys that make and repeat them.
import { hasInput, HELD_SOFT_DROP, INPUTS, type Input } from '../actions.js'
import { refuse } from '../../base/checks.js'
import { micros } from '../../rules/rules.js'
import type { Draft } from '../state.js'
import { hardDrop } from './lock.js'
import { isShiftBlocked, shift, softDrop, turn } from './movement.js'
import { hold } from './spawn.js'
import { repeatDelay, softDropInterval } from './speeds.js'

/** Further than any field is wide or tall. */
const ALL_THE_WAY = 99

/** Returns whether anything changed, as do `press` and `release`. */
export function perform(game: Draft, input: Input): boolean {
  if (!game.active || !hasInput(game.rules, input)) return false
  switch (input) {
    case 'moveLeft':
      return shift(game, -1, 1)
    case 'moveRight':
      return shift(game, 1, 1)
    case 'softDrop':
      return softDrop(game, 1)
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

/** Makes the repeats that are due and free to happen, including any that were waiting for room. */
export function repeatHeldKeys(game: Draft): void {
  for (let moved = game.held !== 0; moved && game.active;) {
    moved = false
    if (game.direction !== 0 && game.shiftLeft === 0) {
      const interval = micros(game.handling.repeatIntervalMs)
      moved = shift(game, game.direction, interval ? 1 : ALL_THE_WAY)
      if (moved) game.shiftLeft = interval
    }
    if (game.held & HELD_SOFT_DROP && game.dropLeft === 0 && game.rules.softDrop!.type !== 'fall') {
      const interval = softDropInterval(game, false)
      if (softDrop(game, interval ? 1 : ALL_THE_WAY)) {
        game.dropLeft = interval
        moved = true
      }
    }
  }
}

function heldBit(input: Input): number {
  const index = INPUTS.indexOf(input)
  if (index < 0) refuse('invalid-action', 'input', `one of ${INPUTS.join(', ')}`, input)
  return 1 << index
}

function directionOf(input: Input): number {
  return input === 'moveLeft' ? -1 : input === 'moveRight' ? 1 : 0
}

/** Between pieces the charge is frozen, so it carries over to the new direction. */
function steer(game: Draft, direction: number): void {
  game.direction = direction
  if (game.active) game.shiftLeft = repeatDelay(game)
}

export function press(game: Draft, input: Input): boolean {
  const bit = heldBit(input)
  if (game.status !== 'playing' || game.held & bit || !hasInput(game.rules, input)) return false
  game.held |= bit
  const direction = directionOf(input)
  if (direction) {
    steer(game, direction)
    const canShift = game.active && !isShiftBlocked(game)
    if (canShift && !perform(game, input) && game.rules.wallCharge) game.shiftLeft = 0
  } else if (input === 'softDrop') {
    game.dropLeft = softDropInterval(game, true)
    game.fallElapsed = Math.max(0, game.fallElapsed)
    game.softRows = 0
    if (game.rules.softDrop!.type !== 'fall') perform(game, input)
  } else if (input !== 'hardDrop' || game.guardLeft === 0) {
    perform(game, input)
  }
  return true
}

export function release(game: Draft, input: Input): boolean {
  const bit = heldBit(input)
  if (!(game.held & bit)) return false
  game.held &= ~bit
  const direction = directionOf(input)
  if (direction && direction === game.direction) {
    if (game.held & heldBit(direction < 0 ? 'moveRight' : 'moveLeft')) steer(game, -direction)
    else game.direction = 0
  }
  return true
}
