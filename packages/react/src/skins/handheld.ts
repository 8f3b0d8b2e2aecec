import type { Skin } from '../view/skin.js'

// Mixed from the theme's own colours, so that in the dark the screen is backlit.
const INK = 'color-mix(in srgb, var(--_ink, #171a35) 62%, #5f9400)'
const GLASS = 'color-mix(in srgb, var(--_depth, #fff) 72%, #5f9a2c)'
const CASE = 'color-mix(in srgb, var(--_depth, #fff) 58%, #5c8a48)'

/** A liquid-crystal screen in one colour. */
export const handheldSkin: Skin = {
  '--tetris-background': CASE,
  '--tetris-field': GLASS,
  '--tetris-text': 'color-mix(in srgb, var(--_ink, #171a35) 80%, #5f9400)',
  '--tetris-muted': 'var(--_text)',
  '--tetris-accent': 'var(--_text)',
  '--tetris-frame': INK,
  '--tetris-frame-width': '2px',
  '--tetris-font': 'ui-monospace, Menlo, Consolas, monospace',
  '--tetris-radius': '2px',
  '--tetris-active': INK,
  '--tetris-locked': INK,
  '--tetris-preview': INK,
  '--tetris-pattern': 'var(--_field)',
  '--tetris-block-image': 'none',
  '--tetris-block-radius': '0',
  '--tetris-block-shadow':
    'inset 0 0 0 0.05em var(--_field), inset 0 0 0 0.15em, inset 0 0 0 0.25em var(--_field)',
  '--tetris-garbage-image': 'repeating-conic-gradient(var(--_field) 0 25%, #0000 0 50%)',
  // A theme chose these to suit its own text and field. `initial` has them follow the ones above.
  '--tetris-background-image': 'initial',
  '--tetris-panel': 'initial',
  '--tetris-overlay': 'initial',
  '--tetris-ready-overlay': 'initial',
  '--tetris-title': 'initial',
  '--tetris-accent-text': 'initial',
  '--tetris-wall': 'initial',
  '--tetris-grid': 'initial',
  '--tetris-ghost': 'initial',
  '--tetris-mark': 'initial',
}
