// A round's history is a list of steps for each seat: actions, with the time at which each was made.
import type { Action, Input, Move } from '../game/actions.js'
import type { Handling } from '../rules/handling.js'

export type KeyStep = readonly [ms: number, code: number, heldMs?: number]
export type HandlingStep = readonly [ms: number, code: 'handling', handling: Partial<Handling>]
/** `index` counts the batches sent to this seat, so that none can land twice. */
export type GarbageStep = readonly [ms: number, code: 'garbage', rows: number, index: number]
/** Only the server makes these. */
export type EndStep = readonly [ms: number, code: 'end', won: boolean]
export type Step = KeyStep | HandlingStep | GarbageStep | EndStep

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

/** All that a player's hands can do. A key step's code is an index here. */
export const KEY_ACTIONS: readonly Action[] = [
  ...INPUTS.map((input): Action => ({ type: 'press', input })),
  ...INPUTS.map((input): Action => ({ type: 'release', input })),
  ...MOVES.map((type): Action => ({ type })),
]

/** The longest charge that a step carries: no handling waits longer. */
export const LONGEST_HELD_MS = 10_000

const inputOf = (action: Action): Input | null => ('input' in action ? action.input : null)

/** `null` for an action that is not a player's to make. */
export function stepOf(ms: number, action: Action): KeyStep | HandlingStep | null {
  if (action.type === 'setHandling') return [ms, 'handling', action.handling]
  const code = KEY_ACTIONS.findIndex(
    (known) => known.type === action.type && inputOf(known) === inputOf(action),
  )
  if (code < 0) return null
  const heldMs = action.type === 'press' && ms === 0 ? action.heldMs : undefined
  return heldMs ? [ms, code, Math.min(Math.round(heldMs), LONGEST_HELD_MS)] : [ms, code]
}

export function actionOf(step: Step): Action {
  switch (step[1]) {
    case 'handling':
      return { type: 'setHandling', handling: step[2] }
    case 'garbage':
      return { type: 'receiveGarbage', rows: step[2] }
    case 'end':
      return { type: 'end', won: step[2] }
    default: {
      const [ms, code, heldMs] = step
      const action = KEY_ACTIONS[code]!
      return action.type === 'press' && ms === 0 && heldMs ? { ...action, heldMs } : action
    }
  }
}
