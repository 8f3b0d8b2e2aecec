import { leagueRules } from '@tetris/engine'
import type { Preset } from '../root/presentation.js'

/** The competitive game, with the figures that its players watch. A turns by half. */
export const leaguePreset: Preset = {
  rules: leagueRules,
  keys: { rotate180: ['a'] },
  theme: 'auto',
  scoreboard: ['piecesPerSecond', 'attackPerMinute', 'versusScore', 'keysPerPiece', 'lines'],
  legend: false,
}
