import type { StorageProblem } from '@tetris/react'
import { create } from 'zustand'
import { PRESETS, type RulesName, type Version } from '../game/versions.js'
import { readStored, STORAGE_KEY, writeStored } from '../storage/stored.js'
import { preferredLanguage } from './browser-language.js'
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from './format.js'
import type { Controls, Settings } from './format.js'

const KEY = `${STORAGE_KEY}:settings`

interface SettingsState {
  readonly settings: Settings
  /** While there is one, changes last only for this visit. */
  readonly problem: StorageProblem | undefined
}

function read(): SettingsState {
  const { fields, problem } = readStored(KEY, SETTINGS_FORMAT)
  const language = preferredLanguage(navigator.languages)
  return { settings: fields ?? { ...DEFAULT_SETTINGS, language }, problem }
}

export const useSettingsStore = create<SettingsState>(read)

export function useSettings(): Settings {
  return useSettingsStore((state) => state.settings)
}

export function changeSettings(changes: Partial<Settings>): void {
  const settings = { ...useSettingsStore.getState().settings, ...changes }
  useSettingsStore.setState({ settings, problem: writeStored(KEY, SETTINGS_FORMAT, settings) })
}

/** League is played with the same hands as the modern game, and so shares its controls. */
function ownerOfControls(version: Version): Version {
  return version === 'league' ? 'guideline' : version
}

export function controlsFor({ controls }: Settings, version: Version): Controls {
  return controls[ownerOfControls(version)] ?? {}
}

export function changeControls(version: Version, changes: Controls): void {
  const { settings } = useSettingsStore.getState()
  const chosen = { ...controlsFor(settings, version), ...changes }
  changeSettings({ controls: { ...settings.controls, [ownerOfControls(version)]: chosen } })
}

/** Whether the visitor has asked for half turns under rules that lack them. */
export function addsHalfTurns({ controls }: Settings, rules: RulesName): boolean {
  return rules !== 'blitz' && !PRESETS[rules].rules.halfTurns && controls[rules]?.halfTurns === true
}

/** Half turns are part of the rules, so a mode comes back only under the setting that it had. */
export function restoreHalfTurns(rules: RulesName, halfTurns: boolean): void {
  const { settings } = useSettingsStore.getState()
  if (rules === 'blitz' || halfTurns === addsHalfTurns(settings, rules)) return
  changeControls(rules, { halfTurns })
}

/** Takes up what another tab stores, so that the next change here does not undo it. */
export function followStoredSettings(): void {
  addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) useSettingsStore.setState(read())
  })
}
