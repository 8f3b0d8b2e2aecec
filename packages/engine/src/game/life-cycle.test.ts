import { describe, expect, test } from 'vitest'
import {
  activeCells,
  activePiece,
  canHold,
  createGame,
  defineRules,
  gameStats,
  guidelineRules,
  heldPiece,
  nextPieces,
  reduce,
  stackRows,
} from '../index.js'
import {
  bottomOf,
  evenOdds,
  eventsOf,
  expectChangeAfter,
  expectOdds,
  openings,
  play,
  repeated,
  started,
} from '../testing/play.js'

const EMPTY = '..........'

describe('status', () => {
  test('a game is ready until start spawns the first preview', () => {
    const ready = createGame({ queue: 'OTIJLS' })
    expect(ready).toMatchObject({
      status: 'ready',
      score: 0,
      lines: 0,
      level: 1,
      seed: 0,
      events: [],
      ending: null,
    })
    expect(nextPieces(ready).join('')).toBe('OTIJL')
    const game = play(ready, 'start')
    expect(game.events).toEqual([{ type: 'start' }, { type: 'spawn', piece: 'O' }])
    expect(nextPieces(game).join('')).toBe('TIJLS')
  })

  test('a pause stops the clock and keeps the timers', () => {
    const paused = play(started(), 600, 'pause')
    expect(paused).toMatchObject({ status: 'paused', events: [{ type: 'pause' }] })
    const resumed = play(paused, 5000, 'resume')
    expect(resumed).toMatchObject({ status: 'playing', events: [{ type: 'resume' }] })
    expect(gameStats(resumed).timeMs).toBe(600)
    expectChangeAfter(resumed, 400, bottomOf)
  })

  test('restart goes back to the options, with the same seed or a new one', () => {
    const options = { seed: 5, board: ['X.XXXXXXXX'], queue: 'SZ', level: 4 }
    const played = play(started(options), 'hold hardDrop +moveLeft', 700)
    expect(play(played, 'restart')).toEqual(started(options))
    expect(play(played, { type: 'restart', seed: 9 })).toEqual(started({ ...options, seed: 9 }))
    expect(play(played, 1e9, { type: 'start', seed: 0 })).toEqual(started({ ...options, seed: 0 }))
  })

  const idleSteps = [
    'moveLeft',
    'softDrop',
    'hardDrop',
    'rotateCw',
    'hold',
    '+moveLeft',
    '-moveLeft',
    'pause',
    100,
    { type: 'receiveGarbage', rows: 1 },
  ]

  test.each([
    ['ready', createGame(), [...idleSteps, 'resume']],
    ['paused', play(started(), 'pause', 0), [...idleSteps, 'start']],
    ['over', play(started(), 1e9, 0), [...idleSteps, 'resume']],
    ['playing', play(started(), 0), ['start', 'resume', 0, 0.0004, '-hold', 'rotate180', '+brake']],
  ])('while %s, what does not apply returns the same object', (status, game, steps) => {
    expect(game.status).toBe(status)
    for (const step of steps) expect(play(game, step)).toBe(game)
  })

  test('an idle action clears old events, but an unknown one does not', () => {
    const game = started()
    expect(play(game, 'resume')).toEqual({ ...game, events: [] })
    expect(reduce(game, { type: '@@redux/INIT' })).toBe(game)
  })
})

test('events tell what happened, in order', () => {
  const game = started({ board: ['XXXX..XXXX', 'XXXX..XXXX'], queue: 'TOI' })
  expect(
    eventsOf(game, 'moveLeft moveRight rotateCw rotateCcw hold softDrop', 1000, 'hardDrop'),
  ).toEqual([
    { type: 'move', direction: 'left' },
    { type: 'move', direction: 'right' },
    { type: 'turn', direction: 'cw' },
    { type: 'turn', direction: 'ccw' },
    { type: 'hold', piece: 'T' },
    { type: 'spawn', piece: 'O' },
    { type: 'drop', kind: 'soft', rows: 1 },
    { type: 'drop', kind: 'hard', rows: 17 },
    {
      type: 'lock',
      piece: 'O',
      spin: 'none',
      cells: [
        [4, 0],
        [4, 1],
        [5, 0],
        [5, 1],
      ],
    },
    {
      type: 'clear',
      rows: [0, 1],
      kind: 'double',
      spin: 'none',
      backToBack: false,
      combo: 0,
      perfect: true,
      points: 1500,
      attack: 11,
    },
    { type: 'attack', rows: 11 },
    { type: 'spawn', piece: 'I' },
  ])
})

