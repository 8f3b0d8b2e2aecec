import { describe, expect, test } from 'vitest'
import { bareRules, createGame, guidelineRules, nesRules, placements, reduce } from '../index.js'
import { positions, RULE_SETS, VARIANTS } from '../testing/search-positions.js'
import { chooseMove } from './index.js'

const begin = (options) => reduce(createGame(options), { type: 'start' })
const playPiece = (game, options) => chooseMove(game, options).reduce(reduce, game)
const typesOf = (actions) => actions.map((action) => action.type)
const noHold = { ...guidelineRules, hold: false }

function play(start, pieces, options) {
  let game = start
  while (game.status === 'playing' && game.pieces < pieces) game = playPiece(game, options)
  return game
}

describe.each([true, false])('with lookahead %s', (lookahead) => {
  test.each(Object.keys(RULE_SETS))('survives 300 pieces of %s', (name) => {
    const game = play(begin({ rules: RULE_SETS[name], seed: 3 }), 300, { lookahead })
    expect(game).toMatchObject({ status: 'playing', pieces: 300 })
  })

  test('reaches a goal of lines or of digging', () => {
    for (const goal of [
      { type: 'lines', lines: 40 },
      { type: 'dig', rows: 8 },
    ]) {
      expect(play(begin({ goal }), 300, { lookahead }).ending).toEqual({
        reason: 'goal',
        won: true,
      })
    }
  })

  test.each([
    { type: 'lines', lines: 1 },
    { type: 'dig', rows: 1 },
  ])('takes a win that its weights dislike: %j', (goal) => {
    const board = goal.type === 'lines' ? ['XXXXXXXXX.'] : []
    const game = begin({ goal, board, queue: 'I' })
    expect(playPiece(game, { weights: { linesCleared: -100 }, lookahead }).ending.won).toBe(true)
  })

  test.each(Object.keys(VARIANTS))('plays one piece, and loses only if it must: %s', (name) => {
    for (const position of positions(VARIANTS[name], 20)) {
      const game = reduce(position, { type: 'receiveGarbage', rows: 1 + (position.seed % 2) * 2 })
      const settled = (after) => reduce(after, { type: 'tick', ms: after.active ? 0 : 700 })
      const after = settled(playPiece(game, { weights: { landingHeight: 1 }, lookahead }))
      expect(after.pieces).toBe(1)
      if (after.status === 'playing' || game.rules.previews === 0) continue
      const escapes = placements(game).filter(
        (placement) => !settled(reduce(game, { type: 'place', placement })).ending,
      )
      // Where garbage reaches the entry, survival hangs on a gap that the bot cannot see.
      if (game.rules.rows > 4) expect(escapes).toEqual([])
    }
  })
})

test('without a preview, it keeps the entry clear for any piece', () => {
  const rules = { ...noHold, previews: 0, lockOut: false }
  const board = Array(19).fill('XXXXXXXXX.')
  for (const next of 'IJLOSTZ') {
    const game = begin({ rules, board, queue: `O${next}` })
    const central = ({ placement }) => -Math.abs(placement.cells[0][0] - 4)
    expect(playPiece(game, { weights: {}, evaluate: central }).status).toBe('playing')
  }
})

test('has nothing to do unless the game is playing', () => {
  const over = play(begin({ goal: { type: 'lines', lines: 1 } }), 50)
  for (const game of [createGame(), reduce(begin(), { type: 'pause' }), over]) {
    expect(chooseMove(game)).toEqual([])
  }
})

test('waits out an entry delay, unless time runs out first', () => {
  const actions = chooseMove(playPiece(begin({ rules: nesRules })))
  // Ten frames, for a piece that locked on the floor.
  expect(actions).toEqual([
    { type: 'tick', ms: 166.393 },
    expect.objectContaining({ type: 'place' }),
  ])
  const hurried = playPiece(begin({ rules: nesRules, goal: { type: 'time', ms: 100 } }))
  expect(chooseMove(hurried)).toEqual([{ type: 'tick', ms: 100 }])
})

