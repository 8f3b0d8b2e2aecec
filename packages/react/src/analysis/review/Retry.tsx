import type { GameState, Replay } from '@tetris/engine'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Button } from '../../forms/Button.js'
import { Board } from '../../parts/Board.js'
import { HoldPiece } from '../../parts/HoldPiece.js'
import { NextPiece } from '../../parts/NextPiece.js'
import { Playfield } from '../../parts/Playfield.js'
import { TouchControls } from '../../parts/TouchControls.js'
import { Tetris, type TetrisProps } from '../../root/Tetris.js'
import { createTetrisStore } from '../../store/store.js'
import { useWords } from './words.js'

/** How a retry looks and is steered. */
export type RetryProps = Pick<
  TetrisProps,
  | 'preset'
  | 'theme'
  | 'skin'
  | 'patterns'
  | 'labels'
  | 'keys'
  | 'pad'
  | 'touch'
  | 'handling'
  | 'onStatusChange'
>

interface Props extends RetryProps {
  readonly start: GameState
  /** Is given the replay of the one piece. */
  readonly onPlaced: (replay: Replay) => void
  readonly onBack: () => void
}

/** A live game from a moment of the review, until a piece locks. */
export function Retry({ start, onPlaced, onBack, ...props }: Props): ReactElement {
  const words = useWords()
  const root = useRef<HTMLDivElement>(null)
  const [store] = useState(() => {
    const made = createTetrisStore({ seed: start.seed })
    made.load(start)
    return made
  })
  // jsdom cannot scroll.
  useEffect(() => {
    root.current?.scrollIntoView?.({ block: 'nearest' })
  }, [])

  function onEvent({ type }: { readonly type: string }): void {
    // A restart would deal another game, so it brings back this moment.
    if (type === 'start') store.load(start)
    if (type === 'lock') onPlaced(store.getReplay())
  }

  return (
    <div ref={root} className="ttr-review-retry">
      <div className="ttr-review-progress">
        <span className="ttr-review-title">{words.reviewTryPrompt}</span>
        <Button onClick={onBack}>{words.reviewBack}</Button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the player has just asked to play */}
      <Tetris {...props} store={store} onEvent={onEvent} autoFocus>
        <Playfield left={start.rules.hold && <HoldPiece />} right={<NextPiece />}>
          <Board />
        </Playfield>
        <TouchControls />
      </Tetris>
    </div>
  )
}
