import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  activePiece,
  bareRules,
  createMatch,
  defineRules,
  gameStats,
  guidelineRules,
  incomingGarbage,
  msUntilMatchChange,
  nextPieces,
  reduceMatch,
  stackRows,
  trianglesRules,
} from '../index.js'
import { actionsOf, eventOf, repeated, ALL_RULE_SETS } from '../testing/play.js'
import { actionFor, duration, gameOptions, playerStep } from '../testing/random-games.js'

const by = (player, ...steps) =>
  actionsOf(...steps).map((action) => ({ type: 'play', player, action }))
const run = (match, ...steps) =>
  actionsOf(...steps.flat()).reduce((state, action) => reduceMatch(state, action), match)
const begin = (options = {}) => run(createMatch(options), 'start')
const incoming = (match) => match.games.map(incomingGarbage)

const WELL = { board: repeated('XXXXX.XXXX', 9), queue: 'IIO' }
const FOUR = 'rotateCw hardDrop'

describe('life cycle', () => {
  test('both players get the same pieces, whatever the other does', () => {
    const match = run(
      begin(WELL),
      by(0, FOUR),
      1,
      by(0, 'moveLeft*3 hardDrop'),
      by(1, 'hardDrop*2'),
    )
    expect(nextPieces(match.games[1])).toEqual(nextPieces(match.games[0]))
    expect(stackRows(match.games[1])).not.toEqual(stackRows(match.games[0]))
  })

  test('one pause stops both', () => {
    const paused = run(begin(), 100, 'pause', 5000, by(0, 'hardDrop'))
    expect([paused.status, ...paused.games.map(({ status }) => status)]).toEqual(
      repeated('paused', 3),
    )
    expect(msUntilMatchChange(paused)).toBe(Infinity)
    expect(run(paused, 'resume', 50).games.map(gameStats)).toMatchObject(
      repeated({ timeMs: 150, pieces: 0 }, 2),
    )
  })

  test('a rematch starts afresh, and keeps each player’s handling', () => {
    const over = run(begin(WELL), by(0, FOUR), 1e9)
    expect(run(over, { type: 'start', seed: 3 })).toEqual(begin({ ...WELL, seed: 3 }))
    expect(run(begin(WELL), by(0, FOUR), 'restart')).toEqual(begin(WELL))
    const tuned = run(
      over,
      by(1, { type: 'setHandling', handling: { repeatDelayMs: 90 } }),
      'start',
    )
    expect(tuned.games.map(({ handling }) => handling.repeatDelayMs)).toEqual([167, 90])
  })

  test('what changes nothing returns the same object', () => {
    const match = run(begin(), 0)
    for (const step of ['start', 'resume', 0, 'unknown', by(0, 'rotate180')])
      expect(run(match, step)).toBe(match)
    const over = run(match, 1e9, 0)
    for (const step of ['pause', 'resume', 10, by(0, 'hardDrop')])
      expect(run(over, step)).toBe(over)
  })

  test('events are those of the last action, joined across a long tick', () => {
    const match = run(begin({ queue: 'OOO' }), by(0, 'moveLeft'), by(1, 'moveRight'))
    expect(match.games.map(({ events }) => events.length)).toEqual([0, 1])
    expect(run(match, 37_000).games[0].events.map(({ type }) => type)).toEqual([
      'lock',
      'spawn',
      'lock',
      'spawn',
    ])
  })
})

describe('attacks', () => {
  test.each([0, 1])(
    'player %i’s arrives once, when time next moves, and rises at a quiet lock',
    (player) => {
      const sent = run(begin(WELL), by(player, FOUR))
      expect([incoming(sent), msUntilMatchChange(sent)]).toEqual([[0, 0], 0.001])
      const arrived = run(sent, 1, 1)
      expect(incoming(arrived)).toEqual(player ? [4, 0] : [0, 4])
      expect(msUntilMatchChange(arrived)).toBe(998)
      expect(
        eventOf(run(arrived, by(1 - player, 'hardDrop')).games[1 - player], 'garbage').rows,
      ).toBe(4)
    },
  )

  test('an answer cancels first and sends the rest', () => {
    const answered = run(begin(WELL), by(0, FOUR), 1, by(1, FOUR), 1)
    expect(incoming(answered)).toEqual([0, 0])
    expect(incoming(run(begin(WELL), by(0, FOUR), 1, by(1, FOUR, FOUR), 1))).toEqual([5, 0])
  })

  test('those of one instant add up and cross', () => {
    expect(incoming(run(begin(WELL), by(0, FOUR, FOUR), by(1, FOUR), 1))).toEqual([4, 9])
  })

  test('one made inside a long tick arrives inside it', () => {
    const match = run(begin(WELL), by(0, 'rotateCw softDrop*30'), 11_000)
    expect(stackRows(match.games[1])).toHaveLength(9 + 1 + 4)
  })

  test('one larger than any field is cut to 100 rows', () => {
    const attack = { ...guidelineRules.attack, plain: [100], backToBack: 50 }
    const rules = defineRules(guidelineRules, { attack })
    expect(incoming(run(begin({ ...WELL, rules }), by(0, FOUR, FOUR), 1))).toEqual([0, 200])
  })

  test('rules without a table make a race', () => {
    const options = { rules: trianglesRules, board: repeated('XXXX.XXXXX', 8), queue: 'II' }
    const match = run(
      begin({ ...options, goal: { type: 'lines', lines: 8 } }),
      by(1, 'hardDrop'),
      1,
    )
    expect([match.games[1].lines, incoming(match)]).toEqual([4, [0, 0]])
    expect(run(match, by(1, 'hardDrop'), 1).winner).toBe(1)
  })
})

