// Usage, after `npm run build`: node apps/bench/run.js [section…], or `soak` or `tune` with their own
// arguments.
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const PROGRAMS = { soak: 'src/soak/main.ts', tune: 'src/bots/tune.ts' }
const [name] = Object.hasOwn(PROGRAMS, process.argv[2]) ? process.argv.splice(2, 1) : ['main']
const bundle = new URL(`dist/${name}.js`, import.meta.url)

// Bundled, because Node runs neither TypeScript nor react-tetris's imports without extensions.
await build({
  entryPoints: [fileURLToPath(new URL(PROGRAMS[name] ?? 'src/main.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  external: ['esbuild', 'playwright', 'vite'],
  format: 'esm',
  define: { 'process.env.NODE_ENV': '"production"' },
})
await import(bundle.href)
