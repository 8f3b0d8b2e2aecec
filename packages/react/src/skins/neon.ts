import type { Skin } from '../view/skin.js'

/** Glowing tubes around a dark core. */
export const neonSkin: Skin = {
  '--tetris-block-image': 'linear-gradient(#0a0620e0 0 0)',
  '--tetris-block-radius': '0.22em',
  '--tetris-block-shadow':
    'inset 0 0 0 0.035em #fff8, inset 0 0 0 0.1em, inset 0 0 0.38em, 0 0 0.3em -0.04em',
  '--tetris-pattern': '#fff',
  '--tetris-frame': 'color-mix(in srgb, var(--_accent) 70%, #0000)',
  '--tetris-i': '#00e5ff',
  '--tetris-j': '#4d7cff',
  '--tetris-l': '#ff9417',
  '--tetris-o': '#ffe81a',
  '--tetris-s': '#24f57c',
  '--tetris-t': '#d94dff',
  '--tetris-z': '#ff2e74',
  '--tetris-garbage': '#8088b0',
}
