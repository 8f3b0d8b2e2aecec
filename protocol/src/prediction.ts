// One's own field. It plays each step at once, and keeps those that the server has yet to confirm.
// Where the server's account differs, the field is rebuilt from that account and the steps kept.
// When confirmations stop it takes no keys, so it never holds more than the server will accept late.
import { createHumanLimits, type Action, type GameState } from '@tetris/engine'
import { ROOM_LIMITS } from './room-view.js'
import type { Batch, SeatUpdate } from './round-messages.js'
import { actionOf, msOf, releasesOf, stepOf, type Step } from './steps.js'
import { advanceTrack, piecesInReserve, playStep, topUp } from './track.js'
import { withoutEvents, type GameListener, type Track } from './track.js'

/** A step waits this long for others to share its report. Messages are most of a server's work. */
export const BATCH_MS = 85
/** The wait between two reports when there is only time to report. */
const IDLE_REPORT_MS = 150
/** With no word from the server for this long, the connection counts as quiet. */
export const QUIET_MS = 850
/** The most play that may be unconfirmed. It is well within what the server takes late. */
export const MOST_UNCONFIRMED_MS = 1500
/** A hold and a lock may come at one instant. */
const FEWEST_PIECES_AHEAD = 2

/** A `Play` without its round. */
export type Report = readonly [epoch: number, ms: number, steps: readonly Step[]]

export interface Prediction {
  readonly game: () => GameState
  /** Whether keys are being ignored until the server catches up. */
  readonly isWaiting: () => boolean
  /** How many times moves have been taken back because the server refused them. */
  readonly undoings: () => number
  /** Starts to take keys at `ms`, after letting go of those that an earlier page left down. */
  readonly begin: (ms: number) => void
  /** Plays on to `ms`, and takes in the garbage that has been announced. */
  readonly advance: (ms: number) => void
  /** Plays an action at the present time. One that the server would refuse is ignored. */
  readonly act: (action: Action) => void
  /** `ms` is the client's time. */
  readonly receive: (update: SeatUpdate, ms: number) => void
  /** Takes the server's whole account, after which whatever it lacks is reported again. */
  readonly restore: (track: Track, epoch: number, taken: number, ms: number) => void
  readonly expect: (batch: Batch) => void
  readonly disconnect: () => void
  readonly hasUnsent: () => boolean
  /** What it is time to tell the server. */
  readonly takeReports: (isBatchOver: boolean) => Report[]
  /** Gives up whatever is unconfirmed, at the end of the round. */
  readonly settle: () => void
}

const sameSteps = (one: readonly Step[], other: readonly Step[]): boolean =>
  JSON.stringify(one) === JSON.stringify(other)

const isMove = (step: Step): boolean =>
  !['release', 'setHandling', 'receiveGarbage'].includes(actionOf(step).type)

