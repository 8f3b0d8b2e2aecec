import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, beforeAll, expect, test } from 'vitest'

const root = fileURLToPath(new URL('..', import.meta.url))
const tsc = join(root, 'node_modules/.bin/tsc')
const packages = fs.readdirSync(join(root, 'packages'))

const FENCE = /^( *)```(tsx?)(?: .*)?\n([^]*?)^\1```/gm

/** Blank lines put the code on its line of the page, so errors need only the page's name. */
function examplesOf(page, markdown) {
  return Array.from(markdown.matchAll(FENCE), ({ 2: language, 3: code, index }) => {
    const line = markdown.slice(0, index).split('\n').length
    return { page, line, language, source: '\n'.repeat(line) + code }
  })
}

const examples = [
  'README.md',
  ...fs.readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...packages.map((name) => `packages/${name}/README.md`),
]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => examplesOf(page, fs.readFileSync(join(root, page), 'utf8')))
  .map((example, id) => ({ ...example, name: `example-${id}` }))

let project
let typeErrors

/** What a failed command printed, with pages in place of files; empty if it succeeded. */
async function failureOf(command, args, cwd = project) {
  try {
    await promisify(execFile)(command, args, { cwd, timeout: 50_000 })
    return ''
  } catch ({ stdout, message }) {
    return `${stdout}${message}`
      .replace(/[^\s(]*example-(\d+)\.\w+/g, (_, id) => examples[id].page)
      .replace(/\.md\((\d+),(\d+)\)/g, '.md:$1:$2')
  }
}

/** The examples see the built packages, and whatever the checkout has installed. */
function linkDependencies() {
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
  expect(await failureOf(tsc, ['-b'], root)).toBe('')
  linkDependencies()
  const write = (file, text) => fs.writeFileSync(join(project, file), text)
  for (const { name, language, source } of examples) write(`${name}.${language}`, source)
  const compilerOptions = {
    strict: true,
    noUncheckedIndexedAccess: true,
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
  typeErrors = await failureOf(tsc, ['--pretty', 'false'])
}, 120_000)

afterAll(() => fs.rmSync(project, { recursive: true, force: true }))

test('finds ts and tsx blocks, indented ones too, and keeps their line numbers', () => {
  const page = ['```sh', 'ls', '```', '```ts', 'a', '```', '- ', '  ```tsx', '  b', '  ```']
  expect(examplesOf('page.md', page.join('\n'))).toEqual([
    { page: 'page.md', line: 4, language: 'ts', source: '\n\n\n\na\n' },
    { page: 'page.md', line: 8, language: 'tsx', source: '\n\n\n\n\n\n\n\n  b\n' },
  ])
})

test('every example type-checks', () => {
  expect(examples).not.toEqual([])
  expect(typeErrors).toBe('')
})

for (const { page, line, language, name } of examples) {
  if (language !== 'ts') continue
  test.concurrent(`${page}:${line} runs in Node`, async () => {
    expect(await failureOf(process.execPath, ['--enable-source-maps', `${name}.js`])).toBe('')
  })
}
