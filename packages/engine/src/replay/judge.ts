// Plays a replay as it is read, so that the first fault ends the work and no input is kept.
import { isSameJson } from '../base/hashes.js'
import type { Action } from '../game/actions.js'
import type { GameState } from '../game/state.js'
import type { TimedAction } from '../mechanics/mechanic.js'
import { playAction } from '../mechanics/with-mechanics.js'
import { micros } from '../rules/rules.js'
import { demandHandling, type Expectation } from './expected.js'
import type { OpenReplay } from './format.js'
import { createHumanLimits } from './human.js'
import { isJsonAction, jsonOfAction } from './json-actions.js'
import { Refusal } from './refusal.js'
import { checkArrival, checkEnd, checkPieceCount } from './run.js'
import { tickTowards } from './steps.js'

function isPlayerAction(action: Action, { mechanics }: Expectation): boolean {
  if (action.type === 'trigger') return mechanics.some(({ inputs }) => inputs.includes(action.name))
  return action.type !== 'place' && !isJsonAction(action)
}

function isSameAnswer(claimed: TimedAction, due: TimedAction, { rules }: GameState): boolean {
  return (
    micros(claimed.ms) === micros(due.ms) &&
    claimed.action.type === due.action.type &&
    isSameJson(jsonOfAction(claimed.action, rules), jsonOfAction(due.action, rules))
  )
}

/**
 * The last state, and how often the game was paused. What the replay says that mechanics did is
 * never played: they are worked out again, and it must agree.
 */
export function judgeInputs(
  { start, inputs }: OpenReplay,
  expectation: Expectation,
): { end: GameState; pauses: number } {
  const objectionTo = expectation.humanLimits ? createHumanLimits() : undefined
  let game = start
  /** Answers that have been played, and that the replay has yet to show. */
  let due: TimedAction[] = []
  let pauses = 0

  function play(action: Action): void {
    const { game: after, answers } = playAction(game, action, expectation.mechanics)
    const objection = objectionTo?.(game, action, after)
    if (objection) {
      throw new Refusal('inhuman-input', `replay ${objection}, at ${after.time / 1000} ms`)
    }
    if (after.handling !== game.handling) demandHandling(expectation.handling, after.handling)
    game = after
    due = [...answers]
  }

  function waitForAnswerOr(ms: number, inputsDone: number): void {
    while (due.length === 0 && game.time < micros(ms) && game.status === 'playing') {
      play(tickTowards(game, micros(ms)))
      checkPieceCount(game.pieces, inputsDone)
    }
  }

  function judgeInput(input: TimedAction, field: string): void {
    const { ms, action } = input
    const answer = due.shift()
    if (answer) {
      if (!isSameAnswer(input, answer, start)) throw missing(answer, field)
      return
    }
    checkArrival(game, `${field}.ms`, ms)
    const mechanic = action.type === 'remember' && action.note.mechanic
    if (mechanic && !expectation.mechanics.some(({ name }) => name === mechanic)) {
      const why = `the mechanic ${JSON.stringify(mechanic)}, which expected.mechanics lacks`
      throw new Refusal('illegal-action', `replay was played with ${why}`)
    }
    if (!isPlayerAction(action, expectation)) {
      const why = 'which is neither an input of the player nor due from a mechanic'
      throw new Refusal('illegal-action', `${field} is ${action.type}, ${why}`)
    }
    if (game.status === 'over') {
      throw new Refusal('illegal-action', `${field} comes after the end of the game`)
    }
    if (action.type === 'pause') pauses++
    play(action)
  }

  play({ type: 'start' })
  for (let index = 0; ; index++) {
    const next = inputs.next()
    waitForAnswerOr(next.done ? next.value : next.value.ms, index)
    if (!next.done) {
      judgeInput(next.value, `replay.inputs[${index}]`)
      continue
    }
    if (due[0]) throw missing(due[0], `replay.inputs[${index}]`)
    checkEnd(game, next.value)
    return { end: game, pauses }
  }
}

function missing({ ms, action }: TimedAction, field: string): Refusal {
  const what =
    action.type === 'remember'
      ? `what the mechanic "${action.note.mechanic}" keeps at ${ms} ms. Was it played with other mechanics, or in another order?`
      : `the ${action.type} that a mechanic makes at ${ms} ms`
  const message = `${field} must be ${what}`
  return new Refusal('illegal-action', message)
}
