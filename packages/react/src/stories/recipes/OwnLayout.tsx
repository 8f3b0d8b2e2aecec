import { HoldPiece, NextPiece, Playfield, Scoreboard, Tetris, TouchControls } from '@tetris/react'
import type { TetrisProps } from '@tetris/react'
import '@tetris/react/styles.css'
import type { ReactElement } from 'react'

export function OwnLayout(props: TetrisProps): ReactElement {
  const column = (
    <>
      <NextPiece count={1} />
      <HoldPiece />
      <Scoreboard figures={['score', 'lines', 'time']} />
    </>
  )
  return (
    <Tetris {...props}>
      <Playfield right={column} />
      <TouchControls />
    </Tetris>
  )
}
