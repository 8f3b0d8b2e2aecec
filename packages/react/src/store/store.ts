import { createGame, createRecorder, gameStats, msUntilChange, reduce } from '@tetris/engine'
import type { Action, GameEvent, GameOptions, GameState, Replay } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { guarded } from './guarded.js'
import { createRunner } from './runner.js'

/** What a store holds, and what `useTetris` selects from. */
export interface TetrisStoreState {
  readonly game: GameState
  /**
   * Reduces an action. One made inside a callback or listener is queued until that returns.
   *
   * @param timeStamp The `timeStamp` of the DOM event behind it, so that a slow frame does not
   * shift its timing. The present by default.
   */
  readonly dispatch: (action: Action, timeStamp?: number) => void
}

/** All that a component needs of a game, be it solo, one seat of a match, or a replay. */
export type GameSource = StoreApi<TetrisStoreState>

/** A vanilla zustand store that holds a game and records it. */
export interface TetrisStore extends StoreApi<TetrisStoreState> {
  /** The replay of the game so far. */
  readonly getReplay: () => Replay
  /**
   * Replaces the game, with no keys held; one that was playing resumes. Pass the replay that led
   * to it, or recording begins from there.
   */
  readonly load: (game: GameState, replay?: Replay) => void
  /** @internal */
  readonly runClock: () => () => void
  /** @internal */
  readonly options?: GameOptions
}

/** Gives a start or restart a random seed, unless it or the options have one. */
export function withFreshSeed<Given extends { readonly type: string }>(
  action: Given,
  options?: GameOptions,
): Given {
  const starts = action?.type === 'start' || action?.type === 'restart'
  if (!starts || options?.seed !== undefined || (action as { seed?: number }).seed !== undefined)
    return action
  return { ...action, seed: Math.floor(Math.random() * 2 ** 32) }
}

/** Waking on each whole second keeps a shown time current. */
export function msUntilNextSecond(game: GameState): number {
  return 1000 - (gameStats(game).timeMs % 1000)
}

/**
 * Makes a store for `<Tetris store>`, through which a host can read and drive the game. Its clock
 * runs only while it is mounted there and playing. Without a `seed`, each start picks a new one.
 *
 * @example
 * const store = createTetrisStore({ goal: { type: 'lines', lines: 40 } })
 * store.getState().dispatch({ type: 'start' })
 */
export function createTetrisStore(options?: GameOptions): TetrisStore {
  let recorder = createRecorder(createGame(options))
  let published = recorder.game
  const store = createStore<TetrisStoreState>(() => ({
    game: recorder.game,
    dispatch: (action, timeStamp) => runner.dispatch(action, timeStamp),
  }))

  /** A game put in with `setState` has no history. */
  function currentRecorder(): typeof recorder {
    const { game } = store.getState()
    if (game !== published) recorder = createRecorder((published = game))
    return recorder
  }

  function publish(): void {
    if (recorder.game !== published) store.setState({ game: (published = recorder.game) })
  }

  const runner = createRunner<Action>({
    apply(action, ms) {
      // Listeners hear of the time that passed on its own only if something happened in it.
      if (ms > 0 && currentRecorder().dispatch({ type: 'tick', ms }).events.length > 0)
        guarded(publish)
      try {
        currentRecorder().dispatch(withFreshSeed(action, options))
      } finally {
        publish()
      }
    },
    msUntilWake() {
      const { game } = store.getState()
      if (game.status !== 'playing') return Infinity
      return Math.min(msUntilChange(game), msUntilNextSecond(game))
    },
    subscribe: store.subscribe,
  })

  return Object.assign(store, {
    options,
    runClock: runner.runClock,
    getReplay: () => currentRecorder().replay(),
    load(game: GameState, replay?: Replay) {
      // Pausing lets go of the keys that were held then, and stops the clock. An empty tick drops
      // the old events, which must not fire again.
      const paused = reduce(reduce(game, { type: 'pause' }), { type: 'tick', ms: 0 })
      recorder = createRecorder(paused, replay)
      store.setState({ game: (published = paused) })
      if (game.status === 'playing') runner.dispatch({ type: 'resume' })
    },
  })
}

/** Calls back for every action that caused events, since React may skip states. */
export function onEvents(
  store: GameSource,
  listener: (events: readonly GameEvent[], game: GameState) => void,
): () => void {
  return store.subscribe(({ game }, before) => {
    if (game !== before.game && game.events.length > 0) guarded(() => listener(game.events, game))
  })
}
