// @vitest-environment node
import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

/** The built files that contribute code to an app that imports this. */
function filesBehind(names) {
  const { metafile } = buildSync({
    stdin: {
      contents: `export { ${names} } from '@tetris/react'`,
      resolveDir: fileURLToPath(new URL('..', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
    external: ['react'],
  })
  const { inputs } = Object.values(metafile.outputs)[0]
  return Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0)
}

const plain = filesBehind('Tetris')

test.each([
  ['Bot', /\/bot\/|moves-to/i],
  ['SoundEffects', /tones|SoundEffects/],
  ['AutoSave', /valibot|storage\/|formats\/|replay\/format/],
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
