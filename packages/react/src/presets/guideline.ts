import { guidelineRules } from '@tetris/engine'
import type { Preset } from '../root/presentation.js'
import { DEFAULT_SCOREBOARD } from '../context/settings.js'

/** The modern game: what `<Tetris>` is with no props. */
export const guidelinePreset: Preset = {
  rules: guidelineRules,
  keys: {},
  theme: 'auto',
  scoreboard: DEFAULT_SCOREBOARD,
  legend: false,
}
