import { canHold, heldPiece, previewPieces, stackRows, type GameState } from '@tetris/engine'
import type { TetrisStore } from '@tetris/react'
import { useEffect, useState } from 'react'
import type { Hint } from './hint.js'

export interface Hinting {
  readonly hint: Hint | 'thinking' | 'failed' | undefined
  readonly ask: () => void
}

interface Answer {
  readonly game: GameState
  readonly hint: Hint | 'failed'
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

/** A hint for the piece in play, from a worker. It lasts until the position changes. */
export function useHint(store: TetrisStore): Hinting {
  const [asked, setAsked] = useState<GameState>()
  const [answer, setAnswer] = useState<Answer>()

  useEffect(() => {
    if (!asked) return undefined
    const worker = new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Hint>) => setAnswer({ game: asked, hint: data })
    worker.onerror = () => setAnswer({ game: asked, hint: 'failed' })
    worker.postMessage(asked)
    const unsubscribe = store.subscribe(({ game }) => {
      if (positionOf(game) === positionOf(asked)) return
      // A hint may begin with a hold, and must then outlast it.
      setAsked(game.events.some(({ type }) => type === 'hold') ? game : undefined)
    })
    return () => {
      unsubscribe()
      worker.terminate()
    }
  }, [asked, store])

  return {
    hint: asked && (answer?.game === asked ? answer.hint : 'thinking'),
    ask: () => setAsked(store.getState().game),
  }
}
