// Module hooks with which Node 20 runs the packages' TypeScript source itself.
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { transform } from 'esbuild'

/** Source files name each other by what they are built to. */
export function resolve(specifier, context, next) {
  if (context.parentURL?.endsWith('.ts') && specifier.startsWith('.')) {
    const source = new URL(specifier.replace(/\.js$/, '.ts'), context.parentURL)
    if (existsSync(source)) return { url: source.href, shortCircuit: true }
  }
  return next(specifier, context)
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context)
  const sourcefile = fileURLToPath(url)
  const options = { loader: 'ts', target: 'es2022', sourcefile, sourcemap: 'inline' }
  const { code } = await transform(readFileSync(sourcefile, 'utf8'), options)
  return { format: 'module', source: code, shortCircuit: true }
}
