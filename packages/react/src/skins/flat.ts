import type { Skin } from '../view/skin.js'

/** Soft, plain tiles with air between them. */
export const flatSkin: Skin = {
  '--tetris-block-image': 'none',
  '--tetris-block-radius': '0.3em',
  '--tetris-block-shadow': 'inset 0 0 0 0.06em var(--_field)',
  '--tetris-grid': 'transparent',
  '--tetris-i': '#2fb8c6',
  '--tetris-j': '#5b7fe8',
  '--tetris-l': '#f08f4f',
  '--tetris-o': '#e9b83a',
  '--tetris-s': '#5cb87a',
  '--tetris-t': '#a777d9',
  '--tetris-z': '#ea6577',
}
