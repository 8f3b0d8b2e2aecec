import type { Handling } from '@tetris/engine'
import { useEffect, useRef } from 'react'
import { useStore } from 'zustand'
import type { GameSource } from '../store/store.js'

/** Keeps a `handling` prop live. A store that was never given one keeps its own. */
export function useHandling(store: GameSource, handling: Partial<Handling> | undefined): void {
  const wasGiven = useRef(false)
  // A loaded game brings its own handling, which the prop then overrules.
  const inForce = useStore(store, ({ game }) => game.handling)
  useEffect(() => {
    if (handling || wasGiven.current) {
      store.getState().dispatch({ type: 'setHandling', handling: handling ?? {} }, 0)
    }
    wasGiven.current = handling !== undefined
  }, [store, handling, inForce])
}
