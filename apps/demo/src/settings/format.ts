// The stored form of the settings. It is strict, so that an older page leaves alone what it cannot
// keep intact. A new field needs a new version.
import { defaultKeys, type Control } from '@tetris/react'
import * as v from 'valibot'
import { SKIN_NAMES } from '../game/skins.js'
import { VERSIONS } from '../game/versions.js'
import type { Format } from '../storage/stored.js'

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const
export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ru'] as const

const KEY_CONTROLS = Object.keys(defaultKeys) as Control[]
const PAD_CONTROLS = KEY_CONTROLS.filter((name) => name !== 'pause' && name !== 'describe')

/** Up to the engine's limit. */
const from = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(10_000))

const listOf = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> =>
  v.array(item)

/** What is left out is the version's own. */
const controlsSchema = v.partial(
  v.strictObject({
    keys: v.record(v.picklist(KEY_CONTROLS), listOf(v.pipe(v.string(), v.nonEmpty()))),
    handling: v.partial(
      v.strictObject({
        repeatDelayMs: from(0),
        repeatIntervalMs: from(0),
        softDropFactor: v.union([from(1), v.literal('instant')]),
        hardDropGuardMs: from(0),
        cutDelayMs: from(0),
        keepCharge: v.boolean(),
        initialTurn: v.boolean(),
        initialHold: v.boolean(),
        softDropFirst: v.boolean(),
      }),
    ),
    halfTurns: v.boolean(),
    pad: v.record(v.picklist(PAD_CONTROLS), listOf(v.pipe(v.number(), v.integer(), v.minValue(0)))),
  }),
)

const settingsSchema = v.strictObject({
  theme: v.picklist(THEMES),
  patterns: v.boolean(),
  sound: v.boolean(),
  language: v.picklist(LANGUAGES),
  controls: v.record(v.picklist(VERSIONS), controlsSchema),
  skin: v.optional(v.picklist(SKIN_NAMES)),
  touch: v.optional(
    v.partial(
      v.strictObject({
        layout: v.picklist(['buttons', 'swapped', 'gestures']),
        vibrate: v.boolean(),
      }),
    ),
  ),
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

/** Version 2 adds only what may be left out: the skin, touch, the pad and more of the handling. */
export const SETTINGS_FORMAT: Format<Settings> = { version: 2, schema: settingsSchema }
