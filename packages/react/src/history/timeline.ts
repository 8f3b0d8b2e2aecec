import { gameStats, type GameState, type Replay } from '@tetris/engine'
import type { TetrisStore } from '../store/store.js'

/** The game as a piece came into play, and how many of the replay's inputs led to it. */
interface Step {
  readonly game: GameState
  readonly inputCount: number
}

export interface Timeline {
  readonly has: (offset: -1 | 1) => boolean
  readonly go: (offset: -1 | 1) => void
  /** Follows the game until the returned function is called. */
  readonly follow: (onChange: () => void) => () => void
}

/** Keeps the game as it was after each lock and each hold, since it began or was loaded. */
export function createTimeline(store: TetrisStore): Timeline {
  const steps: Step[] = []
  let at = -1
  /** The replay up to the last step. Each earlier step's is a beginning of it. */
  let replay: Replay | undefined
  let noted: GameState | undefined

  function note(): void {
    const { game } = store.getState()
    if (game === noted) return
    noted = game
    const types = game.events.map(({ type }) => type)
    const isStep = types.includes('lock') || types.includes('hold')
    // Another game comes in by a start, or else stands still for a moment.
    if (steps.length > 0 && game.status === 'playing' && !isStep && !types.includes('start')) return
    const present = store.getReplay()
    const isSameGame = present.start === replay?.start
    if (isSameGame && !isStep) return
    steps.length = isSameGame ? at + 1 : 0
    if (game.status !== 'ready') steps.push({ game, inputCount: present.inputs.length })
    at = steps.length - 1
    replay = game.status === 'ready' ? undefined : present
  }

  return {
    has: (offset) => steps[at + offset] !== undefined,
    go(offset) {
      const { dispatch } = store.getState()
      // A piece may be due to lock, and a callback may ask before `follow` has heard of a lock.
      dispatch({ type: 'tick', ms: 0 })
      note()
      const step = steps[at + offset]
      if (!step || !replay) return
      at += offset
      const { handling } = store.getState().game
      store.load(step.game, {
        start: replay.start,
        inputs: replay.inputs.slice(0, step.inputCount),
        endMs: gameStats(step.game).timeMs,
      })
      if (handling !== step.game.handling) dispatch({ type: 'setHandling', handling })
    },
    follow(onChange) {
      note()
      return store.subscribe(() => {
        note()
        onChange()
      })
    },
  }
}
