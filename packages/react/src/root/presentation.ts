import type { Rules } from '@tetris/engine'
import { useMemo } from 'react'
import { rebind, type KeyMap } from '../input/keys.js'
import type { Figure } from '../labels/figures.js'
import type { Labels } from '../labels/labels.js'
import { checkFigures, checkKeyMap, checkLocale } from '../view/check-props.js'
import { DEFAULT_SETTINGS, type Settings } from '../context/settings.js'
import type { Theme, ThemeProps } from '../view/Themed.js'

/** A whole version of the game: its rules, keys, look and scoreboard. */
export interface Preset {
  readonly rules: Rules
  readonly keys: Partial<KeyMap>
  readonly theme: Theme
  readonly scoreboard: readonly Figure[]
  readonly legend: boolean
}

/** How a game looks and reads. It may change while the game is mounted. */
export interface PresentationProps extends ThemeProps {
  /**
   * A whole version, such as `nesPreset`; any other prop overrides its part. Its rules, like
   * `rules`, are an initial value, and a `store` brings its own.
   */
  readonly preset?: Preset
  /** Strings and the locale; what is left out stays English. */
  readonly labels?: Partial<Labels>
  /** The figures on the scoreboard: score, level and lines by default. */
  readonly scoreboard?: readonly Figure[]
}

type GivenSettings = Pick<PresentationProps, 'labels' | 'scoreboard'> & {
  readonly legend?: boolean
}

/**
 * The same object for as long as the values are the same, even if they are written inline.
 *
 * @param keyChanges Laid over the default keys in order.
 */
export function useResolvedSettings(
  given: GivenSettings,
  keyChanges: readonly (Partial<KeyMap> | undefined)[],
): Settings {
  const json = JSON.stringify([given, ...keyChanges.filter(Boolean)])
  return useMemo(() => {
    const [settings, ...changes] = JSON.parse(json) as [GivenSettings, ...Partial<KeyMap>[]]
    if (process.env.NODE_ENV !== 'production') {
      changes.forEach(checkKeyMap)
      checkFigures(settings.scoreboard ?? [])
      checkLocale(settings.labels?.locale ?? 'en')
    }
    return {
      ...DEFAULT_SETTINGS,
      ...settings,
      labels: { ...DEFAULT_SETTINGS.labels, ...settings.labels },
      keys: changes.reduce<KeyMap>(rebind, DEFAULT_SETTINGS.keys),
    }
  }, [json])
}
