import { createContext, useContext, type Context } from 'react'
import type { GameResult } from '../store/result.js'

/** How the game that has just ended stands against those before it. */
export interface Standing {
  /** The best result of its mode before it; undefined if there was none. */
  readonly best: GameResult | undefined
  readonly isNewBest: boolean
}

/** What the over screen can offer beyond the game's own figures. */
export interface Outcome extends Partial<Standing> {
  /** Undefined unless the host has a place to show a replay. */
  readonly watchReplay?: () => void
  /** For what keeps the results. It holds until the game is no longer over. */
  readonly setStanding?: (standing: Standing) => void
}

export const OutcomeContext: Context<Outcome> = createContext<Outcome>({})

export function useOutcome(): Outcome {
  return useContext(OutcomeContext)
}
