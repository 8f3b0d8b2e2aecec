// A round's history is a list of steps for each seat: actions, with the time at which each was made.
import type { Action, Handling, Input, Move } from '@tetris/engine'
import type { Batch } from './round-messages.js'

/** A time and a key's code in one small integer, since a room holds up to half a million. */
type KeyStep = number
/** A press at the start of a key that was down already. */
type ChargeStep = readonly [ms: 0, kind: 'charge', key: KeyStep, heldMs: number]
type HandlingStep = readonly [ms: number, kind: 'handling', handling: Partial<Handling>]
type GarbageStep = readonly [ms: number, kind: 'garbage', ...batch: Batch]
/** Only the server makes these. */
type EndStep = readonly [ms: number, kind: 'end', won: boolean]
export type Step = KeyStep | ChargeStep | HandlingStep | GarbageStep | EndStep

const MOVES: readonly Move[] = [
  'moveLeft',
  'moveRight',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
]
const INPUTS: readonly Input[] = [...MOVES, 'brake']

/** All that a player's hands can do. A key's code is an index here. */
const KEY_ACTIONS: readonly Action[] = [
  ...INPUTS.map((input): Action => ({ type: 'press', input })),
  ...INPUTS.map((input): Action => ({ type: 'release', input })),
  ...MOVES.map((type): Action => ({ type })),
]
const CODES_PER_MS = 32

/** The longest charge that a step carries: no handling waits longer. */
export const LONGEST_HELD_MS = 10_000

const inputOf = (action: Action): Input | null => ('input' in action ? action.input : null)

export function isKeyStep(value: unknown): value is KeyStep {
  const step = value as number
  return Number.isSafeInteger(step) && step >= 0 && step % CODES_PER_MS < KEY_ACTIONS.length
}

export function msOf(step: Step): number {
  return typeof step === 'number' ? Math.floor(step / CODES_PER_MS) : step[0]
}

/** `null` for an action that is not a player's to make. */
export function stepOf(ms: number, action: Action): Step | null {
  if (action.type === 'setHandling') return [ms, 'handling', action.handling]
  const code = KEY_ACTIONS.findIndex(
    (known) => known.type === action.type && inputOf(known) === inputOf(action),
  )
  if (code < 0) return null
  if (action.type !== 'press' || ms > 0 || !action.heldMs) return ms * CODES_PER_MS + code
  return [0, 'charge', code, Math.min(Math.round(action.heldMs), LONGEST_HELD_MS)]
}

/** The keys that are down after a step, as a bit for each input. */
export function heldAfter(held: number, step: Step): number {
  if (typeof step !== 'number') return step[1] === 'charge' ? heldAfter(held, step[2]) : held
  const code = step % CODES_PER_MS
  if (code < INPUTS.length) return held | (1 << code)
  return held & ~(1 << (code - INPUTS.length))
}

/** The steps that let go of every key. */
export function releasesOf({ held, ms }: { readonly held: number; readonly ms: number }): Step[] {
  const down = INPUTS.filter((_, bit) => held & (1 << bit))
  return down.map((input) => stepOf(ms, { type: 'release', input })!)
}

export function actionOf(step: Step): Action {
  if (typeof step === 'number') return KEY_ACTIONS[step % CODES_PER_MS]!
  switch (step[1]) {
    case 'charge': {
      const action = actionOf(step[2])
      return action.type === 'press' ? { ...action, heldMs: step[3] } : action
    }
    case 'handling':
      return { type: 'setHandling', handling: step[2] }
    case 'garbage':
      return { type: 'receiveGarbage', rows: step[3], gap: step[4] }
    case 'end':
      return { type: 'end', won: step[2] }
  }
}
