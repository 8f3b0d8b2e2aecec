// A replay's inputs as bits. Each is a four-bit code, the whole milliseconds since the one before,
// and what that code needs. Stored replays depend on every number and order in this file.
import { checkChoice, checkInteger, refuse } from '../base/checks.js'
import { CELL_LIMIT, DAY_MS, GARBAGE_LIMIT, HANDLING_LIMIT, INPUT_LIMIT } from '../base/limits.js'
import { checkSize, invalidData } from '../formats/text.js'
import type { Action, Input } from '../game/actions.js'
import type { TimedAction } from '../mechanics/mechanic.js'
import { checkHandling } from '../rules/handling.js'
import { SPINS } from '../rules/piece.js'
import { micros, type Rules } from '../rules/rules.js'
import type { BitReader, BitWriter } from './bits.js'
import { isJsonAction, jsonOfAction } from './json-actions.js'
import type { Readers } from './readers.js'
import type { Replay } from './recorder.js'

/** Codes 0 to 8 press the input with that index if it is up, and else release it. */
const KEYS: readonly Input[] = [
  'moveLeft',
  'moveRight',
  'softDrop',
  'brake',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
]
/** Presses an input that is down, or releases one that is up, as may happen after a pause. */
const AGAIN = 9
const PLAIN = 10
const PLACE = 11
const SET_HANDLING = 12
const RECEIVE_GARBAGE = 13
/** Not an input, and has no time: sets the microseconds that are added to all later times. */
const FRACTION = 14
const END = 15

const PLAIN_TYPES = [
  'moveLeft',
  'moveRight',
  'softDrop',
  'hardDrop',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'hold',
  'pause',
  'resume',
] as const
// These follow `PLAIN` too.
/** With one bit for whether it was won. */
const END_GAME = 10
/** A press with `heldMs`: its key, and then that time in microseconds. */
const HELD_PRESS = 11
/** A `place` of any but four cells: one less than their number, and then as `PLACE`. */
const PLACE_ANY = 12
/** One of `json-actions.ts`. */
const AS_JSON = 13

/** An hour of dragging a slider. Each costs what ten keys do. */
const HANDLING_CHANGE_LIMIT = 200_000
/** A program may change the handling in every frame of play besides, on the fastest screen. */
const SHORTEST_FRAME_MS = 4
/** Each is checked in full as it is read. */
const RULE_CHANGE_LIMIT = 20_000

/** The result is called with each input of one replay. */
function limitSettings(): (input: TimedAction) => void {
  let [handling, resets, rules] = [0, 0, 0]
  return ({ ms, action }) => {
    if (action.type === 'setRules') {
      checkSize('replay', ++rules, RULE_CHANGE_LIMIT, 'changes of rules')
    }
    if (action.type !== 'setHandling') return
    // One that names no setting is so short that a text could hold millions.
    if (JSON.stringify(action.handling) === '{}') resets++
    const spare = Math.max(resets, ++handling - Math.floor(ms / SHORTEST_FRAME_MS))
    checkSize('replay', spare, HANDLING_CHANGE_LIMIT, 'spare changes of handling')
  }
}

export function checkExtent(inputs: number, ms: number): void {
  checkSize('replay', inputs, INPUT_LIMIT, 'inputs')
  checkSize('replay', ms, DAY_MS, 'ms of play')
}

function entryOf<Item>(list: readonly Item[], index: number): Item {
  return list[index] ?? invalidData('replay holds an unknown action')
}

/** Microseconds of a press's `heldMs` that can matter. None do once the game is under way. */
function storedHold({ ms, action }: TimedAction): number {
  if (action.type !== 'press' || ms !== 0) return 0
  return micros(Math.min(action.heldMs ?? 0, HANDLING_LIMIT))
}

