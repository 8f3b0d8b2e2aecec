// Time runs from deadline to deadline. Between two of them only timers change, and no deadline
// is ever in the past, so it makes no difference how a stretch of time is cut into ticks.
import { HELD_SOFT_DROP } from '../actions.js'
import { micros } from '../../rules/rules.js'
import type { Draft, GameState } from '../state.js'
import { repeatHeldKeys } from './input.js'
import { lock } from './lock.js'
import { descend, isResting, isShiftBlocked, softDrop } from './movement.js'
import { endGame, spawnNext } from './spawn.js'
import { fallInterval, softDropInterval } from './speeds.js'

function isInLockDelay(game: GameState): boolean {
  return game.rules.locking.type === 'delay' && isResting(game)
}

function isCharging(game: GameState): boolean {
  return game.direction !== 0 && !isShiftBlocked(game)
}

function untilGoal({ goal, time }: GameState): number {
  return goal.type === 'time' ? goal.ms * 1000 - time : Infinity
}

/** Microseconds until gravity next acts on the piece in play, at least 1. */
export function untilFall(game: GameState): number {
  return Math.max(1, fallInterval(game) - game.fallElapsed)
}

/** Microseconds until a playing game next changes by itself: at least 1, perhaps Infinity. */
export function untilDeadline(game: GameState): number {
  if (!game.active) return Math.min(untilGoal(game), game.entryLeft)
  let wait = Math.min(untilGoal(game), isInLockDelay(game) ? game.lockLeft : untilFall(game))
  if (game.shiftLeft > 0 && isCharging(game)) wait = Math.min(wait, game.shiftLeft)
  if (game.dropLeft > 0 && game.held & HELD_SOFT_DROP) wait = Math.min(wait, game.dropLeft)
  return wait
}

function runTimers(game: Draft, elapsed: number): void {
  game.time += elapsed
  game.guardLeft = Math.max(0, game.guardLeft - elapsed)
  if (!game.active) {
    game.entryLeft -= elapsed
    return
  }
  if (isInLockDelay(game)) {
    game.lockLeft -= elapsed
    game.fallElapsed = 0
  } else {
    game.fallElapsed += elapsed
  }
  if (isCharging(game)) game.shiftLeft = Math.max(0, game.shiftLeft - elapsed)
  if (game.held & HELD_SOFT_DROP) game.dropLeft = Math.max(0, game.dropLeft - elapsed)
}

function lockByItself(game: Draft): void {
  if (game.held & HELD_SOFT_DROP) game.score += game.softRows * game.rules.scoring.softDrop
  game.guardLeft = micros(game.handling.hardDropGuardMs)
  lock(game)
}

function fallIfDue(game: Draft): void {
  const { locking, softDrop: style } = game.rules
  const soft = (game.held & HELD_SOFT_DROP) !== 0 && style?.type === 'fall'
  if (game.fallElapsed < fallInterval(game) && !(soft && game.dropLeft === 0)) return
  game.fallElapsed = 0
  if (soft) game.dropLeft = softDropInterval(game, false)
  const falls = !isResting(game)
  if (falls && soft) softDrop(game, 1)
  else if (falls) descend(game, 1)
  if (locking.type === 'step' && (!falls || (locking.onLanding && isResting(game)))) {
    lockByItself(game)
  }
}

/** Of things due at one instant, keys come first, then the fall or lock, then the time goal. */
export function advance(game: Draft, duration: number): void {
  for (let left = duration; left > 0 && game.status === 'playing';) {
    const elapsed = Math.min(left, untilDeadline(game))
    left -= elapsed
    runTimers(game, elapsed)
    repeatHeldKeys(game)
    if (!game.active) {
      if (game.entryLeft === 0) spawnNext(game)
    } else if (game.lockLeft === 0 && isInLockDelay(game)) {
      lockByItself(game)
    } else {
      fallIfDue(game)
    }
    repeatHeldKeys(game)
    if (game.status === 'playing' && untilGoal(game) === 0) endGame(game, 'goal')
  }
}
