// What a program gets from the built package.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'

const folder = fileURLToPath(new URL('..', import.meta.url))

/** Unminified, so it names each file that it took code from. */
function bundleOf(names) {
  const stdin = { contents: `export { ${names} } from '@tetris/engine'`, resolveDir: folder }
  return buildSync({ stdin, bundle: true, write: false, format: 'esm' }).outputFiles[0].text
}

test('a bundle has valibot only if it reads stored data', () => {
  const play = 'createGame, reduce, createRecorder, createMatch, boardRows, gameStats, defineRules'
  expect(bundleOf(play)).not.toMatch(/valibot|tetris-fumen/)
  expect(bundleOf('parseGame')).toMatch(/valibot/)
})

test('the reducer carries no other rule set, and nothing of search, matches or training', () => {
  const files = new Set(bundleOf('createGame, reduce').match(/(?<=\/\/ .*dist\/).*(?=\.js)/g))
  const optional = [...files].filter((file) => !/^(base|rules|field|game)\//.test(file))
  const sets = [...files].filter((file) => file.startsWith('rules/sets/'))
  expect([optional, sets]).toEqual([[], ['rules/sets/guideline']])
})

test('the fumen entry imports its CommonJS dependency in plain Node', () => {
  const input = `import { toFumen } from '@tetris/engine/fumen'; console.log(toFumen([]))`
  const options = { input, cwd: folder, encoding: 'utf8' }
  expect(execFileSync(process.execPath, ['--input-type=module'], options)).toBe('v115@vhAAgH\n')
})