export function writeInputs(out: BitWriter, { start, inputs, endMs }: Replay): void {
  checkExtent(inputs.length, endMs)
  const countSetting = limitSettings()
  let time = 0
  let down = 0

  function begin(code: number, field: string, ms: number): void {
    const next = micros(ms)
    if (typeof ms !== 'number' || !(next >= time && ms <= DAY_MS)) {
      refuse('invalid-data', field, `from ${time / 1000} to ${DAY_MS}`, ms)
    }
    if (next % 1000 !== time % 1000) {
      out.bits(FRACTION, 4)
      out.bits(next % 1000, 10)
    }
    out.bits(code, 4)
    out.count(Math.floor(next / 1000) - Math.floor(time / 1000))
    time = next
  }

  inputs.forEach((input, index) => {
    const { ms, action } = input
    const field = `replay.inputs[${index}]`
    const beginAs = (code: number): void => begin(code, `${field}.ms`, ms)
    function beginPlain(kind: number): void {
      beginAs(PLAIN)
      out.bits(kind, 4)
    }
    const whole = (name: string, value: number, least: number, most: number): number =>
      checkInteger('invalid-data', `${field}.action.${name}`, value, least, most)
    const indexIn = (list: readonly string[], name: string, value: string): number =>
      list.indexOf(checkChoice('invalid-data', `${field}.action.${name}`, value, list))

    countSetting(input)
    if (action.type === 'press' || action.type === 'release') {
      const bit = indexIn(KEYS, 'input', action.input)
      if (storedHold(input) > 0) {
        beginPlain(HELD_PRESS)
        out.bits(bit, 4)
        out.count(storedHold(input))
        down |= 1 << bit
        return
      }
      const toggles = (action.type === 'press') !== Boolean(down & (1 << bit))
      beginAs(toggles ? bit : AGAIN)
      if (toggles) down ^= 1 << bit
      else out.bits(bit, 4)
    } else if (action.type === 'place') {
      const { cells, spin } = action.placement
      if (cells.length === 4) beginAs(PLACE)
      else {
        beginPlain(PLACE_ANY)
        out.bits(whole('placement.cells.length', cells.length, 1, CELL_LIMIT) - 1, 3)
      }
      out.bits(indexIn(SPINS, 'placement.spin', spin), 2)
      for (const [x, y] of cells) {
        out.bits(whole('placement.cells.x', x, 0, 23), 5)
        out.bits(whole('placement.cells.y', y, 0, 59), 6)
      }
    } else if (action.type === 'setHandling') {
      beginAs(SET_HANDLING)
      out.json(checkHandling('invalid-data', action.handling))
    } else if (action.type === 'receiveGarbage' && action.gap === undefined) {
      beginAs(RECEIVE_GARBAGE)
      out.bits(whole('rows', action.rows, 1, GARBAGE_LIMIT), 7)
    } else if (action.type === 'end') {
      beginPlain(END_GAME)
      out.bits(action.won ? 1 : 0, 1)
    } else if (isJsonAction(action)) {
      beginPlain(AS_JSON)
      out.json(jsonOfAction(action, start.rules))
    } else {
      beginPlain(indexIn(PLAIN_TYPES, 'type', action.type))
    }
  })
  begin(END, 'replay.endMs', endMs)
}

/**
 * Yields the inputs, and returns `endMs`. The times are not yet known to be in order, nor the
 * actions to be possible.
 */
export function* readInputs(
  source: BitReader,
  startRules: Rules,
  readers: Readers,
): Generator<TimedAction, number> {
  // Shared by all the inputs that use them, which is most of a long replay's memory.
  const keyActions = (type: 'press' | 'release'): Action[] =>
    KEYS.map((input: Input) => ({ type, input }))
  const presses = keyActions('press')
  const releases = keyActions('release')
  const plainActions = PLAIN_TYPES.map((type): Action => ({ type }))
  const places = new Map<string, Action>()
  const countSetting = limitSettings()
  const readJson = (): unknown => readers.parseJson('the JSON in a replay', source.jsonText())
  let down = 0

  function readPlace(length: number): Action {
    const spin = entryOf(SPINS, source.bits(2))
    const cells = Array.from({ length }, () => [source.bits(5), source.bits(6)] as const)
    const key = spin + cells.join()
    const action = places.get(key) ?? { type: 'place', placement: { cells, spin } }
    places.set(key, action)
    return action
  }

  function readPlain(kind: number): Action {
    if (kind === PLACE_ANY) return readPlace(source.bits(3) + 1)
    if (kind === AS_JSON) return readers.readAction(readJson(), startRules)
    if (kind === END_GAME) return { type: 'end', won: source.bits(1) === 1 }
    if (kind !== HELD_PRESS) return entryOf(plainActions, kind)
    const bit = source.bits(4)
    down |= 1 << bit
    return { type: 'press', input: entryOf(KEYS, bit), heldMs: source.count() / 1000 }
  }

  function readAction(code: number): Action {
    switch (code) {
      case PLAIN:
        return readPlain(source.bits(4))
      case PLACE:
        return readPlace(4)
      case SET_HANDLING:
        return { type: 'setHandling', handling: checkHandling('invalid-data', readJson()) }
      case RECEIVE_GARBAGE:
        return { type: 'receiveGarbage', rows: source.bits(7) }
      default: {
        const bit = code === AGAIN ? source.bits(4) : code
        if (code !== AGAIN) down ^= 1 << bit
        return entryOf(down & (1 << bit) ? presses : releases, bit)
      }
    }
  }

  for (let wholeMs = 0, fraction = 0, count = 0; ;) {
    const code = source.bits(4)
    if (code === FRACTION) {
      fraction = source.bits(10)
      readers.checkFraction?.(fraction)
      continue
    }
    wholeMs += source.count()
    const ms = (wholeMs * 1000 + fraction) / 1000
    checkExtent(count++, ms)
    if (code === END) {
      readers.checkEnd?.(source)
      return ms
    }
    const input = { ms, action: readAction(code) }
    countSetting(input)
    yield input
  }
}
