import type { Skin } from '../view/skin.js'

/** Glowing tubes, whose core is the field's own colour. */
export const neonSkin: Skin = {
  '--tetris-block-image': 'linear-gradient(color-mix(in srgb, var(--_field) 76%, #0000) 0 0)',
  '--tetris-block-radius': '0.2em',
  '--tetris-block-shadow':
    'inset 0 0 0 0.03em #fff7, inset 0 0 0 0.11em, inset 0 0 0.36em, 0 0 0.4em -0.03em',
  '--tetris-ghost': 'color-mix(in srgb, var(--_text) 45%, #0000)',
  '--tetris-pattern': 'var(--_text)',
  '--tetris-garbage-image': 'linear-gradient(#0003 0 0)',
  '--tetris-i': '#00cdf5',
  '--tetris-j': '#3d6dff',
  '--tetris-l': '#ff8400',
  '--tetris-o': '#f5c800',
  '--tetris-s': '#00dc64',
  '--tetris-t': '#d23bff',
  '--tetris-z': '#ff1f6b',
  '--tetris-garbage': '#7078a5',
}