/** @param wantedHandling The player's latest `setHandling`, if any. */
export function createPrediction(
  first: Track,
  listener: GameListener,
  wantedHandling: () => Action | null,
): Prediction {
  const beyondHumans = createHumanLimits()
  const incoming = new Map<number, Batch>()
  let confirmed = first
  let predicted = first
  let epoch = 0
  let taken = 0
  /** The steps after the first `taken`, of which the first `sent` are on their way. */
  let pending: Step[] = []
  let sent = 0
  let reportedMs = 0
  let heardMs = 0
  let isWaiting = false
  let undoings = 0
  let playedHandling: Action | null = null

  function play(step: Step): void {
    if (predicted.game.status !== 'playing') return
    predicted = playStep(predicted, step, listener)
    pending.push(step)
  }

  function act(action: Action): boolean {
    const step = stepOf(predicted.ms, action)
    if (step === null || isWaiting || beyondHumans(predicted.game, action)) return false
    play(step)
    return true
  }

  function applyHandling(): void {
    const wanted = wantedHandling()
    if (wanted && wanted !== playedHandling && act(wanted)) playedHandling = wanted
  }

  function rebuild(): void {
    // A step from before the confirmed time comes too late, and takes those after it along.
    const inTime = pending.length > 0 && msOf(pending[0]!) >= confirmed.ms
    const steps = inTime ? pending : []
    const replayed = steps.reduce((track: Track, step) => playStep(track, step), confirmed)
    predicted = advanceTrack(replayed, predicted.ms)
    listener(withoutEvents(predicted.game))
  }

  /** Gives the steps that the server has now dealt with, or `null` if it voided any. */
  function takeAnswered(newEpoch: number, newTaken: number): Step[] | null {
    const isVoid = newEpoch !== epoch
    const answered = pending.splice(0, isVoid ? pending.length : newTaken - taken)
    sent = Math.max(0, sent - answered.length)
    epoch = newEpoch
    taken = newTaken
    if (!isVoid) return answered
    if (answered.some(isMove)) undoings++
    playedHandling = null
    return null
  }

  const quietFromMs = (): number => Math.min(heardMs + QUIET_MS, confirmed.ms + MOST_UNCONFIRMED_MS)

  function advance(ms: number): void {
    if (!isWaiting) predicted = advanceTrack(predicted, Math.min(ms, quietFromMs()), listener)
    predicted = topUp(predicted)
    const lacksPieces =
      predicted.game.status === 'playing' && piecesInReserve(predicted) < FEWEST_PIECES_AHEAD
    const mustWait = confirmed.game.status === 'playing' && (ms > quietFromMs() || lacksPieces)
    if (mustWait && !isWaiting) releasesOf(predicted).forEach(play)
    isWaiting = mustWait
    predicted = advanceTrack(predicted, ms, listener)
    if (isWaiting) return
    applyHandling()
    for (let index = predicted.landed, batch; (batch = incoming.get(index)); index++) {
      play([predicted.ms, 'garbage', ...batch])
    }
  }

  return {
    game: () => predicted.game,
    isWaiting: () => isWaiting,
    undoings: () => undoings,
    begin(ms) {
      heardMs = ms
      releasesOf(predicted).forEach(play)
      isWaiting = ms > quietFromMs()
      applyHandling()
    },
    advance: (ms) => advance(Math.max(ms, confirmed.ms)),
    act: (action) => (action.type === 'setHandling' ? applyHandling() : void act(action)),
    receive([, confirmedMs, steps, newEpoch, newTaken], ms) {
      heardMs = Math.max(heardMs, ms)
      for (const step of steps) confirmed = playStep(confirmed, step)
      confirmed = advanceTrack(confirmed, confirmedMs)
      const answered = takeAnswered(newEpoch, newTaken)
      // While it waited, the field may have run out of the round's pieces.
      if (isWaiting || !answered || !sameSteps(answered, steps)) rebuild()
    },
    restore(track, newEpoch, newTaken, ms) {
      heardMs = ms
      confirmed = track
      takeAnswered(newEpoch, newTaken)
      sent = 0
      rebuild()
    },
    expect: (batch) => void incoming.set(batch[0], batch),
    disconnect() {
      heardMs = -Infinity
    },
    hasUnsent: () => sent < pending.length,
    takeReports(isBatchOver) {
      const unsent = pending[sent]
      const isDue =
        predicted.ms - reportedMs >= IDLE_REPORT_MS ||
        (unsent !== undefined && (isBatchOver || predicted.ms - msOf(unsent) >= BATCH_MS))
      if (!isDue || confirmed.game.status === 'over') return []
      const reports: Report[] = []
      do {
        const steps = pending.slice(sent, sent + ROOM_LIMITS.stepsInMessage)
        sent += steps.length
        const next = pending[sent]
        reports.push([epoch, next === undefined ? predicted.ms : msOf(next), steps])
      } while (sent < pending.length)
      reportedMs = predicted.ms
      return reports
    },
    settle() {
      pending = []
      sent = 0
      isWaiting = false
      predicted = confirmed
    },
  }
}
