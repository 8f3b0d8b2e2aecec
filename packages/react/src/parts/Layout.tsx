import type { ReactElement } from 'react'
import { useInsideGame } from '../context/game.js'
import { Playfield } from './Playfield.js'
import { TouchControls } from './TouchControls.js'

/**
 * What `<Tetris>` shows when it has no children: a `<Playfield>` and touch buttons. Use it to keep
 * that layout beside parts such as `<SoundEffects>`.
 */
export function DefaultLayout(): ReactElement {
  useInsideGame('<DefaultLayout>')
  return (
    <>
      <Playfield />
      <TouchControls />
    </>
  )
}
