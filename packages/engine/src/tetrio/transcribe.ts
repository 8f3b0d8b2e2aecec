// Writes a real game as a replay of ours. Its keys are played on our engine, one piece at a time.
// Where the frame clock took a piece elsewhere, that piece is put in its real place with `place`.
import { HELD, INPUTS, type Action } from '../game/actions.js'
import { isSamePlacement, lockIn } from '../game/locks.js'
import { reduce } from '../game/reduce.js'
import { canHold } from '../game/steps/spawn.js'
import type { GameState } from '../game/state.js'
import type { TimedAction } from '../mechanics/mechanic.js'
import type { Replay } from '../replay/recorder.js'
import { tickTowards } from '../replay/steps.js'
import { placements } from '../search/placements.js'
import { garbageDeliveries, type Delivery } from './deliveries.js'
import type { RealKey, RealPlay, RealLock } from './real-game.js'

/** A game and the inputs that led to it, as a linked list, so that going back costs nothing. */
interface History {
  readonly game: GameState
  readonly before: History | null
  /** Null for a wait. */
  readonly action: Action | null
}

type Step = RealKey | Delivery

const isPress = (step: Step): boolean => 'input' in step && step.type === 'press'

function act(history: History, action: Action): History {
  if (history.game.status !== 'playing') return history
  return { game: reduce(history.game, action), before: history, action }
}

/** Each deadline is a link of its own, so that a piece can be placed from there after all. */
function waitForLockOr(from: History, time: number): History {
  let history = from
  for (let { game } = history; game.time < time && game.status === 'playing'; game = history.game) {
    if (game.pieces > from.game.pieces) break
    history = { game: reduce(game, tickTowards(game, time)), before: history, action: null }
  }
  return history
}

function perform(history: History, step: Step): History {
  if ('rows' in step) {
    const { rows, gap } = step
    return act(history, { type: 'receiveGarbage', rows, ...(gap !== undefined && { gap }) })
  }
  const { type, input, isEarly } = step
  // TETR.IO acts on a second key that is bound to the same move, too.
  const released =
    history.game.held & HELD[input] ? act(history, { type: 'release', input }) : history
  if (type === 'release') return released
  const { repeatDelayMs, cutDelayMs } = history.game.handling
  const heldMs = Math.max(0, Math.round((repeatDelayMs - cutDelayMs) * 1000)) / 1000
  const isCharged = isEarly && step.time === 0 && heldMs > 0 && input.startsWith('move')
  return act(released, isCharged ? { type, input, heldMs } : { type, input })
}

/** Plays the steps until they run out or a piece locks, and then waits until `time`. */
function follow(
  from: History,
  steps: readonly Step[],
  time: number,
): { history: History; left: Step[] } {
  let history = from
  let done = 0
  const lastPress = steps.findLastIndex(isPress)
  const hasLocked = (): boolean => history.game.pieces > from.game.pieces
  for (; done < steps.length && !hasLocked(); done++) {
    history = waitForLockOr(history, steps[done]!.time)
    if (hasLocked() && done > lastPress) break
    // Our piece may lock a little sooner. A key that saved the real one must come sooner too.
    if (hasLocked()) history = waitForLockOr(history.before!, history.game.time - 1)
    history = perform(history, steps[done]!)
  }
  return { history: hasLocked() ? history : waitForLockOr(history, time), left: steps.slice(done) }
}

function isTrueTo({ game }: History, real: RealLock): boolean {
  const lock = lockIn(game)
  return !!lock && isSamePlacement(lock, real.placement) && game.board.join() === real.board.join()
}

/** After a lock, the releases and garbage that were still to come before the real one. */
function catchUp(from: History, steps: readonly Step[]): History {
  return follow(
    from,
    steps.filter((step) => !isPress(step)),
    0,
  ).history
}

function canPlace({ game }: History, { placement, usedHold }: RealLock): boolean {
  return (
    game.status === 'playing' &&
    game.holdUsed === usedHold &&
    placements(game).some((other) => isSamePlacement(other, placement))
  )
}

