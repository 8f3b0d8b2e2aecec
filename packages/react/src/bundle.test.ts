// @vitest-environment node
import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

/** The built files that a page loads before it can play, in an app that imports this. */
function filesBehind(names) {
  const { metafile } = buildSync({
    stdin: {
      contents: `export { ${names} } from '@tetris/react'`,
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    splitting: true,
    outdir: 'out',
    write: false,
    metafile: true,
    external: ['react'],
  })
  const { outputs } = metafile
  const chunks = new Set(
    Object.values(outputs).filter(({ entryPoint }) => entryPoint === '<stdin>'),
  )
  for (const { imports } of chunks) {
    for (const { path, kind, external } of imports) {
      if (kind === 'import-statement' && !external) chunks.add(outputs[path])
    }
  }
  return [...chunks].flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  )
}

const plain = filesBehind('Tetris')

test.each([
  ['Bot', /\/bot\/|moves-to/i],
  ['SoundEffects', /tones|SoundEffects/],
  ['AutoSave', /storage\/|formats\/|replay\/format/],
  ['Versus', /versus\/|match\.js/],
  ['ReplayViewer', /playback|react\/dist\/replay/],
  ['nesPreset', /presets\/|sets\/(nes|classic|squares|bare|triangles|lite)/],
  ['russianLabels', /labels\/languages/],
])('%s costs nothing unless it is imported', (name, files) => {
  expect(plain.filter((file) => files.test(file))).toEqual([])
  expect(filesBehind(name).some((file) => files.test(file))).toBe(true)
})

test('nothing in the package brings in the fumen library', () => {
  expect(filesBehind('Tetris, AutoSave, Versus, ReplayViewer').join()).not.toContain('fumen')
})

test('effects, gamepads and bots come later, and saving needs no schema or other rule set', () => {
  const later = /effects\/|\/gamepad\.js|engine\/dist\/(bot|search)\/|valibot|sets\/(?!guideline)/
  expect(filesBehind('Tetris, AutoSave, Versus, Bot').filter((file) => later.test(file))).toEqual(
    [],
  )
})
