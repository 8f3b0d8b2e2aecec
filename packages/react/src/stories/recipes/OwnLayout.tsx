import { Board, HoldPiece, NextPiece, Scoreboard, Tetris, TouchControls } from '@tetris/react'
import type { TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import type { ReactElement } from 'react'

export function OwnLayout(props: TetrisProps): ReactElement {
  return (
    <Tetris {...props} style={{ display: 'grid', gap: 12, width: 320, padding: 12 }}>
      <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 12 }}>
        <HoldPiece />
        <NextPiece count={1} />
      </div>
      <Board style={{ height: 400 }} />
      <Scoreboard figures={['score', 'lines', 'time']} />
      <TouchControls />
    </Tetris>
  )
}
