import { expect, test } from 'vitest'
import { canHold, createGame, defineRules, guidelineRules, leagueRules } from '../index.js'
import { nesRules, placements, reduce } from '../index.js'
import { play, repeated, started } from '../testing/play.js'
import { expectRefusal, seededDice } from '../testing/recorded-play.js'
import { solve } from './index.js'

const PERFECT = { type: 'clear', perfect: true }
const puzzle = (options) => createGame({ goal: PERFECT, afterQueue: 'end', ...options })

/** Whether there is a solution. Any that is given must win when played. */
function isSolvable(game) {
  const actions = solve(game)
  if (actions) expect(actions.reduce(reduce, game).ending).toEqual({ reason: 'goal', won: true })
  return actions !== null
}

function orders(pieces, length) {
  if (length === 0) return ['']
  return pieces
    .split('')
    .flatMap((first) => orders(pieces.replace(first, ''), length - 1).map((rest) => first + rest))
}

// The counts are solution-finder's. The benchmark checks two more, of 5,040 orders each.
test.each([
  ['the Grace system', repeated('XXXXXX....', 4), 'T', 744],
  ['an opener', ['XXXXX....X', 'XXXXXX...X', 'XXXXXXX..X', 'XXXXXX...X'], '', 514],
  ['an opener with I held', ['XXXXX.....', 'XXXXXX....', 'XXXXXXX...', 'XXXXXX....'], 'I', 711],
])(
  '%s has the published number of solvable orders',
  (_, board, first, count) => {
    const solvable = orders('IJLOSTZ', 4).filter((order) =>
      isSolvable(puzzle({ board, queue: first + order })),
    )
    expect(solvable).toHaveLength(count)
  },
  60_000,
)

test('clears four rows from an empty field with eleven pieces', () => {
  for (const queue of ['TIOSZJLOTLI', 'SZOJLTIZSJT', 'LOTZISJIOSZ']) {
    expect(isSolvable(puzzle({ queue })), queue).toBe(true)
  }
})

function winsByTryingAll(game) {
  if (game.ending) return game.ending.won
  const placed = placements(game).map((placement) => ({ type: 'place', placement }))
  const moves = canHold(game) ? [...placed, { type: 'hold' }] : placed
  return moves.some((move) => winsByTryingAll(reduce(game, move)))
}

test('agrees with trying every move, for each kind of goal', () => {
  const { below, pick } = seededDice(2)
  const verdicts = Array.from({ length: 150 }, () => {
    const base = pick([guidelineRules, leagueRules])
    const rules = defineRules(base, { columns: 4, rows: 6, hold: below(4) > 0 })
    const row = () => pick(['X...', 'XX..', 'XX.X', 'X..X', '.XXX', '..XX', 'X.XX'])
    const pieces = Array.from({ length: 3 }, () => pick('IJLOSTTZ'.split('')))
    const hold = rules.hold && below(2) ? pieces.pop() : undefined
    const wanted = pick([
      { perfect: true },
      { lines: 3 },
      { lines: 2, spin: 'full' },
      { spin: 'mini' },
      { lines: 2, perfect: true },
    ])
    const board = Array.from({ length: 1 + below(4) }, row)
    const options = {
      rules,
      board,
      queue: pieces.join(''),
      hold,
      goal: { type: 'clear', ...wanted },
    }
    const verdict = winsByTryingAll(play(puzzle(options), 'start'))
    expect(isSolvable(puzzle(options)), JSON.stringify({ ...options, rules: 0 })).toBe(verdict)
    return verdict
  })
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(15)
}, 60_000)

test('without a clear goal it finds a perfect clear, through entry delays and a pause', () => {
  const game = play(
    started({ rules: nesRules, board: repeated('XXXXXX....', 2), queue: 'OO' }),
    'pause',
  )
  expect(solve(game).reduce(reduce, game).events).toContainEqual(
    expect.objectContaining({ perfect: true }),
  )
})

test('counts on no piece beyond the previews', () => {
  const rules = defineRules(guidelineRules, { previews: 0 })
  for (let seed = 0; seed < 20; seed++) {
    expect(solve(started({ rules, seed, board: ['XXX....XXX'], queue: 'O' }))).toBeNull()
  }
})

test('running out of budget is not "none"', () => {
  expectRefusal(() => solve(puzzle({ queue: 'TIOSZJLOTLI' }), { budget: 50 }), 'too-large', '50')
  expect(solve(puzzle({ queue: 'SSSSS' }))).toBeNull()
  expectRefusal(() => solve(puzzle({ queue: 'I' }), { budget: 0 }), 'invalid-option', 'budget')
  expectRefusal(() => solve({}), 'invalid-option', 'state')
})
