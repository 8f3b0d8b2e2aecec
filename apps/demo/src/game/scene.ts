// A scene is the plain data from which both the game on screen and its embed code are made, so
// that the two cannot differ.
import { defineRules, type GameOptions, type RuleChanges } from '@tetris/engine'
import type { KeyMap, Labels, Preset } from '@tetris/react'
import { keyChanges } from '../settings/bindings.js'
import { useSettings } from '../settings/settings.js'
import { useText } from '../text/text.js'
import { PRESETS, type Version } from './versions.js'

export interface Scene {
  readonly version: Version
  readonly ruleChanges: RuleChanges | undefined
  /** Without `rules`, which `gameOptions` adds. */
  readonly options: GameOptions
  readonly theme: 'light' | 'dark' | 'contrast' | undefined
  readonly patterns: true | undefined
  readonly labels: Labels
  readonly keys: Partial<KeyMap>
  readonly sound: boolean
}

/** A version and its options, under the visitor's settings. */
export function useScene(version: Version, options: GameOptions, changes?: RuleChanges): Scene {
  const { theme, patterns, sound, controls } = useSettings()
  const { labels } = useText()
  const { keys, handling, halfTurns } = controls[version] ?? {}
  // A classic's colours are part of it, and give way only to high contrast.
  const keepsOwnLook = PRESETS[version].theme !== 'auto' && theme !== 'contrast'
  return {
    version,
    ruleChanges: halfTurns ? { ...changes, halfTurns } : changes,
    options: { ...options, handling },
    theme: keepsOwnLook || theme === 'auto' ? undefined : theme,
    patterns: patterns || undefined,
    labels,
    keys: keyChanges(version, keys),
    sound,
  }
}

export function gameOptions({ version, ruleChanges, options }: Scene): GameOptions {
  const { rules } = PRESETS[version]
  return { ...options, rules: ruleChanges ? defineRules(rules, ruleChanges) : rules }
}

/** Differs exactly when a new game is needed, since a game's options are initial values. */
export function gameKey({ version, ruleChanges, options }: Scene): string {
  return JSON.stringify([version, ruleChanges, options])
}

type Look = Pick<Scene, 'theme' | 'patterns' | 'labels'> & { readonly preset: Preset }

export function lookOf({ version, theme, patterns, labels }: Scene): Look {
  return { preset: PRESETS[version], theme, patterns, labels }
}
