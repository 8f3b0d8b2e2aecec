import type { TetrisStore } from '@tetris/react'
import type { ReactElement } from 'react'
import { Icon } from '../controls/Icon.js'
import { focusGame } from '../game/focus.js'
import { useText } from '../text/text.js'
import { undoRestart, type Restarted } from './restarted.js'
import { describeProgress } from './saved-games.js'

interface UndoRestartProps {
  readonly store: TetrisStore
  readonly restarted: Restarted
}

export function UndoRestart({ store, restarted }: UndoRestartProps): ReactElement {
  const text = useText()
  return (
    <button
      className="button save undo-restart"
      title="Ctrl+Z"
      onClick={() => {
        undoRestart(store, restarted)
        focusGame()
      }}
    >
      <span>
        {text.saves.undoRestart}
        <small>{describeProgress(restarted.game, text)}</small>
      </span>
      <Icon name="undo" />
    </button>
  )
}
