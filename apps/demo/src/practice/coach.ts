import type { AnalysisBoardProps } from '@tetris/react/analysis'
import { useState } from 'react'
import { allOptions, lookOf, siteKeysWith, type Scene } from '../game/scene.js'

type CoachProps = Omit<AnalysisBoardProps, `default${string}`>

/** A scene as the props that the analysis board and the opener trainer share. */
export function useCoachProps(scene: Scene): CoachProps {
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 32))
  const { theme, skin, patterns, labels } = lookOf(scene)
  const { rules } = allOptions(scene)
  const input = { ...scene.input, keys: siteKeysWith(scene, scene.input.keys) }
  return { theme, skin, patterns, labels, rules, seed, autoFocus: true, ...input }
}
