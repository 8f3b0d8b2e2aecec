import type { AnalysisBoardProps } from '@tetris/react/analysis'
import { allOptions, lookOf, siteKeysWith, type GameConfig } from '../game/config.js'

type CoachProps = Omit<AnalysisBoardProps, `default${string}`>

/** A config as the props that the analysis board and the opener trainer share. */
export function coachProps(config: GameConfig): CoachProps {
  const { theme, skin, patterns, labels } = lookOf(config)
  const { rules } = allOptions(config)
  const input = { ...config.input, keys: siteKeysWith(config, config.input.keys) }
  return { theme, skin, patterns, labels, rules, autoFocus: true, ...input }
}
