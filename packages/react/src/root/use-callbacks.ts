import type { GameEvent, GameState, Replay } from '@tetris/engine'
import { useEffect, useMemo, useState } from 'react'
import type { Outcome, Standing } from '../context/outcome.js'
import { useLatest } from '../context/use-latest.js'
import { guarded } from '../store/guarded.js'
import { resultOf, type GameResult } from '../store/result.js'
import type { TetrisStore } from '../store/store.js'

/** What `<Tetris>` tells its host. */
export interface CallbackProps {
  /** Called once for each event, in order. */
  readonly onEvent?: (event: GameEvent, game: GameState) => void
  /** Called once when the game is won or lost, with its figures, last state and replay. */
  readonly onGameOver?: (result: GameResult, game: GameState, replay: Replay) => void
  /** Called whenever the score changes. */
  readonly onScore?: (score: number, game: GameState) => void
  /** Adds "Watch replay" to the over screen, and is called when the player chooses it. */
  readonly onWatchReplay?: (replay: Replay) => void
}

/** Calls the host back, and returns what the over screen can offer. */
export function useCallbacks(store: TetrisStore, callbacks: CallbackProps): Outcome {
  const latest = useLatest(callbacks)
  const [standing, setStanding] = useState<Standing>()
  useEffect(
    () =>
      store.subscribe(({ game }, { game: before }) => {
        if (game === before) return
        if (before.ending && game.ending !== before.ending) setStanding(undefined)
        const { onEvent, onGameOver, onScore } = latest.current
        for (const event of game.events) guarded(() => onEvent?.(event, game))
        if (game.score !== before.score) guarded(() => onScore?.(game.score, game))
        if (game.events.some((event) => event.type === 'gameOver')) {
          guarded(() => onGameOver?.(resultOf(game), game, store.getReplay()))
        }
      }),
    [store, latest],
  )

  const canWatch = callbacks.onWatchReplay !== undefined
  return useMemo(() => {
    const watchReplay = (): void => latest.current.onWatchReplay?.(store.getReplay())
    return { ...standing, setStanding, watchReplay: canWatch ? watchReplay : undefined }
  }, [store, latest, standing, canWatch])
}
