import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

const IMPORTS = [
  [true, "import { board } from '../field/board.js'"],
  [true, "import { lock } from './steps/lock.js'"],
  [false, "import { read } from '../schema/parts.js'"],
  [false, "import type { Replay } from '../replay/recorder.js'"],
  [false, "export * from '../bot/index.js'"],
  [false, "export { reduce } from '../index.js'"],
  [false, "export const later = import('../solver/index.js')"],
  [false, "export type Match = import('../match/match.js').MatchState"],
]

test('the linter fails every kind of import that runs against the folder order', () => {
  const project = mkdtempSync(join(tmpdir(), 'tetris-lint-'))
  onTestFinished(() => rmSync(project, { recursive: true }))
  const folder = join(project, 'packages/engine/src/game')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'file.ts'), IMPORTS.map(([, line]) => line).join('\n'))
  const args = ['-c', inRoot('.oxlintrc.json'), '-f', 'unix', project]
  const { stdout } = spawnSync(inRoot('node_modules/.bin/oxlint'), args, { encoding: 'utf8' })
  const refused = Array.from(
    stdout.matchAll(/file\.ts:(\d+).*imports-in-order/g),
    ([, line]) => +line,
  )
  expect(new Set(refused)).toEqual(
    new Set(IMPORTS.flatMap(([isFine], at) => (isFine ? [] : at + 1))),
  )
})
