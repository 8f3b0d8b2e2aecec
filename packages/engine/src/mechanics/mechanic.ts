import type { Action } from '../game/actions.js'
import type { GameState } from '../game/state.js'

export const ANSWER_TYPES = [
  'setBoard',
  'setRules',
  'addScore',
  'addPieces',
  'receiveGarbage',
  'end',
] as const

/** What a mechanic may do to a game. */
export type MechanicAction = Extract<Action, { type: (typeof ANSWER_TYPES)[number] }>

/** What a mechanic is shown. */
export interface MechanicMoment<Memory> {
  /** The game, with the `events` that this mechanic has not seen yet. */
  readonly game: GameState
  /** A copy of what it last kept. */
  readonly memory: Memory
  /** The one of its `inputs` that the player has just made, or `null`. */
  readonly input: string | null
  /** Whether the time that it asked for with `wakeInMs` has come. */
  readonly woken: boolean
}

/** What a mechanic wants done. Whatever it leaves out stays as it is. */
export interface MechanicAnswer<Memory> {
  readonly actions?: readonly MechanicAction[]
  /** Replaces its memory. */
  readonly memory?: Memory
  /** Asks to be woken after this much more play, 1 ms or more. `null` takes a request back. */
  readonly wakeInMs?: number | null
}

/** What `defineMechanic` takes. */
export interface MechanicDefinition<Memory> {
  /** Saves and replays keep its memory under this name: up to 40 letters, digits, `-` or `_`. */
  readonly name: string
  /** What it remembers at the start of each game: JSON of up to 10,000 characters. */
  readonly memory?: Memory
  /** The names of the inputs that it gives the player, such as `['slow']`. */
  readonly inputs?: readonly string[]
  /** Called when something has happened in play, the last move included. It must be pure. */
  answer(moment: MechanicMoment<Memory>): MechanicAnswer<Memory> | undefined
}

/** An action and the time played when it happened. Never a `tick`, `start` or `restart`. */
export interface TimedAction {
  readonly ms: number
  readonly action: Action
}

/** An action and all that followed from it. */
export interface Outcome {
  /** With the events of the action and of every answer, in order. */
  readonly game: GameState
  /** What the mechanics did, for the replay. */
  readonly answers: readonly TimedAction[]
}

/** A rule of your own, as pure code. Make one with `defineMechanic`. */
export interface Mechanic<Memory = unknown> extends MechanicDefinition<Memory> {
  readonly inputs: readonly string[]
  /** What it remembers in a game, such as the charges to show beside the field. Do not change it. */
  readonly memoryIn: (game: GameState) => Memory
  /** @internal Carried by each mechanic, so that a page with none loads no code to run them. */
  readonly play: (mechanics: readonly Mechanic[], game: GameState, action: Action) => Outcome
}
