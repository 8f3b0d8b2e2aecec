// Writes a real game as a replay of ours. Its keys are played on our engine, one turn at a time.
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
import type { RealKey, RealPlay, RealTurn } from './real-game.js'

/** A game and the inputs that led to it, as a chain, so that going back costs nothing. */
interface Chain {
  readonly game: GameState
  readonly before: Chain | null
  /** Null for a wait. */
  readonly action: Action | null
}

type Step = RealKey | Delivery

const isPress = (step: Step): boolean => 'input' in step && step.type === 'press'

function act(chain: Chain, action: Action): Chain {
  if (chain.game.status !== 'playing') return chain
  return { game: reduce(chain.game, action), before: chain, action }
}

/** Each deadline is a link of the chain, so that a piece can be placed from there after all. */
function waitForLockOr(from: Chain, time: number): Chain {
  let chain = from
  for (let { game } = chain; game.time < time && game.status === 'playing'; game = chain.game) {
    if (game.pieces > from.game.pieces) break
    chain = { game: reduce(game, tickTowards(game, time)), before: chain, action: null }
  }
  return chain
}

function perform(chain: Chain, step: Step): Chain {
  if ('rows' in step) {
    const { rows, gap } = step
    return act(chain, { type: 'receiveGarbage', rows, ...(gap !== undefined && { gap }) })
  }
  const { type, input, isEarly } = step
  // TETR.IO acts on a second key that is bound to the same move, too.
  const released = chain.game.held & HELD[input] ? act(chain, { type: 'release', input }) : chain
  if (type === 'release') return released
  const { repeatDelayMs, cutDelayMs } = chain.game.handling
  const heldMs = Math.max(0, Math.round((repeatDelayMs - cutDelayMs) * 1000)) / 1000
  const isCharged = isEarly && step.time === 0 && heldMs > 0 && input.startsWith('move')
  return act(released, isCharged ? { type, input, heldMs } : { type, input })
}

/** Plays the steps until they run out or a piece locks, and then waits until `time`. */
function follow(from: Chain, steps: readonly Step[], time: number): { chain: Chain; left: Step[] } {
  let chain = from
  let done = 0
  const lastPress = steps.findLastIndex(isPress)
  const hasLocked = (): boolean => chain.game.pieces > from.game.pieces
  for (; done < steps.length && !hasLocked(); done++) {
    chain = waitForLockOr(chain, steps[done]!.time)
    if (hasLocked() && done > lastPress) break
    // Our piece may lock a little sooner. A key that saved the real one must come sooner too.
    if (hasLocked()) chain = waitForLockOr(chain.before!, chain.game.time - 1)
    chain = perform(chain, steps[done]!)
  }
  return { chain: hasLocked() ? chain : waitForLockOr(chain, time), left: steps.slice(done) }
}

function isTrueTo({ game }: Chain, turn: RealTurn): boolean {
  const lock = lockIn(game)
  return !!lock && isSamePlacement(lock, turn.placement) && game.board.join() === turn.board.join()
}

/** After a lock, the releases and garbage that were still to come before the real one. */
function catchUp(from: Chain, steps: readonly Step[]): Chain {
  return follow(
    from,
    steps.filter((step) => !isPress(step)),
    0,
  ).chain
}

function canPlace({ game }: Chain, { placement, usedHold }: RealTurn): boolean {
  return (
    game.status === 'playing' &&
    game.holdUsed === usedHold &&
    placements(game).some((other) => isSamePlacement(other, placement))
  )
}

/** The latest link of the chain from `start` to `end` at which the real place can still be reached. */
function lastChance(start: Chain, end: Chain, turn: RealTurn): Chain | undefined {
  let tried: GameState['active'] | undefined
  for (let chain = end; chain !== start.before; chain = chain.before!) {
    if (chain.game.pieces > start.game.pieces || chain.game.active === tried) continue
    if (canPlace(chain, turn)) return chain
    tried = chain.game.active
  }
  return undefined
}

/** The turn with no key pressed, for when the keys lead nowhere near. */
function withoutKeys(start: Chain, steps: readonly Step[], turn: RealTurn): Chain {
  let chain = start
  for (const input of INPUTS) {
    if (chain.game.held & HELD[input]) chain = act(chain, { type: 'release', input })
  }
  if (turn.usedHold && canHold(chain.game)) chain = act(chain, { type: 'hold' })
  const garbage = steps.filter((step) => 'rows' in step)
  return follow(chain, garbage, turn.time).chain
}

/** Places the piece as late as it can, with all the garbage that the real lock met. */
function placeFrom(
  start: Chain,
  end: Chain,
  steps: readonly Step[],
  turn: RealTurn,
): Chain | undefined {
  const chance = lastChance(start, end, turn)
  if (!chance) return undefined
  let delivered = 0
  for (let chain = chance; chain !== start; chain = chain.before!) {
    if (chain.action?.type === 'receiveGarbage') delivered++
  }
  const garbage = steps.filter((step) => 'rows' in step).slice(delivered)
  const placed = act(garbage.reduce(perform, chance), { type: 'place', placement: turn.placement })
  const releases = steps.filter((step) => 'input' in step && step.time >= chance.game.time)
  return isTrueTo(placed, turn) ? catchUp(placed, releases) : undefined
}

function playTurn(start: Chain, steps: readonly Step[], turn: RealTurn): Chain | undefined {
  const { chain, left } = follow(start, steps, turn.time)
  if (isTrueTo(chain, turn) && !left.some(isPress)) return catchUp(chain, left)
  const placeWithoutKeys = (given: readonly Step[]): Chain | undefined =>
    placeFrom(start, withoutKeys(start, given, turn), given, turn)
  // If our piece cannot wait as long as the real one did, its garbage must set out sooner.
  const hurried = steps.map((step) => ('rows' in step ? { ...step, time: 0 } : step))
  return (
    placeFrom(start, chain, steps, turn) ?? placeWithoutKeys(steps) ?? placeWithoutKeys(hurried)
  )
}

function inputsOf(last: Chain): TimedAction[] {
  const inputs: TimedAction[] = []
  for (let chain = last; chain.before; chain = chain.before) {
    if (chain.action) inputs.push({ ms: chain.game.time / 1000, action: chain.action })
  }
  return inputs.toReversed()
}

/** The replay, and the game at its end. It stops at a turn that cannot be made true. */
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
  const fresh = (): Chain => ({ game, before: null, action: null })
  function keep(chain: Chain): void {
    for (const input of inputsOf(chain)) inputs.push(input)
    game = chain.game
  }

  const isWhole = play.turns.every((turn) => {
    const chain = playTurn(fresh(), stepsOf(turn.keys, turn.time), turn)
    if (chain) keep(chain)
    return chain
  })
  if (isWhole) {
    let { chain } = follow(fresh(), stepsOf(play.lastKeys, play.endTime), play.endTime)
    // The real piece never locked, so ours must not either.
    while (chain.game.pieces > game.pieces) chain = chain.before!
    keep(act(chain, { type: 'end', won }))
  }
  return { replay: { start, inputs, endMs: game.time / 1000 }, end: game }
}
