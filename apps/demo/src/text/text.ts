import { create } from 'zustand'
import type { Language } from '../settings/format.js'
import { useSettingsStore } from '../settings/settings.js'
import { english, type Text } from './en.js'

const LOADERS: Readonly<Record<Language, () => Promise<Text>>> = {
  en: async () => english,
  'zh-Hans': async () => (await import('./zh-hans.js')).simplifiedChinese,
  'zh-Hant': async () => (await import('./zh-hant.js')).traditionalChinese,
  ru: async () => (await import('./ru.js')).russian,
}

interface TextState {
  readonly text: Text
  /** Why the chosen language is not the one shown. */
  readonly error: unknown
}

export const useTextStore = create<TextState>(() => ({ text: english, error: undefined }))

export function useText(): Text {
  return useTextStore((state) => state.text)
}

async function loadChosen(): Promise<void> {
  const chosen = (): Language => useSettingsStore.getState().settings.language
  const language = chosen()
  const loaded = await LOADERS[language]().then(
    (text) => ({ text, error: undefined }),
    (error: unknown) => ({ error }),
  )
  if (language === chosen()) useTextStore.setState(loaded)
}

/** Fetches each language when it is chosen. Resolves once the first has come, or failed to. */
export function followLanguage(): Promise<void> {
  useSettingsStore.subscribe(({ settings }, before) => {
    if (settings.language !== before.settings.language) void loadChosen()
  })
  return loadChosen()
}
