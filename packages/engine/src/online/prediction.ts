// One's own field. It plays each step at once, and keeps those that the server has yet to confirm.
// Where the server's account differs, the field is rebuilt from that account and the steps kept.
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import type { GameState } from '../game/state.js'
import { ROOM_LIMITS, type Play, type SeatUpdate } from './protocol.js'
import { stepOf, type Step } from './steps.js'
import { advanceTrack, playStep, releasesOf, startTrack, type GameListener } from './track.js'

/** The shortest wait between two reports, and the wait when there is only time to report. */
const BUSY_REPORT_MS = 40
const IDLE_REPORT_MS = 100

export type Report = Pick<Play, 'epoch' | 'steps' | 'ms'>

export interface Prediction {
  readonly game: () => GameState
  /** Plays on to `ms`, and takes in the garbage that has been announced. */
  readonly advance: (ms: number) => void
  /** Plays an action at the present time. One that is not a player's to make is ignored. */
  readonly act: (action: Action) => void
  readonly receive: (update: SeatUpdate) => void
  /** Notes a batch of garbage that is on its way. */
  readonly expect: (rows: number) => void
  /** What it is time to tell the server. */
  readonly takeReports: () => Report[]
  /** Forgets what the server has said, and what was sent: it is about to tell all again. */
  readonly reconnect: () => void
  /** Lets go of keys that an earlier page left down. */
  readonly releaseKeys: () => void
  /** Gives up whatever is unconfirmed, at the end of the round. */
  readonly settle: () => void
}

const sameSteps = (one: readonly Step[], other: readonly Step[]): boolean =>
  JSON.stringify(one) === JSON.stringify(other)

export function createPrediction(waiting: GameState, listener: GameListener): Prediction {
  let confirmed = startTrack(waiting)
  let predicted = confirmed
  let incoming: number[] = []
  let epoch = 0
  let taken = 0
  /** The steps after the first `taken`, of which the first `sent` are on their way. */
  let pending: Step[] = []
  let sent = 0
  let reportedMs = 0

  function play(step: Step): void {
    if (predicted.game.status !== 'playing') return
    predicted = playStep(predicted, step, listener)
    pending.push(step)
  }

  function rebuild(): void {
    // A step from before the confirmed time comes too late, and takes those after it along.
    const inTime = pending.length > 0 && pending[0]![0] >= confirmed.ms
    const steps = inTime ? pending : []
    const replayed = steps.reduce((track, step) => playStep(track, step), confirmed)
    predicted = advanceTrack(replayed, predicted.ms)
    // An empty tick drops the events, which were heard the first time.
    listener(reduce(predicted.game, { type: 'tick', ms: 0 }))
  }

  return {
    game: () => predicted.game,
    advance(ms) {
      predicted = advanceTrack(predicted, Math.max(ms, confirmed.ms), listener)
      for (let index = predicted.landed; index < incoming.length; index++) {
        play([predicted.ms, 'garbage', incoming[index]!, index])
      }
    },
    act(action) {
      const step = stepOf(predicted.ms, action)
      if (step) play(step)
    },
    receive([, ms, steps, newEpoch, newTaken]) {
      for (const step of steps) confirmed = playStep(confirmed, step)
      confirmed = advanceTrack(confirmed, ms)
      const voided = newEpoch !== epoch
      const answered = pending.splice(0, voided ? pending.length : newTaken - taken)
      sent = Math.max(0, sent - answered.length)
      epoch = newEpoch
      taken = newTaken
      if (voided || !sameSteps(answered, steps)) rebuild()
    },
    expect: (rows) => void incoming.push(rows),
    takeReports() {
      const wait = sent < pending.length ? BUSY_REPORT_MS : IDLE_REPORT_MS
      if (predicted.ms - reportedMs < wait || confirmed.game.status === 'over') return []
      const reports: Report[] = []
      do {
        const steps = pending.slice(sent, sent + ROOM_LIMITS.stepsInMessage)
        sent += steps.length
        reports.push({ epoch, steps, ms: pending[sent]?.[0] ?? predicted.ms })
      } while (sent < pending.length)
      reportedMs = predicted.ms
      return reports
    },
    reconnect() {
      confirmed = startTrack(waiting)
      incoming = []
      sent = 0
    },
    releaseKeys: () => releasesOf(predicted).forEach(play),
    settle() {
      pending = []
      sent = 0
      predicted = confirmed
      rebuild()
    },
  }
}
