import { placements, reduce, type GameState, type Placement } from '@tetris/engine'
import { interleave, thousandsPerSecond, type Workload } from '../measure.js'
import { plainPerft } from '../plain-perft.js'
import { atLeast, format, ratioRow, summarize, type Row, type Section } from '../report.js'
import { begin } from '../workloads.js'

const ROUNDS = 3
/** The engine repeats its work, so that both sides run long enough to even out a busy machine. */
const ENGINE_PASSES = 20

/** Leaves at depth 4 from an empty field, as counted by Kixenon's cobra-movegen. */
const LEAVES = {
  IOLJ: 188_374,
  TIOL: 201_082,
  ZTIO: 100_077,
  SZTI: 193_780,
  JSZT: 392_851,
  LJSZ: 391_681,
  OLJS: 194_909,
}

function coverSameCells(a: Placement, b: Placement): boolean {
  return a.cells.every((cell, i) => cell[0] === b.cells[i]![0] && cell[1] === b.cells[i]![1])
}

/** Perft counts sets of cells, but `placements` lists a set once for each spin that reaches it. */
function distinctPlacements(game: GameState): Placement[] {
  const all = placements(game)
  // Spins compare alphabetically; of those that share cells, the last is kept.
  return all.filter(
    (one) =>
      one.spin === 'none' ||
      !all.some((other) => other.spin > one.spin && coverSameCells(one, other)),
  )
}

function countLeaves(game: GameState, depth: number): number {
  const choices = distinctPlacements(game)
  if (depth === 1) return choices.length
  let leaves = 0
  for (const placement of choices) {
    leaves += countLeaves(reduce(game, { type: 'place', placement }), depth - 1)
  }
  return leaves
}

function overAllQueues(count: (queue: string) => number): Workload {
  return () =>
    Object.entries(LEAVES).reduce((total, [queue, expected]) => {
      const leaves = count(queue)
      if (leaves !== expected) throw new Error(`${queue} has ${expected} leaves, not ${leaves}`)
      return total + leaves
    }, 0)
}

function repeated(work: Workload, passes: number): Workload {
  return () => Array.from({ length: passes }, work).reduce((sum, operations) => sum + operations)
}

function run(): Row[] {
  const engine = overAllQueues((queue) => countLeaves(begin({ queue }), queue.length))
  const [ours, plain] = interleave(
    repeated(engine, ENGINE_PASSES),
    overAllQueues((queue) => plainPerft(queue)),
    ROUNDS,
  )
  const total = Object.values(LEAVES).reduce((sum, leaves) => sum + leaves)
  return [
    { what: 'leaves, equal to the reference in both', figure: format(total) },
    { what: 'placements and place', figure: summarize(thousandsPerSecond(ours), 'k/s') },
    { what: 'plain breadth-first search', figure: summarize(thousandsPerSecond(plain), 'k/s') },
    ratioRow('ratio', [plain, ours], atLeast, 20),
  ]
}

export const perft: Section = {
  title: 'Placement search',
  method:
    `Perft to depth 4 for seven queues on modern rules, ${ROUNDS} interleaved rounds of about ` +
    'equal length. The engine works through its public functions, so it also finds spins, checks ' +
    'each placement and scores.',
  run,
}
