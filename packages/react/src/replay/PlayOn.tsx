import { mechanicNames, type GameState, type Mechanic, type Replay } from '@tetris/engine'
import { useState, type ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { Button } from '../forms/Button.js'
import { english } from '../labels/topics/replay.js'
import { DefaultLayout } from '../parts/Layout.js'
import { Tetris, type TetrisProps } from '../root/Tetris.js'
import { createTetrisStore, type TetrisStore } from '../store/store.js'

interface PlayOnProps extends TetrisProps {
  readonly game: GameState
  /** The game takes those of these that it had. */
  readonly offered: readonly Mechanic[]
  readonly onBack: () => void
}

function BackButton({ onBack }: Pick<PlayOnProps, 'onBack'>): ReactElement {
  return (
    <div className="ttr-bar">
      <Button onClick={onBack}>{useLabels(english).backToReplay}</Button>
    </div>
  )
}

/** Without one of its mechanics, a game would go on as another, or keep a power-up for ever. */
export function canPlayOn({ start, inputs }: Replay, offered: readonly Mechanic[]): boolean {
  const isOffered = (needed: string): boolean => offered.some(({ name }) => name === needed)
  return (
    mechanicNames(start).every(isOffered) &&
    inputs.every(({ action }) => action.type !== 'remember' || isOffered(action.note.mechanic))
  )
}

function storeAt(game: GameState, offered: readonly Mechanic[]): TetrisStore {
  const mechanics = offered.filter(({ name }) => mechanicNames(game).includes(name))
  const store = createTetrisStore({ seed: game.seed, mechanics })
  store.load(game)
  // A recording may end in a pause.
  store.getState().dispatch({ type: 'resume' })
  return store
}

/** A live game that goes on from a moment of a replay. */
export function PlayOn({ game, offered, onBack, ...props }: PlayOnProps): ReactElement {
  const [store] = useState(() => storeAt(game, offered))
  return (
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- the player has just asked to play
    <Tetris {...props} store={store} autoFocus>
      <DefaultLayout />
      <BackButton onBack={onBack} />
    </Tetris>
  )
}
