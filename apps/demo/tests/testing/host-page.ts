import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'

/** A page that holds nothing but copied HTML. */
export const plainPage = (html) => HEAD + html

/** A page that holds nothing but the copied component. */
export async function reactPage(code, content = '<Game />') {
  const mount = `import { createRoot } from 'react-dom/client'
    createRoot(document.getElementById('host')).render(${content})`
  const { outputFiles } = await build({
    stdin: {
      contents: code + mount,
      loader: 'tsx',
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
    outdir: 'unwritten',
  })
  const [script, styles] = outputFiles.map((file) => file.text)
  return `${HEAD}<style>${styles}</style><div id="host"></div><script type="module">${script}</script>`
}

export async function serve(page, body) {
  page.once('dialog', (dialog) => dialog.accept())
  await page.route('**/embedded', (route) => route.fulfill({ contentType: 'text/html', body }))
  await page.goto('./embedded')
}
