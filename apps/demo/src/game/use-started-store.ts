import { createTetrisStore, type TetrisStore } from '@tetris/react'
import { useState } from 'react'
import { allOptions, type GameConfig } from './config.js'

function startedStore(config: GameConfig): TetrisStore {
  const store = createTetrisStore(allOptions(config))
  store.getState().dispatch({ type: 'start' })
  return store
}

/** A store whose game skips the ready screen; a new one whenever `key` changes. */
export function useStartedStore(config: GameConfig, key?: unknown): TetrisStore {
  const [made, setMade] = useState(() => ({ key, store: startedStore(config) }))
  if (made.key !== key) setMade({ key, store: startedStore(config) })
  return made.store
}
