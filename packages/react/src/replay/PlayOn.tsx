import { mechanicNames, type GameState, type Mechanic } from '@tetris/engine'
import { useState, type ReactElement } from 'react'
import { useLabels } from '../context/use-labels.js'
import { Button } from '../forms/Button.js'
import { english } from '../labels/topics/replay.js'
import { DefaultLayout } from '../parts/Layout.js'
import { Tetris, type TetrisProps } from '../root/Tetris.js'
import { createTetrisStore, type TetrisStore } from '../store/store.js'

interface PlayOnProps extends TetrisProps {
  readonly game: GameState
  readonly onBack: () => void
}

function BackButton({ onBack }: Pick<PlayOnProps, 'onBack'>): ReactElement {
  return (
    <div className="ttr-bar">
      <Button onClick={onBack}>{useLabels(english).backToReplay}</Button>
    </div>
  )
}

function storeAt(game: GameState, offered: readonly Mechanic[] = []): TetrisStore {
  const mechanics = offered.filter(({ name }) => mechanicNames(game).includes(name))
  const store = createTetrisStore({ seed: game.seed, mechanics })
  store.load(game)
  // A recording may end in a pause.
  store.getState().dispatch({ type: 'resume' })
  return store
}

/** A live game that goes on from a moment of a replay. */
export function PlayOn({ game, onBack, ...props }: PlayOnProps): ReactElement {
  const [store] = useState(() => storeAt(game, props.preset?.mechanics))
  return (
    // oxlint-disable-next-line jsx-a11y/no-autofocus -- the player has just asked to play
    <Tetris {...props} store={store} autoFocus>
      <DefaultLayout />
      <BackButton onBack={onBack} />
    </Tetris>
  )
}
