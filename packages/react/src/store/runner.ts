// The one way in for every change to a game or a match. It puts changes and real time in one
// order, and holds a start back for the countdown.
import type { Action, GameStatus } from '@tetris/engine'
import { createClock } from './clock.js'
import { guarded } from './guarded.js'

/** The actions that a game and a match both take. */
type SharedAction = Extract<Action, { type: 'start' | 'restart' | 'pause' | 'resume' | 'tick' }>
export type StartAction = Extract<Action, { type: 'start' | 'restart' }>

/** A game or a match. Only `publish` may tell listeners of anything. */
export interface Runnable<Own> {
  readonly getStatus: () => GameStatus
  /** Whether a start that names no seed gets a random one. */
  readonly wantsFreshSeed: () => boolean
  /** Reduces an action, and says whether it caused events. */
  readonly apply: (action: Own | SharedAction) => boolean
  /** Goes back to `ready`, with the pieces that this seed will deal. */
  readonly makeReady: (seed: StartAction['seed']) => void
  /** Asked only while it is playing. */
  readonly msUntilWake: () => number
  /** Shows listeners the present state, if they have not seen it. */
  readonly publish: (countdown: number | undefined) => void
}

export interface Runner<Own> {
  /** Lets time pass up to `timeStamp`, and then takes the action. */
  readonly dispatch: (action: Own | SharedAction, timeStamp?: number) => void
  /** Runs a step that is no action, such as a load, in its turn among them. */
  readonly change: (step: () => void) => void
  /** For a step that puts in another game. */
  readonly cancelCountdown: () => void
  /** Runs the clock until the returned function is called. Several callers share one clock. */
  readonly runClock: () => () => void
  /** Sets the seconds that each later start waits; 0 for none. */
  readonly setCountdown: (seconds: number) => void
}

function isStart(action: { readonly type: string }): action is StartAction {
  return action?.type === 'start' || action?.type === 'restart'
}

export function createRunner<Own extends { readonly type: string }>(
  game: Runnable<Own>,
): Runner<Own> {
  const clock = createClock(catchUp)
  let clockOwners = 0
  /** While a change is under way, those that listeners ask for wait here. */
  let waiting: (() => void)[] | undefined
  let countdownSeconds = 0
  /** Above 0 exactly while a countdown runs. */
  let msUntilStart = 0

  function publish(): void {
    game.publish(msUntilStart > 0 ? Math.ceil(msUntilStart / 1000) : undefined)
  }

  function setAlarm(): void {
    if (clockOwners === 0) clock.wakeAfter(Infinity)
    else if (msUntilStart > 0) clock.wakeAfter(msUntilStart % 1000 || 1000)
    else clock.wakeAfter(game.getStatus() === 'playing' ? game.msUntilWake() : Infinity)
  }

  /** Says whether anything happened. Lateness is not taken out of a game that it starts. */
  function pass(ms: number): boolean {
    if (ms === 0) return false
    if (msUntilStart === 0) return game.apply({ type: 'tick', ms })
    msUntilStart = Math.max(0, msUntilStart - ms)
    return msUntilStart === 0 && game.apply({ type: 'start' })
  }

  function runAndPublish(step: () => void): void {
    try {
      step()
    } finally {
      publish()
    }
  }

  function change(step: () => void, timeStamp?: number): void {
    if (waiting) return void waiting.push(step)
    waiting = []
    try {
      // Listeners hear of the time that passed on its own only if something happened in it.
      guarded(() => pass(clock.takeElapsed(timeStamp)) && publish())
      runAndPublish(step)
    } finally {
      for (const next of waiting) guarded(() => runAndPublish(next))
      waiting = undefined
      setAlarm()
    }
  }

  function catchUp(): void {
    change(() => {})
  }

  function start({ type, seed }: StartAction): void {
    if (seed === undefined && game.wantsFreshSeed()) seed = Math.floor(Math.random() * 2 ** 32)
    const status = game.getStatus()
    const isUnderWay = status === 'playing' || status === 'paused' || msUntilStart > 0
    if (countdownSeconds === 0) game.apply({ type, seed })
    else if (type === 'restart' || !isUnderWay) game.makeReady(seed)
    else return
    msUntilStart = Math.ceil(countdownSeconds * 1000)
  }

  function cancelCountdown(): void {
    msUntilStart = 0
  }

  function take(action: Own | SharedAction): void {
    if (isStart(action)) return start(action)
    game.apply(action)
    if (action.type === 'pause') cancelCountdown()
  }

  return {
    dispatch: (action, timeStamp) => change(() => take(action), timeStamp),
    change,
    cancelCountdown,
    runClock() {
      let isOwner = true
      clockOwners++
      catchUp()
      return () => {
        if (isOwner) clockOwners--
        isOwner = false
        catchUp()
      }
    },
    setCountdown(seconds) {
      countdownSeconds = seconds > 0 ? seconds : 0
    },
  }
}
