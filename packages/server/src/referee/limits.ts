/** Times are in milliseconds. docs/reference/online.md states each of these. */
export const LIMITS = {
  /** How far a player's clock may be behind the server's before the server plays on for them. */
  lagMs: 2000,
  /** How far it may be ahead. An honest clock is ahead only by its drift. */
  leadMs: 250,
  /** How long after an attack its garbage is in the target's queue, at the latest. */
  garbageMs: 1000,
  stepsPerSecond: 100,
  stepsAtOnce: 300,
  messagesPerSecond: 50,
  /** A stalled connection delivers all that it held back at once. */
  messagesAtOnce: 1000,
  countdownMs: 3000,
  /** How long a round's result stands before the next countdown, or the lobby. */
  restMs: 4000,
  /** A round that lasts this long is a draw. */
  roundMs: 600_000,
  /** A room closes when nobody has done anything for this long. */
  idleMs: 900_000,
} as const
