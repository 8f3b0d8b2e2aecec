import type { Rules } from '@tetris/engine'

/** A day, the longest that rules allow. */
const LOCK_DELAY_MS = 86_400_000

/** The same rules for study: a piece waits until it is dropped, the next comes at once, and the stack shows. */
export function untimed(rules: Rules): Rules {
  return {
    ...rules,
    gravity: null,
    gravityGrowth: null,
    pieceLimitMs: null,
    delaysByLevel: null,
    softDropLocks: false,
    invisible: false,
    locking: { type: 'delay', ms: LOCK_DELAY_MS, resets: 15 },
    softDrop: { type: 'factor' },
    hardDrop: 'lock',
    entryDelay: null,
  }
}
