// The server's account of one player's game. It takes the player's word for when each key was
// pressed, within limits, and for nothing else.
import { createHumanLimits, type GameState } from '@tetris/engine'
import { actionOf, advanceTrack, msOf, playStep, releasesOf, snapshotOf } from '#protocol'
import { startTrack, takesStep, waitingGame } from '#protocol'
import type { Batch, PieceSource, Play, RoundStart, SeatSnapshot, Step, Track } from '#protocol'
import { TokenBucket } from './token-bucket.js'
import { LIMITS } from './limits.js'

/** In keys: a change of handling takes that much more room in the history. */
const HANDLING_COST = 50

/** Each `nowMs` is the server's time in the round. */
export class Seat {
  readonly member: number
  track: Track
  epoch = 0
  taken = 0
  readonly steps: Step[] = []
  /** All that has been sent to it. */
  readonly garbage: Batch[] = []
  /** For each batch, when it lands if the player has not taken it in. */
  readonly #dueMs: number[] = []
  /** How far the player had got when they last reported in good time. */
  #punctualMs = 0
  readonly #allowance = new TokenBucket(LIMITS.stepsPerSecond, LIMITS.stepsAtOnce)
  readonly #beyondHumans = createHumanLimits()
  readonly #waiting: GameState
  readonly #hear: (game: GameState) => void

  constructor(
    start: RoundStart,
    index: number,
    pieces: PieceSource,
    onAttack: (rows: number) => void,
  ) {
    this.member = start.seats[index]!.member
    this.#waiting = waitingGame(start, index)
    this.track = startTrack(this.#waiting, start, pieces)
    this.#hear = ({ events }) => {
      for (const event of events) if (event.type === 'attack') onAttack(event.rows)
    }
  }

  get isStanding(): boolean {
    return this.track.game.status === 'playing'
  }

  snapshot(): SeatSnapshot {
    return { ...snapshotOf(this.track, this.#waiting), epoch: this.epoch, taken: this.taken }
  }

  play([, epoch, ms, steps]: Play, nowMs: number): void {
    if (epoch !== this.epoch) return
    for (const step of steps) {
      if (!this.isStanding) return
      if (!this.#take(step, nowMs)) return this.#voidTheRest()
    }
    this.#advance(Math.min(ms, nowMs + LIMITS.leadMs))
    if (this.track.ms >= nowMs - LIMITS.lagMs) this.#punctualMs = this.track.ms
  }

  /** Plays on for a player who has been silent for too long. */
  keepUp(nowMs: number): void {
    if (nowMs - this.#punctualMs <= LIMITS.stallMs) return
    this.#releaseKeys()
    this.#advance(nowMs - LIMITS.lagMs)
  }

  /** Plays on to `ms` and makes these steps, for a bot. Garbage lands at once. */
  drive(ms: number, made: readonly Step[] = []): void {
    this.#advance(ms)
    while (this.isStanding && this.track.landed < this.garbage.length) this.#landNext(ms)
    for (const step of made) this.#record(step)
  }

  sendGarbage(rows: number, gap: number, nowMs: number): void {
    this.garbage.push([this.garbage.length, rows, gap])
    this.#dueMs.push(nowMs + LIMITS.garbageMs)
  }

  end(won: boolean): void {
    this.#record([this.track.ms, 'end', won])
  }

  /** The track has reached the step's time, and `next` is what the step makes of it. */
  #keep(step: Step, next: Track): void {
    if (!takesStep(this.track, step)) return
    if (next.game !== this.track.game) this.#hear(next.game)
    this.track = next
    this.steps.push(step)
  }

  #record(step: Step): void {
    this.track = advanceTrack(this.track, msOf(step), this.#hear)
    this.#keep(step, playStep(this.track, step))
  }

  #releaseKeys(): void {
    for (const step of releasesOf(this.track)) this.#record(step)
  }

  #landNext(ms: number): void {
    this.#record([Math.max(this.track.ms, ms), 'garbage', ...this.garbage[this.track.landed]!])
  }

  #advance(ms: number): void {
    while (this.isStanding && this.track.landed < this.garbage.length) {
      const dueMs = this.#dueMs[this.track.landed]!
      if (dueMs >= ms) break
      this.#landNext(dueMs)
    }
    if (this.isStanding) this.track = advanceTrack(this.track, ms, this.#hear)
  }

  /** A page takes keys for a moment after its connection stalls, and those count however late. */
  #isTimely(ms: number, nowMs: number): boolean {
    const isRecent = ms >= nowMs - LIMITS.lagMs || ms <= this.#punctualMs + LIMITS.lagMs
    return isRecent && ms >= this.track.ms && ms <= nowMs + LIMITS.leadMs
  }

  #isFair(step: Step, after: GameState): boolean {
    if (typeof step !== 'number' && step[1] === 'garbage') {
      const [, , batch, rows, gap] = step
      return this.garbage[batch]?.[1] === rows && this.garbage[batch][2] === gap
    }
    const action = actionOf(step)
    const cost = action.type === 'setHandling' ? HANDLING_COST : 1
    if (!this.#allowance.spend(this.track.ms, cost)) return false
    return action.type === 'release' || !this.#beyondHumans(this.track.game, action, after)
  }

  #take(step: Step, nowMs: number): boolean {
    if (!this.#isTimely(msOf(step), nowMs)) return false
    this.#advance(msOf(step))
    const next = playStep(this.track, step)
    if (this.isStanding && !this.#isFair(step, next.game)) return false
    this.#keep(step, next)
    this.taken++
    return true
  }

  /** The steps after a refused one were meant for a field that never was, so they go too. */
  #voidTheRest(): void {
    this.epoch++
    this.taken = 0
    this.#releaseKeys()
  }
}
