import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { findChromium } from '../tooling/find-browser.ts'
import { sourceAliases } from '../tooling/source-aliases.ts'

const configDir = fileURLToPath(new URL('.', import.meta.url))
const root = fileURLToPath(new URL('..', import.meta.url))
const testTimeout = 60_000

export default defineConfig({
  root,
  test: {
    projects: [
      {
        root,
        resolve: { alias: sourceAliases },
        test: { name: 'reference', include: ['.storybook/*.test.ts'], testTimeout },
      },
      {
        root,
        plugins: [storybookTest({ configDir })],
        test: {
          name: 'stories',
          setupFiles: ['.storybook/run-shown-code.tsx'],
          testTimeout,
          hookTimeout: testTimeout,
          // Stories press keys, and only one page can have the focus.
          fileParallelism: false,
          isolate: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: findChromium() } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
})
