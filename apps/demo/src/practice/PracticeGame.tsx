import { activeCells, movesTo, stackRows, type GameState } from '@tetris/engine'
import { chooseMove } from '@tetris/engine/bot'
import { toFumen } from '@tetris/engine/fumen'
import { DefaultLayout, keyName, SoundEffects, Tetris, useTetris } from '@tetris/react'
import type { TetrisProps, TetrisStore } from '@tetris/react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { CopyButton } from '../controls/CopyButton.js'
import { Icon } from '../controls/Icon.js'
import { focusGame } from '../game/focus.js'
import { lookOf, type Scene } from '../game/scene.js'
import { useStartedStore } from '../game/use-started-store.js'
import { useLeaveGuard } from '../routing/route.js'
import { useText } from '../text/text.js'
import { useHistory } from './use-history.js'

export const PRACTICE_PROPS: TetrisProps = {
  pauseOnBlur: false,
  scoreboard: ['score', 'lines', 'pieces'],
}

/** A fumen's field is 10 columns by 23 rows. */
function fitsInFumen(game: GameState): boolean {
  const height = Math.max(stackRows(game).length, ...activeCells(game).map(([, y]) => y + 1))
  return game.rules.columns === 10 && height <= 23
}

/** Steers the piece to where the bot would drop it, and leaves the drop to the player. */
function lineUp(store: TetrisStore): void {
  const { dispatch } = store.getState()
  dispatch({ type: 'resume' })
  for (const action of chooseMove(store.getState().game)) {
    const moves =
      action.type === 'place' ? movesTo(store.getState().game, action.placement) : [action]
    for (const move of moves) if (move.type !== 'hardDrop') dispatch(move)
  }
}

export function PracticeGame({ scene }: { readonly scene: Scene }): ReactElement {
  const { practice } = useText()
  const store = useStartedStore(scene)
  const { canUndo, canRedo, step } = useHistory(store)
  const isOver = useTetris(({ game }) => game.status === 'over', store)
  const fitsFumen = useTetris(({ game }) => fitsInFumen(game), store)
  const [isHinted, setIsHinted] = useState(false)
  useLeaveGuard(() => (canUndo && !isOver ? 'lost' : null))

  function travel(by: -1 | 1): void {
    step(by)
    setIsHinted(false)
    focusGame()
  }

  function hint(): void {
    lineUp(store)
    setIsHinted(!isOver)
    focusGame()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    const key = keyName(event)
    const isCommand = event.ctrlKey || event.metaKey
    if (isCommand && key === 'z') travel(event.shiftKey ? 1 : -1)
    else if (isCommand && key === 'y') travel(1)
    else if (!isCommand && key === 'h') hint()
    else return
    event.preventDefault()
  }

  return (
    <>
      <div className="game" data-hinted={isHinted ? '' : undefined}>
        <Tetris
          {...lookOf(scene)}
          {...PRACTICE_PROPS}
          store={store}
          keys={scene.keys}
          onKeyDown={onKeyDown}
          onEvent={() => setIsHinted(false)}
        >
          <DefaultLayout />
          {scene.sound && <SoundEffects />}
        </Tetris>
        <div className="toast" aria-live="polite">
          {isHinted && (
            <p>
              <span>{practice.hinted}</span>
            </p>
          )}
        </div>
      </div>
      <div className="toolbar">
        <button className="button" title="Ctrl+Z" disabled={!canUndo} onClick={() => travel(-1)}>
          <Icon name="undo" />
          {practice.undo}
        </button>
        <button className="button" title="Ctrl+Y" disabled={!canRedo} onClick={() => travel(1)}>
          <Icon name="redo" />
          {practice.redo}
        </button>
        <button className="button" title="H" disabled={isOver} onClick={hint}>
          <Icon name="hint" />
          {practice.hint}
        </button>
        {fitsFumen && (
          <CopyButton
            label={practice.copy}
            content={() => {
              focusGame()
              return toFumen(store.getState().game)
            }}
          />
        )}
      </div>
    </>
  )
}
