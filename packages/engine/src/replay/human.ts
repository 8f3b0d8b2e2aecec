// What no hands can do. Each limit lies well beyond the fastest real play, because refusing an
// honest record is worse than passing a bot, which can always slow down.
import type { Action } from '../game/actions.js'
import { msUntilLock } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { fallInterval } from '../game/steps/speeds.js'
import type { Replay } from './recorder.js'
import { openingOf } from './run.js'
import { stepUntil, type Cursor } from './steps.js'

/** So many at once, and so many a second for as long as one likes. */
interface Rate {
  readonly burst: number
  readonly perSecond: number
  readonly what: string
}

const PRESSES: Rate = { burst: 40, perSecond: 60, what: 'presses' }
const HARD_DROPS: Rate = { burst: 15, perSecond: 15, what: 'hard drops' }
/** A drag makes one move for each cell that the finger crosses. */
const DRAGGED_CELLS: Rate = { burst: 100, perSecond: 150, what: 'direct moves' }
/** A bouncing switch or a stalled page makes a few of these. A program makes them all the time. */
const HASTY_INPUTS: Rate = { burst: 12, perSecond: 0.5, what: 'inputs in too quick succession' }

/** The least time between two presses of one key. */
const PRESS_GAP_MS = 10
/** The least time between two taps or flicks that do the same, and after a flick that drops. */
const GESTURE_GAP_MS = 25
/** With no lock delay and rows this short, no drag can be aimed. */
const UNAIMABLE_ROW_MS = 20
/** A turn in the very microsecond when its piece must lock is luck, unless it is a habit. */
const LAST_INSTANT_TURNS = 4
/** Kicks lift a piece, so it may be lowered by this much more than the field's height. */
const KICKED_ROWS = 40

/** Spends from a rate's allowance, and says whether there was enough. */
function createAllowance({ burst, perSecond }: Rate): (ms: number, amount: number) => boolean {
  let [left, leftAtMs] = [burst, 0]
  return (ms, amount) => {
    left = Math.min(burst, left + ((ms - leftAtMs) * perSecond) / 1000) - amount
    leftAtMs = ms
    return left >= 0
  }
}

const isShift = (type: string): boolean => type === 'moveLeft' || type === 'moveRight'
const isDrag = (type: string): boolean => isShift(type) || type === 'softDrop'
const isTap = (type: string): boolean => type.startsWith('rotate') || type === 'hold'

/** How hasty each input is, from 0 to 1, given those before it. */
function createHasteMeter(): (game: GameState, action: Action) => number {
  const lastMs = new Map<string, number>()
  let lastMove = ''
  return (game, action) => {
    const ms = game.time / 1000
    const since = (name: string): number => ms - (lastMs.get(name) ?? -Infinity)
    if (action.type === 'press') {
      const isHasty = since(`press ${action.input}`) < PRESS_GAP_MS
      lastMs.set(`press ${action.input}`, ms)
      return isHasty ? 1 : 0
    }
    const { type } = action
    const isUnaimable =
      game.rules.locking.type === 'step' && fallInterval(game) <= UNAIMABLE_ROW_MS * 1000
    const mayRepeat = isDrag(type) && !(isShift(type) && isUnaimable)
    const isHasty = Math.min(since('hardDrop'), mayRepeat ? Infinity : since(type)) < GESTURE_GAP_MS
    // One thumb may happen to tap just as the other drags.
    const coincides = type !== lastMove && since(lastMove) < 1 && (isTap(type) || isTap(lastMove))
    lastMs.set(type, ms)
    lastMove = type
    return isHasty ? 1 : coincides ? 0.5 : 0
  }
}

/** Gives the rate that an input exceeds, if any. */
function createPaceCheck(): (game: GameState, action: Action) => Rate | undefined {
  const rates = [PRESSES, HARD_DROPS, DRAGGED_CELLS, HASTY_INPUTS]
  const allowances = new Map(rates.map((rate) => [rate, createAllowance(rate)]))
  const hasteOf = createHasteMeter()
  return (game, action) => {
    const input = action.type === 'press' ? action.input : action.type
    if (action.type !== 'press' && !isDrag(input) && !isTap(input) && input !== 'hardDrop') return
    const spending: [Rate, number][] = [
      [isDrag(action.type) ? DRAGGED_CELLS : PRESSES, 1],
      [HARD_DROPS, input === 'hardDrop' ? 1 : 0],
      [HASTY_INPUTS, hasteOf(game, action)],
    ]
    return spending.find(([rate, amount]) => !allowances.get(rate)!(game.time / 1000, amount))?.[0]
  }
}

/** Gives what is wrong with the way that a piece is kept from locking, if anything. */
function createStallCheck(): (before: GameState, after: GameState) => string | undefined {
  let [lastInstantTurns, loweredRows] = [0, 0]
  return (before, after) => {
    for (const event of after.events) {
      if (event.type === 'spawn') lastInstantTurns = loweredRows = 0
      if (event.type === 'drop') loweredRows += event.rows
      if (event.type === 'turn' && (msUntilLock(before) ?? 1) <= 0.001) lastInstantTurns++
    }
    if (lastInstantTurns > LAST_INSTANT_TURNS) return 'turns a piece again and again as it locks'
    if (loweredRows > after.rules.rows + KICKED_ROWS) return `drops one piece ${loweredRows} rows`
    return undefined
  }
}

/** What in a replay is beyond a person, or `undefined`. The replay must be known to play. */
export function beyondHumanLimits(replay: Replay, end: GameState): string | undefined {
  const checkPace = createPaceCheck()
  const checkStall = createStallCheck()
  let cursor: Cursor = { game: openingOf(replay), inputsDone: 0 }
  for (let next; (next = stepUntil(replay, cursor, end.time)); cursor = next) {
    const { game, inputsDone } = cursor
    const rate = next.inputsDone > inputsDone && checkPace(game, replay.inputs[inputsDone]!.action)
    const problem = rate ? `has too many ${rate.what}` : checkStall(game, next.game)
    if (problem) return `replay ${problem}, at ${next.game.time / 1000} ms`
  }
  return end.ending?.won && end.pieces === 0 ? 'replay wins without locking a piece' : undefined
}
