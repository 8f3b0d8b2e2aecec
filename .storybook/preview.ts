import type { Preview } from '@storybook/react-vite'
import { lazy } from 'react'
import { extractArgTypes, extractComponentDescription } from './arg-types.ts'
import { OnCanvas } from './Canvas.tsx'
import './preview.css'
import { asModule, jsxOptions, withPublicNames } from './shown-code.ts'
import { globalTypes, initialGlobals } from './toolbar.ts'

// Storybook takes its shortcuts from the window. A key that is pressed in a game is the game's.
document.addEventListener('keydown', (event) => {
  const isInGame = (event.target as Element).closest?.('[class*="ttr-"]')
  if (isInGame || event.defaultPrevented) event.stopPropagation()
})

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withPublicNames, OnCanvas],
  globalTypes,
  initialGlobals,
  // After a stray key the start button is dimmed, and does not answer. Axe must see it at rest.
  async afterEach({ canvasElement }) {
    const buttons = [...canvasElement.querySelectorAll('[data-tetris-control=start]')]
    const dimmings = buttons.flatMap((button) => button.getAnimations())
    await Promise.allSettled(dimmings.map(({ finished }) => finished))
  },
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, disableSaveFromUI: true },
    jsx: jsxOptions,
    docs: {
      container: lazy(() => import('./ThemedDocs.tsx')),
      page: lazy(() => import('./DocsPage.tsx')),
      codePanel: true,
      extractArgTypes,
      extractComponentDescription,
      source: { type: 'dynamic', language: 'tsx', transform: asModule },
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
