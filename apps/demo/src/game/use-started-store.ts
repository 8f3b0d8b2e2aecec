import { createTetrisStore, type TetrisStore } from '@tetris/react'
import { useState } from 'react'
import { gameOptions, type Scene } from './scene.js'

/** A store whose game skips the ready screen. */
export function useStartedStore(scene: Scene): TetrisStore {
  const [store] = useState(() => {
    const started = createTetrisStore(gameOptions(scene))
    started.getState().dispatch({ type: 'start' })
    return started
  })
  return store
}
