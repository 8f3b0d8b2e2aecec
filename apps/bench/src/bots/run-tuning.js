// Runs `tune.ts`, after `npm run build`. It is bundled because Node does not run TypeScript.
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const bundle = new URL('../../dist/tune.js', import.meta.url)

await build({
  entryPoints: [fileURLToPath(new URL('tune.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  platform: 'node',
  format: 'esm',
})
await import(bundle.href)
