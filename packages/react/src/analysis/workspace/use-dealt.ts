import { useState, useSyncExternalStore } from 'react'

const neverChanges = (): (() => void) => () => {}

/**
 * What `deal` makes, once, from the host's seed or else from a random one. A server and the page
 * that hydrates its markup must agree, so they deal from 0, and the page then deals again.
 */
export function useDealt<Dealt>(
  seed: number | string | undefined,
  deal: (seed: number | string) => Dealt,
): Dealt {
  const mustMatchServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => seed === undefined,
  )
  const make = (): { dealt: Dealt; isStandIn: boolean } => ({
    dealt: deal(mustMatchServer ? 0 : (seed ?? Math.floor(Math.random() * 2 ** 32))),
    isStandIn: mustMatchServer,
  })
  const [made, setMade] = useState(make)
  if (made.isStandIn && !mustMatchServer) setMade(make())
  return made.dealt
}