/** The latest link from `start` to `end` at which the real place can still be reached. */
function lastChance(start: History, end: History, real: RealLock): History | undefined {
  let tried: GameState['active'] | undefined
  for (let history = end; history !== start.before; history = history.before!) {
    if (history.game.pieces > start.game.pieces || history.game.active === tried) continue
    if (canPlace(history, real)) return history
    tried = history.game.active
  }
  return undefined
}

/** The piece with no key pressed, for when the keys lead nowhere near. */
function withoutKeys(start: History, steps: readonly Step[], real: RealLock): History {
  let history = start
  for (const input of INPUTS) {
    if (history.game.held & HELD[input]) history = act(history, { type: 'release', input })
  }
  if (real.usedHold && canHold(history.game)) history = act(history, { type: 'hold' })
  const garbage = steps.filter((step) => 'rows' in step)
  return follow(history, garbage, real.time).history
}

/** Places the piece as late as it can, with all the garbage that the real lock met. */
function placeFrom(
  start: History,
  end: History,
  steps: readonly Step[],
  real: RealLock,
): History | undefined {
  const chance = lastChance(start, end, real)
  if (!chance) return undefined
  let delivered = 0
  for (let history = chance; history !== start; history = history.before!) {
    if (history.action?.type === 'receiveGarbage') delivered++
  }
  const garbage = steps.filter((step) => 'rows' in step).slice(delivered)
  const placed = act(garbage.reduce(perform, chance), { type: 'place', placement: real.placement })
  const releases = steps.filter((step) => 'input' in step && step.time >= chance.game.time)
  return isTrueTo(placed, real) ? catchUp(placed, releases) : undefined
}

function playPiece(start: History, steps: readonly Step[], real: RealLock): History | undefined {
  const { history, left } = follow(start, steps, real.time)
  if (isTrueTo(history, real) && !left.some(isPress)) return catchUp(history, left)
  const placeWithoutKeys = (given: readonly Step[]): History | undefined =>
    placeFrom(start, withoutKeys(start, given, real), given, real)
  // If our piece cannot wait as long as the real one did, its garbage must set out sooner.
  const hurried = steps.map((step) => ('rows' in step ? { ...step, time: 0 } : step))
  return (
    placeFrom(start, history, steps, real) ?? placeWithoutKeys(steps) ?? placeWithoutKeys(hurried)
  )
}

function inputsOf(last: History): TimedAction[] {
  const inputs: TimedAction[] = []
  for (let history = last; history.before; history = history.before) {
    if (history.action) inputs.push({ ms: history.game.time / 1000, action: history.action })
  }
  return inputs.toReversed()
}

/** The replay, and the game at its end. It stops at a lock that cannot be made true. */
export function transcribe(
  start: GameState,
  play: RealPlay,
  won: boolean,
): { replay: Replay; end: GameState } {
  const deliveries = garbageDeliveries(play)
  let delivered = 0
  function stepsOf(keys: readonly RealKey[], until: number): Step[] {
    const from = delivered
    while (delivered < deliveries.length && deliveries[delivered]!.time <= until) delivered++
    return [...deliveries.slice(from, delivered), ...keys].sort((a, b) => a.time - b.time)
  }

  const inputs: TimedAction[] = []
  let game = reduce(start, { type: 'start' })
  const fresh = (): History => ({ game, before: null, action: null })
  function keep(history: History): void {
    for (const input of inputsOf(history)) inputs.push(input)
    game = history.game
  }

  const isWhole = play.locks.every((real) => {
    const history = playPiece(fresh(), stepsOf(real.keys, real.time), real)
    if (history) keep(history)
    return history
  })
  if (isWhole) {
    let { history } = follow(fresh(), stepsOf(play.lastKeys, play.endTime), play.endTime)
    // The real piece never locked, so ours must not either.
    while (history.game.pieces > game.pieces) history = history.before!
    keep(act(history, { type: 'end', won }))
  }
  return { replay: { start, inputs, endMs: game.time / 1000 }, end: game }
}
