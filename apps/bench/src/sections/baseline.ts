import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { interleave, type Workload } from '../measure.js'
import { atLeast, ratioRow, type Row, type Section } from '../report.js'
import { begin, hardDrops, steering, treeSearch, withEachPiece, type Engine } from '../workloads.js'

const ROUNDS = 15

const WORK: Record<string, (engine: Engine) => Workload> = {
  'shifts and turns': (engine) =>
    withEachPiece((queue) => steering(begin({ queue }, engine), 100_000, engine)),
  'hard drops': (engine) => hardDrops(begin({}, engine), 150_000, engine),
  'placements and place': (engine) =>
    withEachPiece((piece) => treeSearch(begin({ queue: `IO${piece}${piece}` }, engine), 4, engine)),
}

async function run(): Promise<Row[]> {
  const checkout = process.env.BASELINE
  if (!checkout) return [{ what: 'skipped', figure: 'set BASELINE to another checkout, built' }]
  // Both are loaded as they are installed, so that neither gains from being bundled.
  const other = pathToFileURL(resolve(checkout, 'packages/engine/dist/index.js')).href
  const ours = (await import(import.meta.resolve('@tetris/engine'))) as Engine
  const theirs = (await import(other)) as Engine
  return Object.entries(WORK).map(([what, work]) =>
    ratioRow(what, interleave(work(theirs), work(ours), ROUNDS), atLeast, 1),
  )
}

export const baseline: Section = {
  title: 'The engine beside another build of it',
  method: `How many times as fast this build is, on modern rules, in ${ROUNDS} interleaved rounds.`,
  run,
}
