// The server's account of one player's game. It takes the player's word for when each key was
// pressed, within limits, and for nothing else.
import type { GameState } from '@tetris/engine'
import { advanceTrack, playStep, releasesOf, startTrack, takesStep } from '@tetris/engine/online'
import type { Play, SeatUpdate, Step, Track } from '@tetris/engine/online'
import { createAllowance } from './allowance.js'
import { LIMITS } from './limits.js'

/** In keys: a change of handling takes that much more room in the history. */
const HANDLING_COST = 20

/** Each `nowMs` is the server's time in the round. */
export interface Seat {
  readonly track: () => Track
  readonly play: (play: Pick<Play, 'epoch' | 'steps' | 'ms'>, nowMs: number) => void
  /** Plays on for a player who has fallen too far behind. */
  readonly keepUp: (nowMs: number) => void
  /** Plays on to `ms` and makes these steps, for a bot. Garbage lands at once. */
  readonly drive: (ms: number, steps?: readonly Step[]) => void
  readonly sendGarbage: (rows: number, nowMs: number) => void
  readonly end: (won: boolean) => void
  /** What has happened since the last call, if anything. */
  readonly takeNews: () => SeatUpdate | null
  readonly history: () => SeatUpdate
}

export function createSeat(
  index: number,
  waiting: GameState,
  onAttack: (rows: number) => void,
): Seat {
  let track = startTrack(waiting)
  const log: Step[] = []
  const garbage: { readonly rows: number; readonly dueMs: number }[] = []
  const allowance = createAllowance(LIMITS.stepsPerSecond, LIMITS.stepsAtOnce)
  let epoch = 0
  let taken = 0
  let told = { steps: 0, ms: 0, epoch, taken }

  const isPlaying = (): boolean => track.game.status === 'playing'

  function hear({ events }: GameState): void {
    for (const event of events) if (event.type === 'attack') onAttack(event.rows)
  }

  function record(step: Step): void {
    track = advanceTrack(track, step[0], hear)
    if (!takesStep(track, step)) return
    track = playStep(track, step, hear)
    log.push(step)
  }

  function landGarbage(dueBefore: number): void {
    for (let next; isPlaying() && (next = garbage[track.landed]) && next.dueMs < dueBefore;) {
      const ms = dueBefore === Infinity ? track.ms : Math.max(track.ms, next.dueMs)
      record([ms, 'garbage', next.rows, track.landed])
    }
  }

  function advance(ms: number): void {
    landGarbage(ms)
    if (isPlaying()) track = advanceTrack(track, ms, hear)
  }

  function allows(step: Step, nowMs: number): boolean {
    const [ms] = step
    if (ms < track.ms || ms > nowMs + LIMITS.leadMs) return false
    if (step[1] === 'garbage') return garbage[step[3]]?.rows === step[2]
    return step[1] !== 'end' && allowance(ms, step[1] === 'handling' ? HANDLING_COST : 1)
  }

  /** The steps after a refused one were meant for a field that never was, so they go too. */
  function voidTheRest(): void {
    epoch++
    taken = 0
    releasesOf(track).forEach(record)
  }

  return {
    track: () => track,
    play({ epoch: playedIn, steps, ms }, nowMs) {
      if (playedIn !== epoch) return
      for (const step of steps) {
        if (!isPlaying()) return
        if (!allows(step, nowMs)) return voidTheRest()
        advance(step[0])
        record(step)
        taken++
      }
      advance(Math.min(ms, nowMs + LIMITS.leadMs))
    },
    keepUp(nowMs) {
      if (track.ms >= nowMs - LIMITS.lagMs) return
      releasesOf(track).forEach(record)
      advance(nowMs - LIMITS.lagMs)
    },
    drive(ms, steps = []) {
      advance(ms)
      landGarbage(Infinity)
      steps.forEach(record)
    },
    sendGarbage: (rows, nowMs) => void garbage.push({ rows, dueMs: nowMs + LIMITS.garbageMs }),
    end: (won) => record([track.ms, 'end', won]),
    takeNews() {
      const { steps, ms } = told
      if (steps === log.length && ms === track.ms && told.epoch === epoch && told.taken === taken) {
        return null
      }
      told = { steps: log.length, ms: track.ms, epoch, taken }
      return [index, track.ms, log.slice(steps), epoch, taken]
    },
    history: () => [index, track.ms, log, epoch, taken],
  }
}
