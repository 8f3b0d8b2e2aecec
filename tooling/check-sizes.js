// Runs size-limit, whose limits are the targets. Those below are not met: they are reported as
// misses at every run, and fail it if they grow, or if they are met and still listed.
import { spawnSync } from 'node:child_process'

/** In bytes, gzipped. */
const KNOWN_MISSES = {
  'createGame and reduce': 15_800,
  '<Tetris>': 34_500,
  'a store and three parts': 25_100,
  'tetris-game.js': 65_100,
}

const { stdout, stderr } = spawnSync('npx size-limit --json', { shell: true, encoding: 'utf8' })
const rows = JSON.parse(stdout || 'null')
if (!Array.isArray(rows)) throw new Error(`size-limit failed: ${stdout}${stderr}`)

function verdictOf({ name, size, passed }) {
  const missedAt = KNOWN_MISSES[name]
  if (missedAt === undefined) return passed ? 'met' : 'FAILED'
  if (passed) return 'FAILED: it is met, so take it off the known misses'
  return size <= missedAt ? 'MISSED' : `FAILED: it has grown past ${missedAt}`
}

for (const row of rows) {
  const verdict = verdictOf(row)
  console.log(`${row.name}: ${row.size} of ${row.sizeLimit} bytes, ${verdict}`)
  if (verdict.startsWith('FAILED')) process.exitCode = 1
}
