// What is said during a round. It is part of `messages.ts`, whose revision covers it.
import type { GameState, Rules } from '@tetris/engine'
import type { Step } from './steps.js'

/** Each piece as `createGame`'s `queue` names it. */
export type Pieces = readonly string[]

export interface RoundStart {
  /** Counts all the rounds of the room. */
  readonly id: number
  /** Counts the rounds of this match, from 1. */
  readonly number: number
  readonly rules: Rules
  /** The pieces that show at the start. The seed that they come from never leaves the server. */
  readonly queue: Pieces
  readonly startsAt: number
  /** `board` is the handicap. A seat that `isVacant` was forfeited in an earlier round. */
  readonly seats: readonly {
    readonly member: number
    readonly board: readonly string[]
    readonly isVacant: boolean
  }[]
}

/**
 * A seat's game has reached `ms` by these further steps. `taken` counts the steps of its player
 * that the server has dealt with in this `epoch`; a new epoch voids all that it has not.
 */
export type SeatUpdate = readonly [
  seat: number,
  ms: number,
  steps: readonly Step[],
  epoch: number,
  taken: number,
]

/** A `Track`, for one who arrives during a round. */
export interface TrackSnapshot {
  /** The fields in which the game differs from how it waited for the start. */
  readonly changes: Partial<GameState>
  readonly ms: number
  readonly landed: number
  readonly dealt: number
  readonly held: number
}

/** With `epoch` and `taken` as in a `SeatUpdate`. */
export interface SeatSnapshot extends TrackSnapshot {
  readonly epoch: number
  readonly taken: number
}

/** Rows of garbage. `index` counts the batches sent to one seat, so that none can land twice. */
export type Batch = readonly [index: number, rows: number, gap: number]

export interface Outcome {
  /** A side, or `null` for a draw. */
  readonly winner: number | null
}

export interface RoundUpdate {
  /** By seat. With them, `pieces` begins again after the round's `queue`. */
  readonly snapshots?: readonly SeatSnapshot[]
  /** More of the pieces that every seat is dealt. */
  readonly pieces?: Pieces
  readonly seats?: readonly SeatUpdate[]
  /** On its way to the member's own seat. */
  readonly garbage?: readonly Batch[]
  readonly outcome?: Outcome
}

/** A player has reached `ms` by these further steps. Nearly every message is one, so it is terse. */
export type Play = readonly [round: number, epoch: number, ms: number, steps: readonly Step[]]
