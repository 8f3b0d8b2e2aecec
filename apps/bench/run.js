// Usage: node apps/bench/run.js [section…], after `npm run build`.
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const bundle = new URL('dist/main.js', import.meta.url)

// Bundled, because Node runs neither TypeScript nor react-tetris's imports without extensions.
await build({
  entryPoints: [fileURLToPath(new URL('src/main.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  external: ['esbuild', 'playwright', 'vite'],
  format: 'esm',
  define: { 'process.env.NODE_ENV': '"production"' },
})
await import(bundle.href)
