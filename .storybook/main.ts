import type { StorybookConfig } from '@storybook/react-vite'
import { mergeConfig, type Plugin } from 'vite'
import { sourceAliases } from '../tooling/source-aliases.ts'
import { readDocs } from './read-docs.ts'

const DOCS_MODULE = 'virtual:component-docs'

const componentDocs: Plugin = {
  name: 'component-docs',
  resolveId: (id) => (id === DOCS_MODULE ? `\0${id}` : null),
  load: (id) => (id === `\0${DOCS_MODULE}` ? `export default ${JSON.stringify(readDocs())}` : null),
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
      plugins: [componentDocs],
      resolve: { alias: sourceAliases },
      // Found late, a dependency would reload the page in the middle of a test.
      optimizeDeps: { include: ['zustand', 'zustand/vanilla', 'valibot', 'storybook/theming'] },
    }),
}

export default config
