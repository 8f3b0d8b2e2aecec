import type { Preview } from '@storybook/react-vite'
import '@tetris/react/styles.css'
import { lazy } from 'react'
import { extractArgTypes, extractComponentDescription } from './arg-types.ts'
import { onCanvas } from './Canvas.tsx'
import './preview.css'
import { storyCode } from './story-code.ts'
import { globalTypes, initialGlobals } from './toolbar.ts'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [onCanvas],
  globalTypes,
  initialGlobals,
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    docs: {
      container: lazy(() => import('./ThemedDocs.tsx')),
      page: lazy(() => import('./DocsPage.tsx')),
      codePanel: true,
      extractArgTypes,
      extractComponentDescription,
      source: { type: 'dynamic', language: 'tsx', transform: storyCode },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Games',
          ['Tetris', 'Versions', 'Versus', 'ReplayViewer'],
          'Theming',
          'Recipes',
          'Parts',
          'Diagrams',
          'Extras',
        ],
      },
    },
  },
}

export default preview
