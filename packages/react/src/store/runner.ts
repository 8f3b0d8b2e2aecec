// Puts actions and real time in one order. The clock sleeps until the game's next deadline
// rather than waking every frame, and each dispatch first ticks up to its own moment.
import { guarded } from './guarded.js'

/** Lateness beyond this is a stall, and is not counted against the player. */
const STALL_MS = 250
/** Fast gravity has deadlines far closer than any screen can show. */
const SHORTEST_SLEEP_MS = 4

interface Tick {
  readonly type: 'tick'
  readonly ms: number
}

export interface Runner<Action> {
  readonly dispatch: (action: Action, timeStamp?: number) => void
  /** Runs the clock until the returned function is called. Several callers share one clock. */
  readonly runClock: () => () => void
}

interface Runnable<Action> {
  /** Lets `ms` pass, and then takes the action. */
  readonly apply: (action: Action | Tick, ms: number) => void
  /** Infinity exactly while time stands still. */
  readonly msUntilWake: () => number
  readonly subscribe: (listener: () => void) => unknown
}

export function createRunner<Action>(game: Runnable<Action>): Runner<Action> {
  let owners = 0
  let queue: (Action | Tick)[] | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  // Whole milliseconds on the `performance.now()` scale.
  let tickedTo = 0
  let wakeAt = Infinity
  let timerAt = Infinity

  function schedule(): void {
    if (queue) return
    const sleep = owners > 0 ? game.msUntilWake() : Infinity
    const now = performance.now()
    if (wakeAt === Infinity) tickedTo = Math.floor(now)
    const due = tickedTo + Math.ceil(sleep)
    wakeAt = due
    // Waking early is harmless, and cheaper than setting a new timer at every key.
    if (timerAt <= due && due < Infinity) return
    clearTimeout(timer)
    timerAt = due
    if (due < Infinity) timer = setTimeout(wake, Math.max(SHORTEST_SLEEP_MS, due - now))
  }

  /** The time that the game has yet to be told of. */
  function takeElapsed(timeStamp: number): number {
    const now = Math.floor(Math.min(timeStamp, performance.now()))
    if (wakeAt === Infinity || !(now > tickedTo)) return 0
    const ms = Math.min(now, wakeAt + STALL_MS) - tickedTo
    tickedTo = now
    return ms
  }

  function dispatch(action: Action | Tick, timeStamp = Infinity): void {
    if (queue) return void queue.push(action)
    // Dispatches that listeners make meanwhile wait their turn.
    const waiting: (Action | Tick)[] = (queue = [])
    try {
      game.apply(action, takeElapsed(timeStamp))
    } finally {
      for (const next of waiting) guarded(() => game.apply(next, 0))
      queue = undefined
      schedule()
    }
  }

  function wake(): void {
    timerAt = Infinity
    dispatch({ type: 'tick', ms: takeElapsed(Infinity) }, 0)
  }

  game.subscribe(schedule)
  return {
    dispatch,
    runClock() {
      owners++
      schedule()
      return () => {
        dispatch({ type: 'tick', ms: 0 })
        owners--
        schedule()
      }
    },
  }
}
