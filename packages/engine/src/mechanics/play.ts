// Mechanics are asked only at an event or a wake-up, and a tick is cut at every deadline, so they
// see the same moments however time is cut into ticks.
import { checkChoice, checkKeys, checkTick, refuse } from '../base/checks.js'
import { TetrisError } from '../base/error.js'
import { DAY_MS, INPUT_LIMIT, MECHANIC_LIMIT } from '../base/limits.js'
import { checkSize } from '../formats/text.js'
import type { Action } from '../game/actions.js'
import type { GameEvent } from '../game/events.js'
import { reduce } from '../game/reduce.js'
import { msUntilChange } from '../game/selectors.js'
import { withEvents, type GameState } from '../game/state.js'
import { micros } from '../rules/rules.js'
import { ANSWER_TYPES, type Mechanic, type MechanicAnswer } from './mechanic.js'
import type { Outcome, TimedAction } from './mechanic.js'
import { copyOfMemory, noteOf } from './memory.js'

/** Answers cause events, which the mechanics see in turn: this many times at one instant. */
const ROUND_LIMIT = 200
/** Answers that multiply with each round would fill the memory long before that. */
const EVENT_LIMIT = 10_000

/** An outcome while it grows. */
interface Progress {
  game: GameState
  readonly events: GameEvent[]
  readonly answers: TimedAction[]
}

function apply(progress: Progress, action: Action): void {
  progress.game = reduce(progress.game, action)
  progress.events.push(...progress.game.events)
}

function applyAnswer(progress: Progress, action: Action): void {
  progress.answers.push({ ms: progress.game.time / 1000, action })
  apply(progress, action)
}

/** Once the game is over, an answer can still add points, and decide a game that no `end` has. */
function amendResult(progress: Progress, action: Action): void {
  const { reason, won } = progress.game.ending!
  // It changes nothing by now, but checks the action's values.
  reduce(progress.game, action)
  if (action.type === 'addScore') {
    applyAnswer(progress, { type: 'amend', points: action.points, won })
  } else if (action.type === 'end' && reason !== 'ended' && action.won !== won) {
    applyAnswer(progress, { type: 'amend', points: 0, won: action.won })
    const at = progress.events.findLastIndex(({ type }) => type === 'gameOver')
    progress.events[at] = { type: 'gameOver', ...progress.game.ending! }
  }
}

function isDue({ name }: Mechanic, game: GameState): boolean {
  return (noteOf(name, game)?.wakeAt ?? Infinity) <= game.time
}

function wakeTime(game: GameState, wakeInMs: number | null): number | null {
  if (wakeInMs === null) return null
  if (typeof wakeInMs === 'number' && wakeInMs >= 1 && wakeInMs <= DAY_MS) {
    return game.time + micros(wakeInMs)
  }
  return refuse('invalid-option', 'wakeInMs', `from 1 to ${DAY_MS}, or null`, wakeInMs)
}

/** Records what an answer changes of a mechanic's memory or wake-up, and at first that it is there. */
function keepNote(progress: Progress, mechanic: Mechanic, answer: MechanicAnswer<unknown>): void {
  const { game } = progress
  const oldNote = noteOf(mechanic.name, game)
  const { memory: old, wakeAt: oldWakeAt = null } = oldNote ?? {}
  const { memory: given, wakeInMs = isDue(mechanic, game) ? null : undefined } = answer
  const wakeAt = wakeInMs === undefined ? oldWakeAt : wakeTime(game, wakeInMs)
  const isSame =
    given === undefined ||
    JSON.stringify(copyOfMemory(given)) === JSON.stringify(mechanic.memoryIn(game))
  if (oldNote && isSame && wakeAt === oldWakeAt) return
  const memory = isSame ? old : copyOfMemory(given)
  const note = { mechanic: mechanic.name, wakeAt, ...(memory !== undefined && { memory }) }
  applyAnswer(progress, { type: 'remember', note })
}

