import { createPlayback, type Replay } from '@tetris/engine'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { TetrisStoreState } from '../store/source.js'

export interface ViewerState extends TetrisStoreState {
  /** The time played at the moment shown. */
  readonly ms: number
}

export interface Viewer {
  readonly store: StoreApi<ViewerState>
  readonly startMs: number
  readonly endMs: number
  /** Jumps, with no effects. */
  readonly seek: (ms: number) => void
  /** Plays on, with the events on the way. */
  readonly advance: (ms: number) => void
}

export function createViewer(replay: Replay): Viewer {
  const { startMs, endMs, stateAt } = createPlayback(replay)
  // A replay is only watched, so its store ignores actions.
  const store = createStore<ViewerState>(() => ({
    game: stateAt(startMs),
    ms: startMs,
    dispatch() {},
  }))
  const show = (wanted: number, since?: number): void => {
    const ms = Math.min(wanted, endMs)
    store.setState({ ms, game: stateAt(ms, since) })
  }
  return {
    store,
    startMs,
    endMs,
    seek: (ms) => show(ms),
    advance: (ms) => show(store.getState().ms + ms, store.getState().ms),
  }
}
