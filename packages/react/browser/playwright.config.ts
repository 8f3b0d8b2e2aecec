import { defineConfig } from '@playwright/test'
import { findChromium } from '../../../tooling/find-browser.ts'

export default defineConfig({
  outputDir: '../../../test-results/embedding',
  reporter: 'list',
  timeout: 60_000,
  workers: 2,
  use: { launchOptions: { executablePath: findChromium() } },
})