function ask(progress: Progress, mechanic: Mechanic, events: GameEvent[]): void {
  const { game } = progress
  const [input = null] = events.flatMap((event) =>
    event.type === 'trigger' && mechanic.inputs.includes(event.name) ? [event.name] : [],
  )
  const memory = mechanic.memoryIn(game)
  const answer =
    mechanic.answer({
      game: withEvents(game, events),
      // Changed in place, the original would reach earlier states and every other game.
      memory: memory === undefined ? memory : copyOfMemory(memory),
      input,
      woken: isDue(mechanic, game),
    }) ?? {}
  if (answer instanceof Promise) refuse('invalid-option', 'its answer', 'no promise', answer)
  checkKeys('invalid-option', 'its answer', answer, ['actions', 'memory', 'wakeInMs'])
  const { actions = [] } = answer
  if (!Array.isArray(actions)) refuse('invalid-option', 'actions', 'a list', actions)
  keepNote(progress, mechanic, answer)
  for (const action of actions as Action[]) {
    checkChoice('invalid-action', 'action.type', action?.type, ANSWER_TYPES as readonly string[])
    // Its event would have the mechanic asked again, without end.
    if (action.type === 'addScore' && action.points === 0) continue
    if (progress.game.ending) amendResult(progress, action)
    else applyAnswer(progress, action)
  }
}

function failure({ name }: Mechanic, game: GameState, what: string, cause?: unknown): TetrisError {
  const message = `the mechanic "${name}" ${what}, at ${game.time / 1000} ms`
  return new TetrisError('mechanic-failed', message, { cause })
}

/** Asks each mechanic in turn, on the game as the one before left it, until all have seen all. */
function settle(progress: Progress, mechanics: readonly Mechanic[], firstEvent: number): void {
  const { events } = progress
  const seen = mechanics.map(() => firstEvent)
  for (let round = 1; ; round++) {
    let isSettled = true
    for (const [index, mechanic] of mechanics.entries()) {
      // Each answers the last move once. Asked again, one that reads the state would pay twice.
      if (progress.game.ending && round > 1) return
      const unseen = events.slice(seen[index])
      if (unseen.length === 0 && !isDue(mechanic, progress.game)) continue
      seen[index] = events.length
      try {
        ask(progress, mechanic, unseen)
      } catch (cause) {
        const reason = cause instanceof Error ? cause.message : String(cause)
        throw failure(mechanic, progress.game, `failed: ${reason}`, cause)
      }
      if (events.length === seen[index]) continue
      isSettled = false
      if (round === ROUND_LIMIT || events.length - firstEvent > EVENT_LIMIT) {
        const what = `never settles: it has answered ${round} times in one instant`
        throw failure(mechanic, progress.game, what)
      }
    }
    if (isSettled) return
  }
}

function checkList(mechanics: readonly Mechanic[]): void {
  const names = new Set(mechanics.map(({ name }) => name))
  if (names.size < mechanics.length || names.size > MECHANIC_LIMIT) {
    const accepts = `at most ${MECHANIC_LIMIT}, each with a name of its own`
    refuse('invalid-option', 'mechanics', accepts, mechanics)
  }
}

function tick(progress: Progress, mechanics: readonly Mechanic[], duration: number): void {
  const end = progress.game.time + duration
  while (progress.game.time < end && progress.game.status === 'playing') {
    const { game, events, answers } = progress
    const firstEvent = events.length
    apply(progress, { type: 'tick', ms: Math.min((end - game.time) / 1000, msUntilChange(game)) })
    settle(progress, mechanics, firstEvent)
    checkSize('one tick', answers.length, INPUT_LIMIT, 'answers from mechanics')
  }
}

/** A reload pauses and resumes a game without its mechanics, so they never hear of either. */
function isHeard({ type }: Action, after: GameState): boolean {
  if (after.status === 'playing') return type !== 'resume'
  return type !== 'end' && after.events.some((event) => event.type === 'gameOver')
}

export function play(mechanics: readonly Mechanic[], game: GameState, action: Action): Outcome {
  checkList(mechanics)
  const progress: Progress = { game, events: [], answers: [] }
  const isTick = action?.type === 'tick' && game.status === 'playing'
  const duration = isTick ? checkTick(action.ms, game.time) : 0
  if (duration > 0) {
    tick(progress, mechanics, duration)
  } else {
    apply(progress, action)
    if (progress.game === game || !isHeard(action, progress.game)) {
      return { game: progress.game, answers: [] }
    }
    settle(progress, mechanics, 0)
  }
  return { game: withEvents(progress.game, progress.events), answers: progress.answers }
}
