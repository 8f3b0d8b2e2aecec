import { defineRules, guidelineRules, placements, reduce } from '@tetris/engine'
import type { Action, GameState, Rules } from '@tetris/engine'
import { interleave, type Workload } from '../measure.js'
import { atMost, ratioRow, summarize, type Row, type Section } from '../report.js'
import { begin, steering } from '../workloads.js'

const ROUNDS = 7
const PLACES = 10_000
const GROWTH = (24 * 40) / (10 * 20)

function halfFull(rules: Rules): GameState {
  const board = Array.from({ length: rules.rows / 2 }, (_, y) =>
    ('X'.repeat((3 * y) % rules.columns) + '.').padEnd(rules.columns, 'X'),
  )
  return begin({ rules, board, queue: 'T' })
}

function repeat(game: GameState, action: Action, count: number): Workload {
  return () => {
    for (let i = 0; i < count; i++) {
      if (reduce(game, action) === game) throw new Error(`${action.type} changed nothing`)
    }
    return count
  }
}

const WORKLOADS: Record<string, (game: GameState) => Workload> = {
  'shift or turn': (game) => steering(game, 500_000),
  'tick of one row': (game) => repeat(game, { type: 'tick', ms: 1000 }, 300_000),
  'hard drop': (game) => repeat(game, { type: 'hardDrop' }, 50_000),
  // The engine keeps its last search, so each piece is made new by a shift.
  'shift and place': (game) => {
    const action: Action = { type: 'place', placement: placements(game)[0]! }
    return () => {
      for (let i = 0; i < PLACES; i++) reduce(reduce(game, { type: 'moveLeft' }), action)
      return PLACES
    }
  },
}

function run(): Row[] {
  const usual = halfFull(guidelineRules)
  const largest = halfFull(defineRules(guidelineRules, { columns: 24, rows: 40 }))
  return Object.entries(WORKLOADS).flatMap(([what, workload]) => {
    const [small, large] = interleave(workload(usual), workload(largest), ROUNDS)
    return [
      { what: `${what}, 10 × 20`, figure: summarize(small, 'µs') },
      { what: `${what}, 24 × 40`, figure: summarize(large, 'µs') },
      ratioRow(`${what}, growth`, [large, small], atMost, GROWTH),
    ]
  })
}

export const fieldSize: Section = {
  title: 'An action on the largest field',
  method: `A T over a half-full field, ${ROUNDS} interleaved rounds. The field grows ${GROWTH} times.`,
  run,
}
