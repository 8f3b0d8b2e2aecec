// The stored form of the settings. What version 1 accepts may grow only with a new version, since
// an older page must be able to tell settings that it cannot keep intact.
import { defaultKeys, type Control } from '@tetris/react'
import * as v from 'valibot'
import { VERSIONS } from '../game/versions.js'

const FORMAT_VERSION = 1

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const
export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ru'] as const
export const CONTROLS = Object.keys(defaultKeys) as Control[]

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most))

/** What is left out is the version's own. */
const controlsSchema = v.partial(
  v.strictObject({
    keys: v.record(v.picklist(CONTROLS), v.array(v.pipe(v.string(), v.nonEmpty()))),
    handling: v.partial(
      v.strictObject({
        repeatDelayMs: between(0, 1000),
        repeatIntervalMs: between(0, 1000),
        softDropFactor: v.union([between(1, 1000), v.literal('instant')]),
      }),
    ),
    halfTurns: v.boolean(),
  }),
)

const settingsSchema = v.strictObject({
  theme: v.picklist(THEMES),
  patterns: v.boolean(),
  sound: v.boolean(),
  language: v.picklist(LANGUAGES),
  controls: v.record(v.picklist(VERSIONS), controlsSchema),
})

export type Controls = v.InferOutput<typeof controlsSchema>
export type Settings = v.InferOutput<typeof settingsSchema>
export type Language = Settings['language']

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  patterns: false,
  sound: true,
  language: 'en',
  controls: {},
}

export function serializeSettings(settings: Settings): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...settings })
}

export function parseSettings(text: string): Settings | 'invalid-data' | 'newer-version' {
  try {
    const { version, ...fields } = JSON.parse(text) as Record<string, unknown>
    if (version === FORMAT_VERSION) return v.parse(settingsSchema, fields)
    return typeof version === 'number' && version > FORMAT_VERSION
      ? 'newer-version'
      : 'invalid-data'
  } catch {
    return 'invalid-data'
  }
}
