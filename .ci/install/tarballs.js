import assert from 'node:assert/strict'
import { basename, join } from 'node:path'
import { pack, pnpm, run, step, tool } from './commands.js'
import { createConsumer, reactPackages, runConsumer } from './consumer.js'
import { assertNothingOnline, ONLINE_PACKAGES, runOnline } from './online.js'

const REQUIRED = ['LICENSE', 'README.md', 'package.json']
const BUILT = /^(dist|bin)\/.+\.(js|d\.ts|css)$/
/** Nobody imports these, so they have no types. */
const FOR_SCRIPT_TAGS = ['tetris-game.js', 'tetris-fumen.js']
const FOR_DEVELOPMENT = /\.(test|spec|stories)\.|\/(testing|stories|samples)\//

async function inspect(folder, tarball) {
  const listing = await run(folder, 'tar', ['-tzf', tarball])
  const files = listing.match(/(?<=^package\/).+/gm)
  const others = files.filter((file) => !BUILT.test(file) || FOR_DEVELOPMENT.test(file))
  assert.deepEqual(new Set(others), new Set(REQUIRED))
  await tool(folder, 'publint', ['run', tarball, '--strict'])
  const profile = ['--profile', 'esm-only', '--no-definitely-typed']
  await tool(folder, 'attw', [tarball, ...profile, '--exclude-entrypoints', ...FOR_SCRIPT_TAGS])
}

async function tryNpm(folder, [engine, react, server]) {
  await run(folder, 'npm', ['install', engine, react, ...reactPackages('19')])
  await runConsumer(folder)
  assertNothingOnline(folder)
  await run(folder, 'npm', ['install', server, ...ONLINE_PACKAGES])
  await runOnline(folder)
}

async function tryPnpm(folder, [engine, react, server]) {
  await pnpm(folder, ['add', engine])
  await run(folder, 'node', ['play.js'])
  await pnpm(folder, ['add', react, ...reactPackages('18.2.0')])
  await runConsumer(folder)
  assertNothingOnline(folder)
  await pnpm(folder, ['add', server, ...ONLINE_PACKAGES, '--allow-build=msgpackr-extract'])
  await runOnline(folder)
}

export async function tryRoute(scratch) {
  const tarballs = await step('pack', () => pack(scratch))
  const consumer = (name) => createConsumer(join(scratch, name))
  const steps = [
    ...tarballs.map((tarball) =>
      step(`${basename(tarball)}: contents, publint, attw`, () => inspect(scratch, tarball)),
    ),
    step('npm, React 19', () => tryNpm(consumer('npm'), tarballs)),
    step('pnpm, the engine alone and then React 18.2', () => tryPnpm(consumer('pnpm'), tarballs)),
  ]
  // Even after a failure, every command must end before the scratch folder is removed.
  await Promise.allSettled(steps)
  await Promise.all(steps)
}
