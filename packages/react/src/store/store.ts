import {
  createGame,
  createRecorder,
  gameOptions,
  msUntilChange,
  reduce,
  TetrisError,
} from '@tetris/engine'
import type { Action, GameOptions, GameState, Recorder, Replay } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import { createRunner, type StartAction } from './runner.js'
import { msUntilNextSecond, show, type TetrisStoreState } from './source.js'

/**
 * A vanilla zustand store that holds a game and records it. Like a dispatch, a `load`, `reset` or
 * `setState` made inside a callback or listener is queued until that returns.
 */
export interface TetrisStore extends StoreApi<TetrisStoreState> {
  /** The replay of the game so far. */
  readonly getReplay: () => Replay
  /**
   * Replaces the game, with no keys held; one that was playing resumes. Pass the replay that led
   * to it, or recording begins from there.
   */
  readonly load: (game: GameState, replay?: Replay) => void
  /**
   * Makes a new `ready` game. `options` replace the store's, whole; without them it keeps its own.
   * A game that was playing is paused first, so that `<AutoSave>` keeps it.
   */
  readonly reset: (options?: GameOptions) => void
  /** The options that it was made with, or last reset with. */
  readonly getOptions: () => GameOptions
  /** Lets real time pass until the returned function is called. `<Tetris>` does it while mounted. */
  readonly runClock: () => () => void
  /** Sets the seconds that each start waits. `<Tetris countdown>` does it while mounted. */
  readonly setCountdown: (seconds: number) => void
}

/** The `ready` game that a restart with this seed would begin. */
export function readyAgain(game: GameState, seed: StartAction['seed']): GameState {
  return createGame({ ...gameOptions(game), seed: seed ?? game.seed })
}

/** A pause lets go of the keys that were held. An empty tick drops the events, which are old. */
function atRest(game: GameState): GameState {
  if (!game?.rules) throw new TetrisError('invalid-option', 'load takes a game, as from parseGame')
  return reduce(reduce(game, { type: 'pause' }), { type: 'tick', ms: 0 })
}

/**
 * Makes a store for `<Tetris store>`, through which a host can read and drive the game. Its clock
 * runs only while it is mounted there and playing. Without a `seed`, each start picks a new one.
 *
 * @example
 * const store = createTetrisStore({ goal: { type: 'lines', lines: 40 } })
 * store.getState().dispatch({ type: 'start' })
 */
export function createTetrisStore(options: GameOptions = {}): TetrisStore {
  // The recorder has the game. The zustand store shows it to listeners after each change.
  let recorder = createRecorder(createGame(options))
  const runner = createRunner<Action>({
    getStatus: () => recorder.game.status,
    wantsFreshSeed: () => options.seed === undefined,
    apply: (action) => recorder.dispatch(action).events.length > 0,
    makeReady(seed) {
      recorder = createRecorder(readyAgain(recorder.game, seed))
    },
    msUntilWake: () => Math.min(msUntilChange(recorder.game), msUntilNextSecond(recorder.game)),
    publish: (countdown) => show(shown, recorder.game, countdown),
  })
  const shown = createStore<TetrisStoreState>(() => ({
    game: recorder.game,
    dispatch: runner.dispatch,
  }))

  function putIn(other: Recorder): void {
    recorder = other
    runner.cancelCountdown()
  }

  return {
    ...shown,
    runClock: runner.runClock,
    setCountdown: runner.setCountdown,
    getOptions: () => options,
    getReplay: () => recorder.replay(),
    load(game, replay) {
      const loaded = createRecorder(atRest(game), replay)
      runner.change(() => putIn(loaded))
      if (game.status === 'playing') runner.dispatch({ type: 'resume' })
    },
    reset(wanted = options) {
      const ready = createRecorder(createGame(wanted))
      if (recorder.game.status === 'playing') runner.dispatch({ type: 'pause' })
      runner.change(() => {
        options = wanted
        putIn(ready)
      })
    },
    setState(update, replace?: boolean) {
      runner.change(() => {
        const state = { ...shown.getState(), game: recorder.game }
        const changes = typeof update === 'function' ? update(state) : update
        const next = (replace ? changes : { ...state, ...changes }) as TetrisStoreState
        // A game that is put in like this has no history.
        if (next.game !== state.game) putIn(createRecorder(next.game))
        shown.setState(next, true)
      })
    },
  }
}
