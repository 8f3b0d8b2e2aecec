// What no hands can do. Each limit lies well beyond the fastest real play, because refusing an
// honest record is worse than passing a bot, which can always slow down.
import { demand } from '../base/field-checks.js'
import type { Action } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { msUntilLock } from '../game/selectors.js'
import { checkGame, type GameState } from '../game/state.js'
import { fallInterval } from '../game/steps/speeds.js'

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

/** Nobody changes a setting as they play, but a slider that is dragged in a pause makes many. */
const SETTINGS_IN_PLAY: Rate = { burst: 20, perSecond: 5, what: 'changes of handling' }
const SETTINGS_IN_PAUSE: Rate = { burst: 400, perSecond: 5, what: 'changes of handling' }

/** No game may get ahead of this many pieces, plus so many for each second played. */
const HEAD_START_PIECES = 2
const PIECES_PER_SECOND = 12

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

const isShift = (type: string): boolean => type === 'moveLeft' || type === 'moveRight'
const isDrag = (type: string): boolean => isShift(type) || type === 'softDrop'
const isTap = (type: string): boolean => type.startsWith('rotate') || type === 'hold'

/** The latest inputs, by which the next is judged hasty. */
interface Recent {
  /** When each key was last pressed. */
  readonly pressedMs: Map<string, number>
  /** When each direct move was last made. */
  readonly movedMs: Map<string, number>
  lastMove: string
}

/** From 0 to 1. */
function hasteOf(recent: Recent, game: GameState, action: Action): number {
  const { pressedMs, movedMs, lastMove } = recent
  const ms = game.time / 1000
  if (action.type === 'press') {
    return ms - (pressedMs.get(action.input) ?? -Infinity) < PRESS_GAP_MS ? 1 : 0
  }
  const since = (move: string): number => ms - (movedMs.get(move) ?? -Infinity)
  const { type } = action
  const isUnaimable =
    game.rules.locking.type === 'step' && fallInterval(game) <= UNAIMABLE_ROW_MS * 1000
  const mayRepeat = isDrag(type) && !(isShift(type) && isUnaimable)
  const isHasty = Math.min(since('hardDrop'), mayRepeat ? Infinity : since(type)) < GESTURE_GAP_MS
  // One thumb may happen to tap just as the other drags.
  const coincides = type !== lastMove && since(lastMove) < 1 && (isTap(type) || isTap(lastMove))
  return isHasty ? 1 : coincides ? 0.5 : 0
}

function isMove({ type }: Action): boolean {
  return type === 'press' || type === 'hardDrop' || isDrag(type) || isTap(type)
}

/** What an action takes from each rate's allowance. */
function costsOf(recent: Recent, game: GameState, action: Action): [Rate, number][] {
  if (action.type === 'trigger') return [[PRESSES, 1]]
  if (action.type === 'setHandling') {
    return [[game.status === 'playing' ? SETTINGS_IN_PLAY : SETTINGS_IN_PAUSE, 1]]
  }
  if (!isMove(action)) return []
  const input = action.type === 'press' ? action.input : action.type
  const costs: [Rate, number][] = [[isDrag(action.type) ? DRAGGED_CELLS : PRESSES, 1]]
  if (input === 'hardDrop') costs.push([HARD_DROPS, 1])
  const haste = hasteOf(recent, game, action)
  if (haste > 0) costs.push([HASTY_INPUTS, haste])
  return costs
}

/** How the piece in play has been kept from locking. */
interface Stalling {
  readonly lastInstantTurns: number
  readonly loweredRows: number
}

const NO_STALLING: Stalling = { lastInstantTurns: 0, loweredRows: 0 }

function stallingAfter(stalling: Stalling, before: GameState, after: GameState): Stalling {
  let { lastInstantTurns, loweredRows } = stalling
  for (const event of after.events) {
    if (event.type === 'spawn') lastInstantTurns = loweredRows = 0
    if (event.type === 'drop') loweredRows += event.rows
    if (event.type === 'turn' && (msUntilLock(before) ?? 1) <= 0.001) lastInstantTurns++
  }
  return { lastInstantTurns, loweredRows }
}

function objectionToState(
  game: GameState,
  { lastInstantTurns, loweredRows }: Stalling,
): string | undefined {
  if (game.pieces > HEAD_START_PIECES + (PIECES_PER_SECOND * game.time) / 1e6) {
    return `is ahead of ${HEAD_START_PIECES} pieces plus ${PIECES_PER_SECOND} a second`
  }
  if (lastInstantTurns > LAST_INSTANT_TURNS) return 'turns a piece again and again as it locks'
  if (loweredRows > game.rules.rows + KICKED_ROWS) return `drops one piece ${loweredRows} rows`
  return game.ending?.won && game.pieces === 0 ? 'wins without locking a piece' : undefined
}

/**
 * Holds one game to the human limits as it is played. Call the result with each action and
 * the game just before it. It says what is beyond a person, such as `has too many presses`,
 * and then does not count that action. Pass the state `after` the action if you have it.
 */
export function createHumanLimits(): (
  game: GameState,
  action: Action,
  after?: GameState,
) => string | undefined {
  /** What was left of each allowance when it was last spent from. */
  const allowances = new Map<Rate, { left: number; ms: number }>()
  const recent: Recent = { pressedMs: new Map(), movedMs: new Map(), lastMove: '' }
  let stalling = NO_STALLING
  let piecesSeen = 0

  function leftOf(rate: Rate, ms: number): number {
    const last = allowances.get(rate) ?? { left: rate.burst, ms }
    return Math.min(rate.burst, last.left + ((ms - last.ms) * rate.perSecond) / 1000)
  }

  return (game, action, given) => {
    checkGame('game', game)
    demand(action?.type, 'action', 'an object with a type', action)
    const after = checkGame('after', given ?? reduce(game, action))
    const ms = game.time / 1000
    const costs = costsOf(recent, game, action)
    const exceeded = costs.find(([rate, cost]) => leftOf(rate, ms) < cost)
    if (exceeded) return `has too many ${exceeded[0].what}`
    const isSamePiece = game.pieces === piecesSeen
    const stalled = stallingAfter(isSamePiece ? stalling : NO_STALLING, game, after)
    const objection = objectionToState(after, stalled)
    if (objection) return objection

    for (const [rate, cost] of costs) allowances.set(rate, { left: leftOf(rate, ms) - cost, ms })
    if (action.type === 'press') recent.pressedMs.set(action.input, ms)
    else if (isMove(action)) recent.movedMs.set((recent.lastMove = action.type), ms)
    stalling = stalled
    piecesSeen = after.pieces
    return undefined
  }
}
