import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { packages, pages, root, type Page } from './pages.ts'

const tsc = join(root, 'node_modules/.bin/tsc')

interface Example {
  readonly page: string
  readonly line: number
  readonly language: string
  readonly source: string
}

const FENCE = /^( *)```(tsx?)(?: .*)?\n([^]*?)^\1```/gm
/** A comment after a `console.log` is the line that it prints. */
const PRINTED = /(?<=^console\.log\(.*\) \/\/ ).+/gm

/** Blank lines put the code on its line of the page, so errors need only the page's name. */
function examplesOf({ path, markdown }: Page): Example[] {
  return Array.from(markdown.matchAll(FENCE), ({ 2: language = '', 3: code, index }) => {
    const line = markdown.slice(0, index).split('\n').length
    return { page: path, line, language, source: '\n'.repeat(line) + code }
  })
}

const examples = pages
  .flatMap(examplesOf)
  .map((example, id) => ({ ...example, name: `example-${id}` }))

let project: string
let typeErrors: string

/** What a command printed. Its `failure` has pages in place of files, and is empty on success. */
async function run(
  command: string,
  args: readonly string[],
  cwd = project,
): Promise<{ output: string; failure: string }> {
  try {
    const { stdout } = await promisify(execFile)(command, args, { cwd, timeout: 50_000 })
    return { output: stdout, failure: '' }
  } catch (error) {
    const { stdout, message } = error as Error & { stdout: string }
    const failure = `${stdout}${message}`
      .replace(/[^\s(]*example-(\d+)\.\w+/g, (_, id: string) => examples[Number(id)]!.page)
      .replace(/\.md\((\d+),(\d+)\)/g, '.md:$1:$2')
    return { output: stdout, failure }
  }
}

/** The examples see the built packages, and whatever the checkout has installed. */
function linkDependencies(): void {
  const modules = join(project, 'node_modules')
  fs.mkdirSync(join(modules, '@tetris'), { recursive: true })
  for (const name of packages) {
    fs.symlinkSync(join(root, 'packages', name), join(modules, '@tetris', name), 'junction')
  }
  for (const name of fs.readdirSync(join(root, 'node_modules'))) {
    if (name === '@tetris' || name.startsWith('.')) continue
    fs.symlinkSync(join(root, 'node_modules', name), join(modules, name), 'junction')
  }
}

beforeAll(async () => {
  project = fs.mkdtempSync(join(tmpdir(), 'tetris-examples-'))
  expect((await run(tsc, ['-b'], root)).failure).toBe('')
  linkDependencies()
  const write = (file: string, text: string): void => fs.writeFileSync(join(project, file), text)
  for (const { name, language, source } of examples) write(`${name}.${language}`, source)
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
    noUnusedParameters: true,
    verbatimModuleSyntax: true,
    target: 'es2023',
    module: 'nodenext',
    moduleDetection: 'force',
    jsx: 'react-jsx',
    types: ['node'],
    skipLibCheck: true,
    sourceMap: true,
  }
  write('package.json', JSON.stringify({ type: 'module' }))
  write('tsconfig.json', JSON.stringify({ compilerOptions }))
  typeErrors = (await run(tsc, ['--pretty', 'false'])).failure
}, 120_000)

afterAll(() => fs.rmSync(project, { recursive: true, force: true }))

test('finds ts and tsx blocks, indented ones too, and keeps their line numbers', () => {
  const page = ['```sh', 'ls', '```', '```ts', 'a', '```', '- ', '  ```tsx', '  b', '  ```']
  expect(examplesOf({ path: 'page.md', markdown: page.join('\n') })).toEqual([
    { page: 'page.md', line: 4, language: 'ts', source: '\n\n\n\na\n' },
    { page: 'page.md', line: 8, language: 'tsx', source: '\n\n\n\n\n\n\n\n  b\n' },
  ])
})

test('every example type-checks', () => {
  expect(examples).not.toEqual([])
  expect(typeErrors).toBe('')
})

test("under the manual's lines for Jest, no import leads to what Jest cannot parse", () => {
  const { markdown } = pages.find(({ path }) => path === 'docs/reference/install.md')!
  const mapped = new RegExp(/^moduleNameMapper: { '(.+?)':/m.exec(markdown)![1]!)
  const modules = ['engine', 'react']
    .map((name) => join(root, 'packages', name, 'dist'))
    .flatMap((dist) => fs.readdirSync(dist, { recursive: true, withFileTypes: true }))
    .filter(({ name }) => name.endsWith('.js'))
    .map(({ parentPath, name }) => ({
      name,
      code: fs.readFileSync(join(parentPath, name), 'utf8'),
    }))
  const holding = (text) =>
    modules.filter(({ code }) => code.includes(text)).map(({ name }) => name)
  expect(holding('import.meta')).toEqual(['start-worker.js', 'start-worker.js'])
  expect(holding("from './start-worker.js'")).toEqual([])
  expect('@tetris/react/styles.css').toMatch(mapped)
})

test.each(['engine', 'react'])(
  'Jest, which compiles only our code, can require what %s needs',
  (name) => {
    const folder = join(root, 'packages', name)
    const { dependencies } = JSON.parse(fs.readFileSync(join(folder, 'package.json'), 'utf8'))
    const script = Object.keys(dependencies).map((other) => `require('${other}')`)
    expect(script).not.toEqual([])
    const args = ['--no-experimental-require-module', '--input-type=commonjs', '-e', script.join()]
    return expect(run(process.execPath, args, folder)).resolves.toMatchObject({ failure: '' })
  },
)

for (const { page, line, language, name, source } of examples) {
  if (language !== 'ts') continue
  test.concurrent(`${page}:${line} runs in Node, and prints what it says`, async () => {
    const { output, failure } = await run(process.execPath, ['--enable-source-maps', `${name}.js`])
    expect(failure).toBe('')
    expect(output.split('\n')).toEqual(expect.arrayContaining(source.match(PRINTED) ?? []))
  })
}
