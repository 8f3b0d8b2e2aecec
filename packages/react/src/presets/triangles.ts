import { trianglesRules } from '@tetris/engine'
import type { Preset } from '../root/presentation.js'

/** Flat colours on a ruled black field in a tiled surround. ↓ drops the piece. */
export const trianglesPreset: Preset = {
  rules: trianglesRules,
  keys: { rotateCw: ['ArrowUp'], hardDrop: ['ArrowDown'] },
  theme: {
    '--tetris-background': '#777777',
    '--tetris-background-image':
      'linear-gradient(#c8c8c8 1px, transparent 0), linear-gradient(90deg, #c8c8c8 1px, transparent 0)',
    '--tetris-background-size': '28px 28px',
    '--tetris-text': '#fff',
    '--tetris-muted': '#c8c8c8',
    '--tetris-accent': '#dddd00',
    '--tetris-accent-text': '#000',
    '--tetris-radius': '0px',
    '--tetris-panel': '#000',
    '--tetris-field': '#000',
    '--tetris-grid': '#c8c8c8',
    '--tetris-frame': '#c8c8c8',
    '--tetris-overlay': '#000d',
    '--tetris-block-image': 'none',
    '--tetris-block-shadow': 'inset -1px -1px #c8c8c8',
    '--tetris-i': '#0dcccc',
    '--tetris-j': '#004add',
    '--tetris-l': '#dd6800',
    '--tetris-o': '#dddd00',
    '--tetris-s': '#00dd26',
    '--tetris-t': '#ff55ff',
    '--tetris-z': '#ff5555',
  },
  scoreboard: ['pieces', 'lines', 'score'],
  legend: false,
}
