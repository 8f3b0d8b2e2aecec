import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { sourceAliases } from '../../tooling/source-aliases.ts'

// A build uses the packages as they are published, and so needs them built first.
export default defineConfig(({ command }) => ({
  base: './',
  plugins: [react()],
  resolve: { alias: command === 'serve' ? sourceAliases : [] },
}))
