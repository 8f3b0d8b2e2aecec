import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { parseMatch } from '../../index.js'

let folder

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'tetris-bot-'))
  const entryPoints = [fileURLToPath(new URL('main.ts', import.meta.url))]
  buildSync({
    entryPoints,
    outfile: join(folder, 'cli.mjs'),
    bundle: true,
    platform: 'node',
    format: 'esm',
  })
})
afterAll(() => rmSync(folder, { recursive: true }))

function run(words, input = '') {
  return spawnSync(process.execPath, ['cli.mjs', ...words], {
    cwd: folder,
    input,
    encoding: 'utf8',
  })
}

test('match plays a served bot against a level, and gives wins, attack and a replay', () => {
  const served = 'node cli.mjs serve --effort 1000'
  const { stdout, status } = run([
    'match',
    served,
    'beginner',
    '--games',
    '2',
    '--think',
    '0',
    '--timeout',
    '50000',
  ])
  expect(stdout).toMatch(/1000: won 2 of 2, [01]\.\d{3} APP\nbeginner: won 0 of 2/)
  const seats = parseMatch(readFileSync(join(folder, 'replay.txt'), 'utf8')).rounds[0]
  expect([status, ...seats.map(({ start }) => start.seed)]).toEqual([0, 2, 2])
})

test('a bot that crashes forfeits each game', () => {
  const bot = `console.log('{"type":"info","name":"Frail"}')
    process.stdin.on('data', (text) => text.includes('rules') ? console.log('{"type":"ready"}') : process.exit(2))`
  writeFileSync(join(folder, 'frail bot.js'), bot)
  const { stdout } = run(['match', 'frail bot.js', 'easy', '--games', '2', '--timeout', '50000'])
  expect(stdout.match(/easy wins .* Forfeit: Frail exited with code 2/g)).toHaveLength(2)
})

test('serve skips bad lines, takes Windows line ends, and stops at quit', () => {
  const { stdout, stderr } = run(
    ['serve'],
    'hello\r\n\r\n{"type":"rules"}\r\n{"type":"quit"}\r\n{"type":"rules"}\r\n',
  )
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).type),
  ).toEqual(['info', 'ready'])
  expect(stderr).toMatch(/^Skipped a line/)
})

test.each([
  [['match', 'easy'], /^Usage/],
  [['match', 'easy', 'hard', '--games', 'ten'], /--games must be a whole number/],
  [['match', 'easy', 'hard', '--rules', 'nes'], /--rules must be guideline or league/],
  [['match', 'easy', 'hard', '--effort', '9'], /--effort is no option of match/],
  [['serve', '--rules', 'league'], /--rules is no option of serve/],
  [['match', 'easy', './missing'], /Could not start ".\/missing"/],
])('%j is refused with its cause', (words, message) => {
  expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) })
})
