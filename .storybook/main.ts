import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig, type Plugin } from 'vite'
import { sourceAliases } from '../tooling/source-aliases.ts'
import { MODULES, STYLESHEETS } from './entries.ts'
import { readDocs } from './read-docs.ts'

const DOCS_MODULE = 'virtual:library-docs'

function docsModule(): string {
  return [
    ...STYLESHEETS.map(({ specifier }) => `import '${specifier}'`),
    ...MODULES.map(({ specifier }, index) => `import * as entry${index} from '${specifier}'`),
    `export const library = { ${MODULES.map((_, index) => `...entry${index}`).join(', ')} }`,
    `export default ${JSON.stringify(readDocs())}`,
  ].join('\n')
}

const libraryDocs: Plugin = {
  name: 'library-docs',
  resolveId: (id) => (id === DOCS_MODULE ? `\0${id}` : null),
  load: (id) => (id === `\0${DOCS_MODULE}` ? docsModule() : null),
}

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/react/src/**/*.mdx', '../packages/react/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  typescript: { reactDocgen: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [libraryDocs],
      resolve: { alias: sourceAliases },
      // Found late, a dependency would reload the page in the middle of a test.
      optimizeDeps: {
        include: [
          'zustand',
          'zustand/vanilla',
          'valibot',
          'react-dom/client',
          'storybook/theming',
          'storybook/preview-api',
          'storybook/internal/docs-tools',
          'react-dom',
          'tetris-fumen',
          'colyseus.js',
        ],
      },
    }),
}

export default config
