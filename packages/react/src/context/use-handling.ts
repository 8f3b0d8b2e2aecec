import { reduce, type Handling } from '@tetris/engine'
import { useEffect, useRef } from 'react'
import type { GameSource } from '../store/source.js'
import { useLatest } from './use-latest.js'

/** The props that ask for a store's handling. Of several, the one that changed last has its way. */
const requests = /* @__PURE__ */ new WeakMap<GameSource, Partial<Handling>[]>()

/** Dispatches only what makes a difference, since a replay would record it. */
function setHandling(store: GameSource, handling: Partial<Handling> | undefined): void {
  if (!handling) return
  const { game, dispatch } = store.getState()
  const action = { type: 'setHandling', handling } as const
  if (reduce(game, action).handling !== game.handling) dispatch(action)
}

/** Keeps a handling in force, even over a loaded game's own, until the returned function is called. */
function request(store: GameSource, handling: Partial<Handling>): () => void {
  const all = requests.get(store) ?? []
  requests.set(store, all)
  all.push(handling)
  setHandling(store, handling)
  const unsubscribe = store.subscribe(({ game }, before) => {
    if (game.handling !== before.game.handling && all.at(-1) === handling) {
      setHandling(store, handling)
    }
  })
  return () => {
    unsubscribe()
    all.splice(all.indexOf(handling), 1)
  }
}

/** Keeps a `handling` prop live. A store that was never given one keeps its own. */
export function useHandling(store: GameSource, handling: Partial<Handling> | undefined): void {
  const latest = useLatest(handling)
  const wasGiven = useRef(false)
  const values = JSON.stringify(handling)
  useEffect(() => {
    const given = latest.current
    if (!given && wasGiven.current) setHandling(store, requests.get(store)?.at(-1) ?? {})
    wasGiven.current = Boolean(given)
    return given && request(store, { ...given })
  }, [store, values, latest])
}
