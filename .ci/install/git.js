import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { pnpm, root, run, step } from './commands.js'
import { createConsumer, reactPackages, runConsumer } from './consumer.js'
import { assertNothingOnline, ONLINE_PACKAGES, runOnline } from './online.js'

const url = `git+${pathToFileURL(resolve(root)).href}`

function withRootNames(source) {
  return source.replaceAll('@tetris/react', 'tetris').replaceAll('@tetris/engine', 'tetris/engine')
}

/** On a registry these names are a stranger's. The logs cover npm's build of the clone too. */
function assertNotFetched(logs) {
  const text = readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'))
  const requests = text.join('\n').match(/^\d+ http .*/gm) ?? []
  const naming = (name) => requests.filter((line) => name.test(line))
  assert.notDeepEqual(naming(/\/esbuild\b/), [], 'The logs miss the requests of the build')
  assert.deepEqual(naming(/\/(@tetris(\/|%2f)|tetris(\/|\s|$))/i), [])
}

/** `require.resolve` follows links, so equal paths are one module instance. */
function assertOneEngine(folder, engineName, reactName) {
  const fromSite = createRequire(join(folder, 'package.json'))
  const fromComponents = createRequire(fromSite.resolve(reactName))
  for (const entry of ['', '/bot', '/fumen', '/online', '/solver', '/tbp']) {
    const engine = fromSite.resolve(engineName + entry)
    assert.equal(fromComponents.resolve(`@tetris/engine${entry}`), engine)
    assert.equal(fromSite.resolve(`@tetris/engine${entry}`), engine)
  }
}

function fromGit(name) {
  return [`${url}#path:/packages/${name}`, `--allow-build=@tetris/${name}@${url}`]
}

/** Installs the last commit, not the working tree. */
export async function tryRoute(scratch) {
  await step('pnpm', async () => {
    const folder = createConsumer(join(scratch, 'pnpm'))
    const packages = ['engine', 'react'].flatMap(fromGit)
    await pnpm(folder, ['add', ...packages, ...reactPackages('19')])
    assertOneEngine(folder, '@tetris/engine', '@tetris/react')
    await runConsumer(folder)
    assertNothingOnline(folder)
    const online = [...fromGit('server'), ...ONLINE_PACKAGES, '--allow-build=msgpackr-extract']
    await pnpm(folder, ['add', ...online])
    await runOnline(folder)
  })
  await step('npm', async () => {
    const folder = createConsumer(join(scratch, 'npm'), withRootNames)
    const logs = join(scratch, 'logs')
    const logging = { npm_config_logs_dir: logs }
    await run(folder, 'npm', ['install', url, ...reactPackages('19')], logging)
    assertNotFetched(logs)
    assertOneEngine(folder, 'tetris/engine', 'tetris')
    await runConsumer(folder)
    assertNothingOnline(folder)
  })
}
