import { Tetris, type TetrisProps, type Theme } from '@tetris/react'
import '@tetris/react/styles.css'
import type { ReactElement } from 'react'

const newsprint: Theme = {
  '--tetris-background': '#f3ecdc',
  '--tetris-text': '#26211a',
  '--tetris-field': '#fbf7ec',
  '--tetris-accent': '#a3271f',
  '--tetris-active': '#a3271f',
  '--tetris-locked': '#26211a',
  '--tetris-preview': '#26211a',
  '--tetris-frame': '#26211a',
  '--tetris-font': 'Georgia, serif',
  '--tetris-radius': '0px',
  '--tetris-block-image': 'none',
  '--tetris-block-shadow': 'inset -1px -1px #fbf7ec',
}

export function OwnTheme(props: TetrisProps): ReactElement {
  return <Tetris {...props} theme={newsprint} />
}
