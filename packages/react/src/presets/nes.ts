import { nesRules } from '@tetris/engine'
import type { Preset } from '../root/presentation.js'

const WHITE = '#f4f4f4'
const DEEP = '#2458f0'
const PALE = '#48b8f8'

/** The NES rules in an eight-bit look of our own: X and Z turn, Enter starts and pauses. */
export const nesPreset: Preset = {
  rules: nesRules,
  keys: { pause: ['Enter', 'p', 'Escape'] },
  theme: {
    '--tetris-background': '#3c3c44',
    '--tetris-text': '#fff',
    '--tetris-muted': '#d8d8e0',
    '--tetris-accent': PALE,
    '--tetris-accent-text': '#000',
    '--tetris-font': 'ui-monospace, Menlo, Consolas, monospace',
    '--tetris-radius': '0px',
    '--tetris-panel': '#000',
    '--tetris-field': '#000',
    '--tetris-grid': 'transparent',
    '--tetris-frame': '#a8e4f0',
    '--tetris-frame-width': '2px',
    '--tetris-overlay': '#000d',
    '--tetris-block-image': 'linear-gradient(135deg, #fffc 18%, transparent 0)',
    '--tetris-block-shadow': 'inset -2px -2px #000',
    '--tetris-i': WHITE,
    '--tetris-o': WHITE,
    '--tetris-t': WHITE,
    '--tetris-j': DEEP,
    '--tetris-s': DEEP,
    '--tetris-l': PALE,
    '--tetris-z': PALE,
  },
  scoreboard: ['score', 'level', 'lines', 'fours'],
  legend: false,
}
