import { createContext, type Context } from 'react'

interface Teams {
  /** The team of each seat. */
  readonly ofSeats: readonly number[]
  readonly nameOf: (team: number) => string
}

/** Replays do not say who played together, so a room tells its viewer. */
export const TeamsContext: Context<Teams | undefined> = /* @__PURE__ */ createContext<
  Teams | undefined
>(undefined)