test.each([
  [4, 0],
  [5, 0],
  [11, 3],
  [24, 10],
])('on %i columns an I spawns from x = %i', (columns, x) => {
  const game = started({ rules: defineRules(guidelineRules, { columns }), queue: 'I' })
  expect(activeCells(game)[0]).toEqual([x, 19])
})

describe('hold', () => {
  const held = play(started({ queue: 'TIOS' }), 'rotateCw moveLeft softDrop*3 hold', 0)

  test('works once for each piece', () => {
    expect([heldPiece(held).piece, activePiece(held).piece, canHold(held)]).toEqual([
      'T',
      'I',
      false,
    ])
    expect(play(held, 'hold')).toBe(held)
    expect(canHold(play(held, 'hardDrop'))).toBe(true)
  })

  test('brings the held piece back as new, and leaves the queue alone', () => {
    const before = play(held, 'hardDrop')
    const swapped = play(before, 'hold')
    expect(activeCells(swapped)).toEqual(activeCells(started({ queue: 'T' })))
    expect(heldPiece(swapped).piece).toBe('O')
    expect(nextPieces(swapped)).toEqual(nextPieces(before))
  })
})

describe('the deal', () => {
  const dealt = (options, count) => {
    let game = started(options)
    const pieces = []
    for (let n = 0; n < count; n++) {
      pieces.push(activePiece(game).piece)
      game = play(game, ['moveLeft*5', 'moveLeft*0', 'moveRight*5'][n % 3], 'hardDrop')
    }
    return pieces.join('')
  }

  test('each run of seven is a whole bag, after any preset queue', () => {
    for (let seed = 0; seed < 10; seed++) {
      const bags = dealt({ seed }, 21).match(/.{7}/g)
      expect(bags.map((bag) => bag.split('').sort().join(''))).toEqual(repeated('IJLOSTZ', 3))
      expect(dealt({ seed, queue: 'OO' }, 9)).toBe(`OO${bags[0]}`)
    }
  })

  test('a bag puts each piece in each position equally often', () => {
    const bags = openings(guidelineRules, 5000)
    for (let position = 0; position < 7; position++) {
      expectOdds(
        bags.map((bag) => bag[position].piece),
        evenOdds('IJLOSTZ'.split('')),
      )
    }
  })

  // Replays depend on the generator, so this one value is pinned from the engine's own output.
  test('a seed deals the same pieces in every release', () => {
    expect(dealt({ seed: 7 }, 14)).toMatchInlineSnapshot(`"TOLSZJIITZOLJS"`)
  })

  test('seeds that differ only in sign or high bits give different games', () => {
    const seeds = [1, -1, 1 + 2 ** 32, 1 + 2 ** 52]
    expect(new Set(seeds.map((seed) => dealt({ seed }, 14))).size).toBe(4)
  })
})

describe('endings', () => {
  const over = (reason) => ({ status: 'over', ending: { reason, won: false } })
  const tower = (height) => repeated('....XX....', height)

  test('a piece stays up where it cannot step down, and blocks out where it overlaps', () => {
    expect(bottomOf(started({ board: tower(20), queue: 'O' }))).toBe(20)
    const game = started({ board: tower(21), queue: 'O' })
    expect(game).toMatchObject(over('blockOut'))
    expect(game.events.at(-1)).toEqual({ type: 'gameOver', reason: 'blockOut', won: false })
    expect(activeCells(game)).toEqual([])
  })

  test('a piece from hold can block out', () => {
    const game = started({ board: ['...X......', ...repeated(EMPTY, 20)], queue: 'OI' })
    expect(game.status).toBe('playing')
    expect(play(game, 'hold')).toMatchObject(over('blockOut'))
  })

  test('a piece locks out only when wholly above row 20', () => {
    const onTower = (height) =>
      play(started({ board: repeated('XXXXXX....', height), queue: 'OO' }), 'moveLeft*4 hardDrop')
    expect(onTower(19).status).toBe('playing')
    expect(onTower(20)).toMatchObject(over('lockOut'))
    expect(stackRows(onTower(20))[0]).toBe('OO........')
  })
})
