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
  readonly apply: (action: Action | Tick) => void
  /** Infinity exactly while time stands still. */
  readonly msUntilWake: () => number
  readonly subscribe: (listener: () => void) => unknown
}

export function createRunner<Action>(game: Runnable<Action>): Runner<Action> {
  let owners = 0
  let queue: Action[] | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  // Whole milliseconds on the `performance.now()` scale.
  let tickedTo = 0
  let wakeAt = Infinity

  function schedule(): void {
    if (queue) return
    const sleep = owners > 0 ? game.msUntilWake() : Infinity
    const now = performance.now()
    if (wakeAt === Infinity) tickedTo = Math.floor(now)
    const due = tickedTo + Math.ceil(sleep)
    if (due === wakeAt && timer !== undefined) return
    wakeAt = due
    clearTimeout(timer)
    timer = due === Infinity ? undefined : setTimeout(wake, Math.max(SHORTEST_SLEEP_MS, due - now))
  }

  function catchUp(timeStamp: number): void {
    const now = Math.floor(Math.min(timeStamp, performance.now()))
    if (wakeAt === Infinity || !(now > tickedTo)) return
    const ms = Math.min(now, Math.max(wakeAt, tickedTo) + STALL_MS) - tickedTo
    tickedTo = now
    guarded(() => game.apply({ type: 'tick', ms }))
  }

  /** Dispatches made meanwhile, by listeners, wait their turn. */
  function exclusively(work: () => void): void {
    const waiting: Action[] = (queue = [])
    try {
      work()
    } finally {
      for (const action of waiting) guarded(() => game.apply(action))
      queue = undefined
      schedule()
    }
  }

  function wake(): void {
    timer = undefined
    exclusively(() => catchUp(Infinity))
  }

  game.subscribe(schedule)
  return {
    dispatch(action, timeStamp = Infinity) {
      if (queue) return void queue.push(action)
      exclusively(() => {
        catchUp(timeStamp)
        game.apply(action)
      })
    },
    runClock() {
      owners++
      schedule()
      return () => {
        owners--
        schedule()
      }
    },
  }
}
