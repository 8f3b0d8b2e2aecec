import type { TetrisStore } from '@tetris/react'
import { useEffect, useState } from 'react'

export interface History {
  readonly canUndo: boolean
  readonly canRedo: boolean
  /** Goes back a piece, or forward one. */
  readonly step: (by: -1 | 1) => void
}

/** Keeps the game as it was whenever a lock or a hold brought another piece into play. */
export function useHistory(store: TetrisStore): History {
  const [{ games, at }, setHistory] = useState({ games: [store.getState().game], at: 0 })

  useEffect(
    () =>
      store.subscribe(({ game }) => {
        const types = game.events.map(({ type }) => type)
        if (types.includes('start')) setHistory({ games: [game], at: 0 })
        else if (types.includes('lock') || types.includes('hold')) {
          setHistory((past) => ({
            games: [...past.games.slice(0, past.at + 1), game],
            at: past.at + 1,
          }))
        }
      }),
    [store],
  )

  return {
    canUndo: at > 0,
    canRedo: at < games.length - 1,
    step(by) {
      const game = games[at + by]
      if (!game) return
      store.load(game)
      setHistory({ games, at: at + by })
    },
  }
}
