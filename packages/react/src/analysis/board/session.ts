// One history for all that changes an analysis board: an edit, a lock, a hold and a restart. Any of
// them can therefore be undone, and no key loses a position.
import type { Action, GameState, Rules } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { atThisInstant } from '../../store/instant.js'
import { onEvents } from '../../store/source.js'
import { createTetrisStore, type TetrisStore } from '../../store/store.js'
import { positionIn, startedGame, type Position } from './position.js'

export interface Step {
  readonly position: Position
  /** The game as its piece came into play. */
  readonly game: GameState
  /** The position that was last set up. It is `position` itself until a piece is played. */
  readonly origin: Position
}

interface History {
  readonly steps: readonly Step[]
  readonly at: number
}

export interface Session {
  readonly rules: Rules
  readonly store: TetrisStore
  readonly history: StoreApi<History>
  /**
   * @param run Changes that follow each other with the same `run`, such as the letters typed into
   * one field, are one step.
   * @throws `TetrisError` if no game can be made of the position.
   */
  readonly setUp: (position: Position, run?: unknown) => void
  readonly go: (offset: -1 | 1) => void
  /** Plays a move that was worked out for the present step, wherever its piece has been moved. */
  readonly play: (actions: readonly Action[]) => void
}

export function createSession(first: Position, rules: Rules, seed: number | string): Session {
  const stepAt = (position: Position, dealSeed = seed): Step => ({
    position,
    game: startedGame(position, rules, dealSeed),
    origin: position,
  })
  const history = createStore<History>(() => ({ steps: [stepAt(first)], at: 0 }))
  const present = (): Step => history.getState().steps[history.getState().at]!
  const store = createTetrisStore()
  store.load(present().game)
  let lastRun: unknown

  function add(step: Step, run?: unknown): void {
    const { steps, at } = history.getState()
    const kept = steps.slice(0, run !== undefined && run === lastRun ? at : at + 1)
    lastRun = run
    history.setState({ steps: [...kept, step], at: kept.length })
  }

  onEvents(store, (events, game) => {
    const { position, origin } = present()
    const has = (wanted: string): boolean => events.some(({ type }) => type === wanted)
    if (has('lock') || has('hold')) add({ position: positionIn(game, rules.columns), game, origin })
    else if (has('start') && position !== origin) add({ position: origin, game, origin })
    else if (has('start')) {
      // Nothing had been played, so this only deals again. What could be redone still can.
      history.setState(({ steps, at }) => ({ steps: steps.with(at, { position, game, origin }) }))
    }
  })

  return {
    rules,
    store,
    history,
    setUp(position, run) {
      const step = stepAt(position, present().game.seed)
      add(step, run)
      store.load(step.game)
    },
    go(offset) {
      const { steps, at } = history.getState()
      if (!steps[at + offset]) return
      lastRun = undefined
      history.setState({ at: at + offset })
      store.load(present().game)
    },
    play(actions) {
      store.load(present().game)
      actions.forEach(atThisInstant(store))
    },
  }
}
