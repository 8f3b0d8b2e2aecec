import { activePiece, createGame, defineRules, guidelineRules, reduce } from '@tetris/engine'
import type { GameState } from '@tetris/engine'
import { solve } from '@tetris/engine/solver'
import { median, microsEach } from '../measure.js'
import { format, summarize, under, type Row, type Section } from '../report.js'
import { begin } from '../workloads.js'

const OPENINGS = 200
const KNOWN_PIECES = 11

const rows = (row: string, count: number): string[] => Array<string>(count).fill(row)

/** How many orders of a bag can be cleared, by solution-finder's tests. */
const SETUPS = [
  { name: 'Grace system', board: rows('XXXXXX....', 4), first: 'T', dealt: 4, solvable: 744 },
  {
    name: 'opener, I placed',
    board: ['XXXXX....X', 'XXXXXX...X', 'XXXXXXX..X', 'XXXXXX...X'],
    first: '',
    dealt: 4,
    solvable: 514,
  },
  {
    name: 'opener, I held',
    board: ['XXXXX.....', 'XXXXXX....', 'XXXXXXX...', 'XXXXXX....'],
    first: 'I',
    dealt: 4,
    solvable: 711,
  },
  { name: 'block', board: rows('XXXX......', 4), first: '', dealt: 7, solvable: 5040 },
  {
    name: 'eight rows',
    board: [...rows('XXXXXX....', 6), ...rows('XXXXXXXX..', 2)],
    first: '',
    dealt: 7,
    solvable: 5032,
  },
]

function puzzle(board: readonly string[], queue: string): GameState {
  return createGame({ board, queue, goal: { type: 'clear', perfect: true }, afterQueue: 'end' })
}

function isWon(game: GameState): boolean {
  const actions = solve(game)
  if (actions && !actions.reduce(reduce, game).ending?.won) throw new Error('A solution loses')
  return actions !== null
}

function orders(pieces: string, length: number): string[] {
  if (length === 0) return ['']
  return Array.from(pieces).flatMap((first) =>
    orders(pieces.replace(first, ''), length - 1).map((rest) => first + rest),
  )
}

function firstPieces(seed: number): string {
  let game = begin({ seed, rules: defineRules(guidelineRules, { rows: 40 }) })
  let pieces = ''
  for (; pieces.length < KNOWN_PIECES; game = reduce(game, { type: 'hardDrop' })) {
    pieces += activePiece(game)!.piece
  }
  return pieces
}

function run(): Row[] {
  let solved = 0
  const times = Array.from({ length: OPENINGS }, (_, seed) => {
    const game = puzzle([], firstPieces(seed))
    const micros = microsEach(() => {
      if (isWon(game)) solved++
      return 1
    })
    return micros / 1000
  })
  const counts = SETUPS.map(({ name, board, first, dealt, solvable }): Row => {
    const all = orders('IJLOSTZ', dealt)
    const count = all.filter((order) => isWon(puzzle(board, first + order))).length
    const target = { text: format(solvable), met: count === solvable }
    return { what: name, figure: `${format(count)} of ${format(all.length)}`, target }
  })
  return [
    { what: 'openings cleared', figure: `${solved} of ${OPENINGS}` },
    {
      what: 'time for one',
      figure: summarize(times, 'ms'),
      target: under(median(times), 200, 'ms'),
    },
    ...counts,
  ]
}

export const solver: Section = {
  title: 'Perfect clears',
  method:
    `From an empty field with the first ${KNOWN_PIECES} pieces of seeds 0 to ${OPENINGS - 1}, ` +
    'then every order of a bag on five published setups. Each solution is played to check it.',
  run,
}
