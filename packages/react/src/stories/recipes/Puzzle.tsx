import { createTetrisStore, Tetris, useHistory, type TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import { useState, type ReactElement } from 'react'

const board = ['XXX...XXXX', 'XXXX.XXXXX']
const goal = { type: 'clear', lines: 2, spin: 'full' } as const

export function Puzzle(props: TetrisProps): ReactElement {
  const [store] = useState(() =>
    createTetrisStore({ board, goal, queue: 'TOI', afterQueue: 'end' }),
  )
  const { canUndo, undo } = useHistory(store)
  return (
    <div style={{ display: 'grid', gap: 8, justifyItems: 'center' }}>
      <p>Clear a T-spin double with these three pieces.</p>
      <Tetris {...props} store={store} scoreboard={[]} />
      <button disabled={!canUndo} onClick={undo}>
        Undo
      </button>
    </div>
  )
}
