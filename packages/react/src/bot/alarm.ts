// When a bot is woken. Those of a crowd wake together on a beat, since many moves in one task cost
// a page less than each in a task of its own.
import { msUntilChange } from '@tetris/engine'
import { guarded } from '../store/guarded.js'
import type { GameSource } from '../store/source.js'
import { watchOf } from '../store/watch.js'

/** The longest wait that `setTimeout` keeps. */
const LONGEST_WAIT_MS = 2 ** 31 - 1
/** Half the time between two drawings of a game in a crowd, so that no move is seen to wait. */
const BEAT_MS = 66

/** @param lateMs How long it waited for the beat. Its moves belong that far in the past. */
type Wake = (lateMs: number) => void
type Cancel = () => void

/** By the time of a beat, those that wait for it. */
const beats = new Map<number, Set<() => void>>()

function wakeAfter(waitMs: number, wake: () => void): Cancel {
  const timer = setTimeout(wake, Math.min(waitMs, LONGEST_WAIT_MS))
  return () => clearTimeout(timer)
}

function wakeOnBeatAfter(waitMs: number, wake: Wake): Cancel {
  const now = performance.now()
  const beatAt = Math.ceil((now + waitMs) / BEAT_MS) * BEAT_MS
  const sleepers = beats.get(beatAt) ?? new Set()
  const sleeper = (): void => wake(beatAt - now - waitMs)
  if (!beats.has(beatAt)) {
    beats.set(beatAt, sleepers)
    wakeAfter(Math.ceil(beatAt - now), () => {
      beats.delete(beatAt)
      sleepers.forEach(guarded)
    })
  }
  sleepers.add(sleeper)
  return () => sleepers.delete(sleeper)
}

/**
 * A move can be put in the past only while nothing else moves the game's clock on. Gravity would,
 * and so would any other seat of a match.
 */
function canWaitForBeat(store: GameSource, waitMs: number): boolean {
  if (!watchOf(store).isInCrowd || !('runClock' in store) || waitMs < BEAT_MS) return false
  return msUntilChange(store.getState().game) > waitMs + BEAT_MS
}

/**
 * Wakes a bot once `waitMs` more of its game have been played.
 *
 * @param lateMs How far the game is behind the present.
 */
export function setAlarm(store: GameSource, waitMs: number, lateMs: number, wake: Wake): Cancel {
  const realMs = Math.ceil(waitMs) - lateMs
  if (canWaitForBeat(store, waitMs)) return wakeOnBeatAfter(realMs, wake)
  return wakeAfter(Math.ceil(realMs), () => wake(0))
}
