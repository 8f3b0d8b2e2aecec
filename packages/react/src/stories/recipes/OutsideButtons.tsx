import { createTetrisStore, Tetris, useTetris, type TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import { useRef, useState, type ReactElement } from 'react'

export function OutsideButtons(props: TetrisProps): ReactElement {
  const [store] = useState(() => createTetrisStore({ seed: 7 }))
  const status = useTetris(({ game }) => game.status, store)
  const root = useRef<HTMLDivElement>(null)

  function send(type: 'restart' | 'pause' | 'resume'): void {
    store.getState().dispatch({ type })
    // Keys act only while the game has focus.
    root.current?.focus()
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <div role="group" aria-label="Game controls" style={{ display: 'flex', gap: 8 }}>
        <button onClick={() => send('restart')}>New game</button>
        <button onClick={() => send('pause')} disabled={status !== 'playing'}>
          Pause
        </button>
        <button onClick={() => send('resume')} disabled={status !== 'paused'}>
          Resume
        </button>
      </div>
      {/* Otherwise reaching for a button would itself pause the game. */}
      <Tetris {...props} ref={root} store={store} pauseOnBlur={false} />
    </div>
  )
}
