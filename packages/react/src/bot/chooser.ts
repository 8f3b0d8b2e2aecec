import { reduce, type Action, type GameState, type Placement } from '@tetris/engine'
import { guarded } from '../store/guarded.js'

/**
 * Gives the actions that play one piece, as `chooseMove` does, at once or later. `signal` is
 * aborted when the answer is no longer wanted.
 */
export type Chooser = (
  game: GameState,
  signal: AbortSignal,
) => readonly Action[] | PromiseLike<readonly Action[]>

/** What is to be done with a piece, apart from how and when. */
export interface Plan {
  readonly holds: boolean
  readonly target: Placement
}

export function lockIn({ events }: GameState): Placement | undefined {
  const lock = events.find((event) => event.type === 'lock')
  return lock && { cells: lock.cells, spin: lock.spin }
}

/** Tries the actions on a copy to see where they put the piece. `null` if there are none. */
function planOf(asked: GameState, actions: readonly Action[]): Plan | null {
  if (!Array.isArray(actions as unknown))
    throw new TypeError("A bot's chooser must give a list of actions")
  let game = asked
  let holds = false
  for (const action of actions) {
    game = reduce(game, action)
    holds ||= game.events.some(({ type }) => type === 'hold')
    const target = lockIn(game)
    if (!target) continue
    // Throws for a target that the actions reached only by changing the game, which no keys could.
    reduce(holds ? reduce(asked, { type: 'hold' }) : asked, { type: 'place', placement: target })
    return { holds, target }
  }
  if (actions.length === 0) return null
  throw new TypeError("A bot's actions must lock the piece, as place and hardDrop do")
}

function isLater(answer: ReturnType<Chooser>): answer is PromiseLike<readonly Action[]> {
  return typeof (Object(answer) as { then?: unknown }).then === 'function'
}

/**
 * Asks for a plan, and hands it on unless `signal` was aborted meanwhile. A chooser that answers at
 * once is followed at once, since under fast gravity even a moment's wait loses the piece.
 */
export function askForPlan(
  choose: Chooser,
  game: GameState,
  signal: AbortSignal,
  follow: (plan: Plan) => void,
): void {
  const unlessStale = (step: () => void): void => {
    if (!signal.aborted) guarded(step)
  }
  const take = (actions: readonly Action[]): void => {
    const plan = planOf(game, actions)
    if (plan) follow(plan)
  }
  guarded(() => {
    const answer = choose(game, signal)
    if (!isLater(answer)) return take(answer)
    answer.then(
      (actions) => unlessStale(() => take(actions)),
      (error: unknown) =>
        unlessStale(() => {
          throw error
        }),
    )
  })
}
