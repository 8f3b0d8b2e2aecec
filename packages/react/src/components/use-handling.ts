import type { Handling } from '@tetris/engine'
import { useEffect, useRef } from 'react'
import type { GameSource } from '../store/store.js'

/** Keeps a `handling` prop live. A store that was never given one keeps its own. */
export function useHandling(store: GameSource, handling: Partial<Handling> | undefined): void {
  const wasGiven = useRef(false)
  // An unchanged handling is no action, so running after every render costs nothing.
  useEffect(() => {
    if (handling || wasGiven.current) {
      store.getState().dispatch({ type: 'setHandling', handling: handling ?? {} }, 0)
    }
    wasGiven.current = handling !== undefined
  }, [store, handling])
}
