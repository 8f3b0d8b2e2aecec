// One seat's game as a zustand store. Whoever drives it, be it a clock on this page, a server or a
// replay, the same components show it.
import { gameStats, reduce } from '@tetris/engine'
import type { Action, GameEvent, GameState, Handling, Replay } from '@tetris/engine'
import { createStore, type StateCreator, type StoreApi } from 'zustand/vanilla'
import { guarded } from './guarded.js'
import type { Standing } from './result.js'

/** An action as the cause of a change. */
export interface ActionCause<Taken = Action> {
  readonly type: 'action'
  readonly action: Taken
  /** Time that passed just before it, in which nothing happened. */
  readonly afterMs?: number
}

/** Why a game changed. Only after an `action` are its `events` news. */
export type Cause = ActionCause | { readonly type: 'load' | 'undo' | 'redo' | 'reset' }

/** What a store holds, and what `useTetris` selects from. */
export interface TetrisStoreState {
  readonly game: GameState
  /** What last changed `game` or `countdown`; `reset` for a new store. */
  readonly cause: Cause
  /**
   * Reduces an action. One made inside a callback or listener is queued until that returns.
   *
   * @param timeStamp The `timeStamp` of the DOM event behind it, so that a slow frame does not
   * shift its timing. The present by default.
   */
  readonly dispatch: (action: Action, timeStamp?: number) => void
  /** The seconds left of a countdown, rounded up: 3, 2, 1. Undefined while none is running. */
  readonly countdown?: number
  /** How the game that has just ended compares with the best, where the settings `rank` it. */
  readonly standing?: Standing
}

/** What holds for every game that a store has. */
export interface StoreSettings {
  /** The player's handling, which a loaded or reset game takes too. */
  readonly handling?: Partial<Handling>
  /** The seconds that each start waits. */
  readonly countdown?: number
  /** Asked once as a game ends. Its answer is the state's `standing`. */
  readonly rank?: (game: GameState, replay: Replay) => Standing | undefined
}

/** All that a component needs of a game. */
export interface GameSource extends StoreApi<TetrisStoreState> {
  /** Lays settings over those in force, until the returned function is called. */
  readonly configure: (settings: StoreSettings) => () => void
  /** Lets the real time pass that is due by `timeStamp`, or by now. */
  readonly catchUp: (timeStamp?: number) => void
}

/** What a seat's store asks of its driver. A seat that is only watched needs neither. */
export interface Driver {
  readonly dispatch?: TetrisStoreState['dispatch']
  readonly catchUp?: GameSource['catchUp']
}

/** The driver's side of a seat. */
export interface SeatStore {
  readonly store: GameSource
  /** Makes one change, and so one notification; none if the game and the countdown are as before. */
  readonly show: (game: GameState, cause: Cause, countdown?: number, standing?: Standing) => void
  readonly getSettings: () => StoreSettings
}

export type GameCreator = StateCreator<TetrisStoreState>

/** zustand's `set` as `devtools` extends it. Other middleware passes the name on, or ignores it. */
type NamedSet = (changes: Partial<TetrisStoreState>, replace: false, name: { type: string }) => void

function ignore(): void {}

export function createSeatStore(
  game: GameState,
  { dispatch = ignore, catchUp = ignore }: Driver = {},
  middleware = (creator: GameCreator): GameCreator => creator,
): SeatStore {
  let set: NamedSet
  const creator = middleware((given) => {
    set = given
    return { game, cause: { type: 'reset' }, dispatch }
  })
  const api = createStore<TetrisStoreState>((setState, get, made) => {
    // Otherwise a listener that throws would keep the change from those after it.
    const { subscribe } = made
    made.subscribe = (listener) =>
      subscribe((state, before) => guarded(() => listener(state, before)))
    return creator(setState, get, made)
  })
  const layers: StoreSettings[] = []
  const getSettings = (): StoreSettings => Object.assign({}, ...layers)

  /** Dispatches only what makes a difference, since a replay would record it. */
  function applyHandling(handling: Partial<Handling> | undefined): void {
    const action = handling && ({ type: 'setHandling', handling } as const)
    const present = api.getState().game
    if (action && reduce(present, action).handling !== present.handling) dispatch(action)
  }

  function configure(settings: StoreSettings): () => void {
    const layer = { ...settings }
    applyHandling(layer.handling)
    layers.push(layer)
    return () => {
      if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1)
      if (layer.handling) applyHandling(getSettings().handling)
    }
  }

  return {
    store: Object.assign(api, { configure, catchUp }),
    getSettings,
    show(next, cause, countdown, standing) {
      const shown = api.getState()
      if (next === shown.game && countdown === shown.countdown) return
      const name = cause.type === 'action' ? cause.action : cause
      // Middleware may throw after the change is made, as `persist` does when storage is full.
      guarded(() => set({ game: next, cause, countdown, standing }, false, name))
    },
  }
}

/** What a change has to report: nothing, unless an action made it. */
export function newEvents(
  { game, cause }: TetrisStoreState,
  before: TetrisStoreState,
): readonly GameEvent[] {
  return cause.type === 'action' && game !== before.game ? game.events : []
}

/** Calls back for every action that caused events, since React may skip states. */
export function onEvents(
  store: GameSource,
  listener: (events: readonly GameEvent[], game: GameState) => void,
): () => void {
  return store.subscribe((state, before) => {
    const events = newEvents(state, before)
    if (events.length > 0) listener(events, state.game)
  })
}

/** Waking on each whole second keeps a shown time current. */
export function msUntilNextSecond(game: GameState): number {
  return 1000 - (gameStats(game).timeMs % 1000)
}
