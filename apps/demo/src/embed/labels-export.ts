import type { Labels } from '@tetris/react'

const NAMES: Readonly<Record<string, string>> = {
  ru: 'russianLabels',
  'zh-Hans': 'simplifiedChineseLabels',
  'zh-Hant': 'traditionalChineseLabels',
}

/** The name under which the library exports these labels; none for English, its default. */
export function labelsExport({ locale }: Labels): string | undefined {
  return NAMES[locale]
}
