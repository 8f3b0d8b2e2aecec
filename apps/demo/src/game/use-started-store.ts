import { createTetrisStore, type TetrisStore } from '@tetris/react'
import { useState } from 'react'
import { allOptions, type Scene } from './scene.js'

function startedStore(scene: Scene): TetrisStore {
  const store = createTetrisStore(allOptions(scene))
  store.getState().dispatch({ type: 'start' })
  return store
}

/** A store whose game skips the ready screen; a new one whenever `key` changes. */
export function useStartedStore(scene: Scene, key?: unknown): TetrisStore {
  const [made, setMade] = useState(() => ({ key, store: startedStore(scene) }))
  if (made.key !== key) setMade({ key, store: startedStore(scene) })
  return made.store
}
