import type { StorageProblem } from '@tetris/react'
import { create } from 'zustand'
import type { Version } from '../game/versions.js'
import { DEFAULT_SETTINGS, parseSettings, serializeSettings } from './format.js'
import type { Controls, Settings } from './format.js'

const KEY = 'tetris-demo:settings'

interface SettingsState {
  readonly settings: Settings
  /** While there is one, changes last only for this visit. */
  readonly problem: StorageProblem | undefined
}

function read(): SettingsState {
  try {
    const text = localStorage.getItem(KEY)
    const stored = text === null ? DEFAULT_SETTINGS : parseSettings(text)
    if (typeof stored === 'object') return { settings: stored, problem: undefined }
    return { settings: DEFAULT_SETTINGS, problem: { code: stored, key: KEY, cause: text } }
  } catch (cause) {
    return { settings: DEFAULT_SETTINGS, problem: { code: 'unavailable', key: KEY, cause } }
  }
}

/** Never writes over what it cannot read. */
function write(settings: Settings): StorageProblem | undefined {
  const { problem } = read()
  if (problem) return problem
  try {
    localStorage.setItem(KEY, serializeSettings(settings))
    return undefined
  } catch (cause) {
    return { code: 'full', key: KEY, cause }
  }
}

export const useSettingsStore = create<SettingsState>(read)

export function useSettings(): Settings {
  return useSettingsStore((state) => state.settings)
}

export function changeSettings(changes: Partial<Settings>): void {
  const settings = { ...useSettingsStore.getState().settings, ...changes }
  useSettingsStore.setState({ settings, problem: write(settings) })
}

export function setControls(version: Version, chosen: Controls): void {
  const { controls } = useSettingsStore.getState().settings
  changeSettings({ controls: { ...controls, [version]: chosen } })
}

/** Takes up what another tab stores, so that the next change here does not undo it. */
export function followStoredSettings(): void {
  addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) useSettingsStore.setState(read())
  })
}
