import { canHold, heldPiece, previewPieces, stackRows, type GameState } from '@tetris/engine'
import type { Hint } from '@tetris/engine/solver'
import { useEffect, useState } from 'react'
import { useGameSource } from '../../context/game.js'
import type { TetrisStore } from '../../store/store.js'
import { useJob } from '../work/use-job.js'

/** What `useHint` gives. */
export interface Hinting {
  /** `undefined` until one is asked for, and again once the position has changed. */
  readonly hint: Hint | 'thinking' | 'failed' | undefined
  readonly ask: () => void
}

/** What a lock, a hold, an undo or a restart changes, and a move does not. */
function positionOf(game: GameState): string {
  return JSON.stringify([
    stackRows(game),
    heldPiece(game),
    canHold(game),
    previewPieces(game),
    game.ending,
  ])
}

/**
 * A hint for the piece in play, in the enclosing game or in `store`, from `findHint` in a worker.
 * It lasts until the position changes.
 */
export function useHint(store?: TetrisStore): Hinting {
  const { hint, ask } = useHintJob(store)
  return { hint, ask }
}

/** As `useHint`, and tells whether a hint failed for want of its code. */
export function useHintJob(store?: TetrisStore): Hinting & { readonly isMissing?: boolean } {
  const source = useGameSource('useHint', store)
  const [asked, setAsked] = useState<GameState>()
  const { answers, failure, retry } = useJob('hint', asked)

  useEffect(() => {
    if (!asked) return undefined
    return source.subscribe(({ game }) => {
      if (positionOf(game) === positionOf(asked)) return
      // A hint may begin with a hold, and must then outlast it.
      setAsked(game.events.some(({ type }) => type === 'hold') ? game : undefined)
    })
  }, [asked, source])

  return {
    hint: asked && (answers[0] ?? (failure ? 'failed' : 'thinking')),
    isMissing: failure?.isMissing,
    ask: () => {
      setAsked(source.getState().game)
      // The game may be the very one that was asked about, which would start nothing.
      if (failure) retry()
    },
  }
}
