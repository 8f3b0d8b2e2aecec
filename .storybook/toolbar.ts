import type { Args, Preview, StoryContext } from '@storybook/react-vite'
import { guidelinePreset } from '@tetris/react'
import { CHOICES } from '../packages/react/src/stories/choices.ts'
import { hasProp } from './arg-types.ts'

export const globalTypes: Preview['globalTypes'] = {
  theme: {
    description: 'Theme',
    toolbar: {
      icon: 'paintbrush',
      dynamicTitle: true,
      items: [
        { value: 'auto', title: 'System theme' },
        { value: 'light', title: 'Light' },
        { value: 'dark', title: 'Dark' },
        { value: 'contrast', title: 'High contrast' },
      ],
    },
  },
  language: {
    description: 'Language',
    toolbar: {
      icon: 'globe',
      dynamicTitle: true,
      items: [
        { value: 'englishLabels', title: 'English' },
        { value: 'russianLabels', title: 'Русский' },
        { value: 'simplifiedChineseLabels', title: '简体中文' },
        { value: 'traditionalChineseLabels', title: '繁體中文' },
      ],
    },
  },
}

export const initialGlobals = { theme: 'auto', language: 'englishLabels' }

export function isDark(theme: unknown): boolean {
  if (theme === 'auto') return matchMedia('(prefers-color-scheme: dark)').matches
  return theme === 'dark' || theme === 'contrast'
}

/** The toolbar fills in what a story leaves open. A version with a look of its own keeps it. */
export function argsWithToolbar(context: StoryContext): Args {
  const { args, argTypes, component, globals } = context
  // A story that shows only some controls has lost the other props' `argTypes`.
  const takes = (prop: string): boolean => prop in argTypes || hasProp(component, prop)
  const { theme, language } = globals as { theme: string; language: keyof typeof CHOICES.labels }
  const hasOwnLook = args.preset !== undefined && args.preset !== guidelinePreset
  const filled: Args = { ...args }
  if (takes('theme') && theme !== 'auto' && !hasOwnLook) filled.theme ??= theme
  if (takes('labels') && language !== 'englishLabels') filled.labels ??= CHOICES.labels[language]
  return filled
}
