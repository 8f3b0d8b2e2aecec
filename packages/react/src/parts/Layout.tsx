import type { ReactElement, ReactNode } from 'react'
import { useGameSource } from '../context/game.js'
import { Board } from './Board.js'
import { Playfield as Columns } from './Playfield.js'
import { TouchControls } from './TouchControls.js'

/** The default panels around a board with this screen. */
export function Playfield({ screen }: { readonly screen?: ReactNode }): ReactElement {
  return (
    <Columns>
      <Board>{screen}</Board>
    </Columns>
  )
}

/**
 * What `<Tetris>` shows when it has no children: a `<Playfield>` and touch buttons. Use it to keep
 * that layout beside parts such as `<SoundEffects>`.
 */
export function DefaultLayout(): ReactElement {
  useGameSource('<DefaultLayout>')
  return (
    <>
      <Columns />
      <TouchControls />
    </>
  )
}