test('holds for a better piece, once', () => {
  const game = begin({ board: Array(4).fill('XXXXXXXXX.'), queue: 'SIS' })
  const options = { weights: { erodedCells: 1 }, lookahead: false }
  expect(typesOf(chooseMove(game, options))).toEqual(['hold', 'place'])
  expect(playPiece(game, options).lines).toBe(4)
  expect(typesOf(chooseMove(reduce(game, { type: 'hold' })))).toEqual(['place'])
})

test('looks ahead to the next piece', () => {
  // A flat I and then the square fill the row; by itself, the I would rather lie on the step.
  const game = begin({ rules: noHold, board: ['XXXX......'], queue: 'IO' })
  const weights = { linesCleared: 100, landingHeight: -0.5 }
  const high = ({ piece, features: { landingHeight: y } }) => (piece === 'I' && y === 1 ? 1 : 0)
  expect(play(game, 2, { weights, evaluate: high }).lines).toBe(1)
  expect(play(game, 2, { weights, evaluate: high, lookahead: false }).lines).toBe(0)
})

describe('what a player cannot see', () => {
  const board = ['X.......XX', 'XX..X..XXX', 'XXX.XX.XXX']
  const distinctMoves = (games) => new Set(games.map((game) => JSON.stringify(chooseMove(game))))
  const withEach = (rules, known, stack = board) =>
    'IJLOSTZ'.split('').map((next) => begin({ rules, board: stack, queue: known + next }))

  test.each('IJLOSTZ'.split(''))('does not change its move with %s', (piece) => {
    const crowded = [...board, ...Array(15).fill('XXXX.XXXX.')]
    for (const stack of [board, crowded]) {
      expect(distinctMoves(withEach(bareRules, piece, stack)).size).toBe(1)
      expect(distinctMoves(withEach({ ...noHold, previews: 0 }, piece, stack)).size).toBe(1)
      const onePreview = { ...guidelineRules, previews: 1 }
      expect(distinctMoves(withEach(onePreview, `${piece}L`, stack)).size).toBe(1)
    }
  })

  test('includes the gap in pending garbage', () => {
    const games = Array.from({ length: 20 }, (_, seed) =>
      reduce(begin({ seed, queue: 'IIIIIII' }), { type: 'receiveGarbage', rows: 4 }),
    )
    expect(distinctMoves(games).size).toBe(1)
  })

  test('does not decide a first hold without previews', () => {
    for (const game of withEach({ ...guidelineRules, previews: 0 }, 'T')) {
      expect(typesOf(chooseMove(game))).toEqual(['hold', 'place'])
    }
  })
})

test('evaluate may search, or run another bot', () => {
  const game = begin({ seed: 5 })
  const evaluate = () => {
    placements(game)
    chooseMove(begin())
    return 0
  }
  const options = { lookahead: false }
  expect(chooseMove(game, { ...options, evaluate })).toEqual(chooseMove(game, options))
})

test.each([
  [null, 'options must be an object'],
  [{ depth: 2 }, 'options.depth is unknown'],
  [{ weights: null }, 'weights must be an object'],
  [{ weights: 'dt10' }, 'weights must be an object'],
  [{ weights: { hole: -1 } }, 'weights.hole is unknown'],
  [{ weights: { holes: NaN } }, 'weights.holes must be a finite number'],
  [{ lookahead: 2 }, 'lookahead must be true or false'],
  [{ evaluate: 1 }, 'evaluate must be a function'],
  [{ evaluate: () => {} }, 'the result of evaluate must be a finite number'],
])('refuses %j', (options, words) => {
  const refusal = { code: 'invalid-option', message: expect.stringContaining(words) }
  expect(() => chooseMove(begin(), options)).toThrow(expect.objectContaining(refusal))
})