describe('the outcome', () => {
  test.each([0, 1])('player %i loses by topping out, and the other game stops', (player) => {
    const ended = run(begin(), by(player, 'hardDrop*30'))
    expect([ended.status, ended.winner, msUntilMatchChange(ended)]).toEqual([
      'playing',
      null,
      0.001,
    ])
    const over = run(ended, 5000)
    expect([over.status, over.winner]).toEqual(['over', 1 - player])
    const survivor = over.games[1 - player]
    expect([survivor.status, gameStats(survivor).timeMs]).toEqual(['paused', 0])
    expect(activePiece(survivor)).not.toBeNull()
  })

  test('two losses or two wins at one instant are a draw', () => {
    expect(run(begin(), Number.MAX_VALUE).winner).toBe('draw')
    expect(run(begin(), by(1, 'hardDrop*30'), by(0, 'hardDrop*30'), 1).winner).toBe('draw')
    const sprint = begin({ ...WELL, goal: { type: 'lines', lines: 4 } })
    expect(run(sprint, by(0, FOUR), by(1, 'softDrop', FOUR), 1).winner).toBe('draw')
    expect(run(sprint, by(0, FOUR), 0.001, by(1, FOUR), 1).winner).toBe(0)
  })

  test('a host’s ending and running out of pieces decide it like any other', () => {
    const winnerAfter = (match, ...steps) => run(match, ...steps, 1).winner
    expect(winnerAfter(begin(), by(1, { type: 'end', won: true }))).toBe(1)
    expect(winnerAfter(begin(), by(1, { type: 'end', won: false }))).toBe(0)
    expect(winnerAfter(begin({ queue: 'O', afterQueue: 'end' }), by(0, 'hardDrop'))).toBe(1)
  })

  test('two who last out a time goal compare scores', () => {
    const ultra = begin({ goal: { type: 'time', ms: 1000 } })
    expect(run(ultra, 2000).winner).toBe('draw')
    expect(run(ultra, by(1, 'softDrop'), 2000).winner).toBe(1)
  })

  test.each([0, 1])('without points, player %i wins a time goal on lines', (player) => {
    const options = { rules: bareRules, board: ['XXXX..XXXX'], queue: 'O' }
    const ultra = begin({ ...options, goal: { type: 'time', ms: 1000 } })
    const over = run(ultra, by(player, 'hardDrop softDrop*30'), 2000)
    expect(over.games.map(({ score }) => score)).toEqual([0, 0])
    expect([over.games[player].lines, over.winner]).toEqual([1, player])
  })

  test('a day’s tick over 10,000 pieces reports each lock once', () => {
    const rules = defineRules(guidelineRules, { columns: 4, attack: null })
    const over = run(begin({ rules, queue: 'I'.repeat(10_000) }), 86_400_000)
    for (const game of over.games) {
      const locks = game.events.filter(({ type }) => type === 'lock')
      expect(game.lines).toBeGreaterThanOrEqual(10_000)
      expect(locks).toHaveLength(gameStats(game).pieces)
    }
  })
})

describe.each(ALL_RULE_SETS)('generated matches under %s', (_, rules) => {
  const steps = fc.array(playerStep, { maxLength: 3 })
  const rounds = fc.array(fc.tuple(steps, steps, duration), { minLength: 10, maxLength: 30 })

  const puzzle = fc.constantFrom(
    {},
    {},
    {},
    { queue: 'TIOLJ', hold: rules.hold ? 'S' : undefined, afterQueue: 'end' },
  )

  /** Each round is what the two do at one instant, and then a wait cut into frames. */
  function outcome(options, script, { seats = [0, 1], order = [0, 1], frameMs = Infinity }) {
    let match = begin(options)
    for (const round of [...script, [[], [], 3000]]) {
      for (const person of order) {
        const seat = seats[person]
        for (const step of round[person])
          match = run(match, by(seat, actionFor(match.games[seat], step)))
      }
      for (let left = round[2]; left > 0; left -= frameMs)
        match = run(match, Math.min(left, frameMs))
    }
    const winner = typeof match.winner === 'number' ? seats.indexOf(match.winner) : match.winner
    return { winner, games: seats.map((seat) => ({ ...match.games[seat], events: [] })) }
  }

  test('depend on neither frame rate, seat nor who acts first', () => {
    const property = fc.property(gameOptions(rules), puzzle, rounds, (plain, extra, script) => {
      const options = { ...plain, ...extra }
      const expected = outcome(options, script, {})
      expect(outcome(options, script, { frameMs: 7 })).toEqual(expected)
      expect(outcome(options, script, { seats: [1, 0] })).toEqual(expected)
      expect(outcome(options, script, { order: [1, 0], frameMs: 33 })).toEqual(expected)
    })
    fc.assert(property, { seed: 6, numRuns: rules.attack ? 40 : 8 })
  })
})
