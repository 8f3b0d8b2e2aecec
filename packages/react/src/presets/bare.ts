import { bareRules } from '@tetris/engine'
import type { Preset } from '../root/presentation.js'

/** Blue blocks on black, and nothing else. */
export const barePreset: Preset = {
  rules: bareRules,
  keys: { rotateCw: ['ArrowUp'] },
  theme: {
    '--tetris-background': '#646464',
    '--tetris-text': '#fff',
    '--tetris-muted': '#fff',
    '--tetris-accent': '#fff',
    '--tetris-accent-text': '#000',
    '--tetris-radius': '0px',
    '--tetris-panel': '#000',
    '--tetris-field': '#000',
    '--tetris-grid': 'transparent',
    '--tetris-frame': 'transparent',
    '--tetris-overlay': '#000b',
    '--tetris-active': '#0000ff',
    '--tetris-locked': '#0000ff',
    '--tetris-preview': '#0000ff',
    '--tetris-block-image': 'none',
    '--tetris-block-shadow': 'inset 0 0 0 1px #fff',
  },
  scoreboard: [],
  legend: false,
}
