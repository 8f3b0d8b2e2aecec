import type { RuleChanges } from '@tetris/engine'
import { Board, keyName, Playfield, SoundEffects, Tetris, TouchControls } from '@tetris/react'
import { useHistory, useTetris, type TetrisProps, type TetrisStore } from '@tetris/react'
import { useHint } from '@tetris/react/analysis'
import type { KeyboardEvent, ReactElement } from 'react'
import { Icon, type IconName } from '../controls/Icon.js'
import { focusGame } from '../game/focus.js'
import { MenuButton } from '../game/MenuButton.js'
import { markPlaying } from '../game/mark-playing.js'
import { lookOf, type GameConfig } from '../game/config.js'
import { replayButtons } from '../replays/replay-link.js'
import { useText } from '../text/text.js'
import { HintCaption } from './HintCaption.js'

/** A piece waits to be dropped, for a day: the longest that rules allow. */
export const UNTIMED: RuleChanges = {
  gravity: null,
  locking: { type: 'delay', ms: 86_400_000, resets: 15 },
}

export const PUZZLE_PROPS: TetrisProps = {
  pauseOnBlur: false,
  // A puzzle has no ready screen to list the keys.
  legend: true,
  // The longest queue leaves room under it only for the goal.
  scoreboard: [],
}

interface ToolProps {
  readonly icon: IconName
  readonly label: string
  readonly shortcut: string
  readonly isEnabled: boolean
  readonly onUse: () => void
}

function Tool({ icon, label, shortcut, isEnabled, onUse }: ToolProps): ReactElement {
  const use = (): void => {
    onUse()
    focusGame()
  }
  return (
    <button className="button" title={shortcut} disabled={!isEnabled} onClick={use}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  )
}

interface PuzzleGameProps extends Pick<TetrisProps, 'components' | 'onGameOver'> {
  readonly config: GameConfig
  readonly store: TetrisStore
  /** What stands in the toolbar while there is no hint. */
  readonly caption: string
}

/** A game without a clock, in which any piece can be taken back or asked about. */
export function PuzzleGame(props: PuzzleGameProps): ReactElement {
  const { config, store, caption, ...own } = props
  const { practice } = useText()
  const { canUndo, canRedo, undo, redo } = useHistory(store)
  const { hint, ask } = useHint(store)
  const isOver = useTetris(({ game }) => game.status === 'over', store)

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return
    const key = keyName(event)
    const isCommand = event.ctrlKey || event.metaKey
    if (isCommand && (key === 'y' || (key === 'z' && event.shiftKey))) redo()
    else if (isCommand && key === 'z') undo()
    else if (!isCommand && key === 'h' && !isOver) ask()
    else return
    event.preventDefault()
  }

  return (
    <>
      <div className="game">
        <Tetris
          onStatusChange={markPlaying}
          {...lookOf(config)}
          {...PUZZLE_PROPS}
          {...config.input}
          {...own}
          store={store}
          onKeyDown={onKeyDown}
          onReview={replayButtons(config.rules).onReview}
        >
          <Playfield>
            <Board marks={typeof hint === 'object' ? hint.cells : undefined} />
          </Playfield>
          <TouchControls />
          {config.sound && <SoundEffects />}
        </Tetris>
      </div>
      <div className="toolbar">
        <MenuButton />
        <div className="caption" aria-live="polite">
          {hint ? <HintCaption hint={hint} /> : caption}
        </div>
        <Tool
          icon="undo"
          label={practice.undo}
          shortcut="Ctrl+Z"
          isEnabled={canUndo}
          onUse={undo}
        />
        <Tool
          icon="redo"
          label={practice.redo}
          shortcut="Ctrl+Y"
          isEnabled={canRedo}
          onUse={redo}
        />
        <Tool icon="hint" label={practice.hint} shortcut="H" isEnabled={!isOver} onUse={ask} />
      </div>
    </>
  )
}
