// Usage: node .ci/install/run.js [tarballs] [git] [apps], after `npm run build`.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const ROUTES = ['tarballs', 'git', 'apps']

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ROUTES
const unknown = chosen.find((route) => !ROUTES.includes(route))
if (unknown !== undefined) {
  console.error(`There is no route "${unknown}"; use ${ROUTES.join(', ')}, or none for all.`)
  process.exit(2)
}

for (const route of chosen) {
  console.log(route)
  const { tryRoute } = await import(`./${route}.js`)
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tetris-install-')))
  try {
    await tryRoute(scratch)
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
