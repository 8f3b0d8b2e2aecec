// Apart from `npm test`, which needs no Redis. These tests run the built server.
import { defineConfig } from 'vitest/config'

export default defineConfig({ test: { root: import.meta.dirname, testTimeout: 120_000 } })
