import { defineRules, type GameOptions, type RuleChanges } from '@tetris/engine'
import type { KeyMap, Labels, StoreOptions, TetrisProps } from '@tetris/react'
import { addsHalfTurns, controlsFor, useSettings } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { skinNamed, SKINS, type SkinName } from './skins.js'
import { PRESETS, SITE_PRESETS, type RulesName } from './versions.js'

/** The plain data from which both the game on screen and its embed code are made. */
export interface GameConfig {
  /** The name of its preset. */
  readonly rules: RulesName
  readonly ruleChanges: RuleChanges | undefined
  /** Without the rules and mechanics, which `allOptions` adds. */
  readonly options: GameOptions
  readonly theme: 'light' | 'dark' | 'contrast' | undefined
  readonly skin: SkinName | undefined
  readonly patterns: true | undefined
  readonly labels: Labels
  /** Props that may change during a game, as they do when another tab changes the settings. */
  readonly input: Pick<TetrisProps, 'keys' | 'pad' | 'touch' | 'handling'>
  readonly sound: boolean
}

/** A rule set and its options, under the visitor's settings. */
export function useGameConfig(
  rules: RulesName,
  options: GameOptions,
  changes?: RuleChanges,
): GameConfig {
  const version = rules === 'blitz' ? 'guideline' : rules
  const settings = useSettings()
  const { theme, skin = 'default', patterns, sound, touch } = settings
  const { labels } = useText()
  const { keys, pad, handling } = controlsFor(settings, version)
  const halfTurns = addsHalfTurns(settings, rules)
  // A classic's colours are part of it, and only high contrast replaces them.
  const isClassic = PRESETS[version].theme !== 'auto'
  const keepsOwnLook = isClassic && theme !== 'contrast'
  return {
    rules,
    ruleChanges: halfTurns ? { ...changes, halfTurns } : changes,
    options,
    theme: keepsOwnLook || theme === 'auto' ? undefined : theme,
    skin: isClassic ? undefined : skinNamed(skin),
    patterns: patterns || undefined,
    labels,
    input: { keys, pad, touch, handling },
    sound,
  }
}

/** For a store too, which takes no preset. */
export function allOptions({ rules, ruleChanges, options }: GameConfig): StoreOptions {
  const { rules: base, mechanics } = PRESETS[rules]
  return { ...options, rules: ruleChanges ? defineRules(base, ruleChanges) : base, mechanics }
}

type Look = Pick<TetrisProps, 'preset' | 'theme' | 'skin' | 'patterns' | 'labels'>

export function lookOf({ rules, theme, skin, patterns, labels }: GameConfig): Look {
  return { preset: SITE_PRESETS[rules], theme, skin: skin && SKINS[skin], patterns, labels }
}

/** The keys that this site adds to a preset, such as R to restart, and over them the player's own. */
export function siteKeysWith({ rules }: GameConfig, own: Partial<KeyMap> = {}): Partial<KeyMap> {
  const { start, restart = [] } = SITE_PRESETS[rules].keys
  const taken = Object.values({ ...own, start: [] }).flat()
  const free = restart.filter((key) => !taken.includes(key))
  return {
    ...(start !== PRESETS[rules].keys.start && { start }),
    ...(free.length > 0 && { restart: free }),
    ...own,
  }
}
