// Runs `chooseAttack` where it cannot hold up the player: in a worker or, with little effort, here.
import { msUntilChange, type Action, type GameState } from '@tetris/engine'
import { chooseAttack, type AttackOptions } from '@tetris/engine/bot'

export interface Thinker {
  readonly choose: (game: GameState) => Action[] | Promise<Action[]>
  readonly close: () => void
}

/** A millisecond or two, which fits in any frame. */
const MAIN_THREAD_EFFORT = 2000
/** How long an answer from the worker is awaited, in milliseconds. */
const PATIENCE_MS = 1000
/** A piece that falls a row in less than this many milliseconds lands before an answer can come. */
const FASTEST_FALL_MS = 10

export function createThinker(options: AttackOptions): Thinker {
  const { effort = Infinity } = options
  const chooseHere = (game: GameState): Action[] =>
    chooseAttack(game, { ...options, effort: Math.min(effort, MAIN_THREAD_EFFORT) })
  let worker: Promise<Worker | void> | undefined
  /** Set while the worker has a question. Without actions, the main thread answers it. */
  let answer: ((actions?: Action[]) => void) | undefined
  let patience: ReturnType<typeof setTimeout> | undefined

  function settle(actions?: Action[]): void {
    clearTimeout(patience)
    answer?.(actions)
    answer = undefined
  }

  function close(): void {
    void worker?.then((started) => started?.terminate())
    worker = undefined
    settle()
  }

  async function openWorker(): Promise<Worker> {
    const { startWorker } = await import('./start-worker.js')
    const started = startWorker()
    started.addEventListener('message', ({ data }: MessageEvent<Action[]>) => settle(data))
    started.addEventListener('error', close)
    return started
  }

  if (effort > MAIN_THREAD_EFFORT && 'Worker' in globalThis) worker = openWorker().catch(close)

  function choose(game: GameState): Action[] | Promise<Action[]> {
    // A worker that is still at an old question gets no more, so they never pile up.
    if (!worker || answer || msUntilChange(game) < FASTEST_FALL_MS) return chooseHere(game)
    void worker.then((started) => started?.postMessage([game, options]))
    const answered = new Promise<Action[] | undefined>((resolve) => {
      answer = resolve
      patience = setTimeout(() => resolve(undefined), PATIENCE_MS)
    })
    return answered.then((actions) => actions ?? chooseHere(game))
  }

  return { choose, close }
}
