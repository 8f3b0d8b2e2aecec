import { describe, expect, test } from 'vitest'
import {
  activeCells,
  activePiece,
  bareRules,
  defineRules,
  gameStats,
  ghostCells,
  hasInput,
  heldPiece,
  boardRows,
  liteRules,
  nextPieces,
  squaresRules,
  stackRows,
  trianglesRules,
} from '../../index.js'
import {
  afterClearing,
  bottomOf,
  cellsOfPicture,
  clearSingle,
  evenOdds,
  eventOf,
  expectChangeAfter,
  expectOdds,
  leftOf,
  openings,
  placeAt,
  play,
  repeated,
  singlesGame,
  started,
} from '../../testing/play.js'

// prettier-ignore
const CLASSICS = [
  {
    name: 'squares', rules: squaresRules, rows: 23, top: 24, fallMs: 150, repeat: [167, 33],
    scores: [1, 4, 9, 16], previews: 1, inputs: 'softDrop rotateCcw brake',
    pictures: {
      I: '..../..../..../XXXX .X../.X../.X../.X..',
      O: '..../..../.XX./.XX.',
      T: '..../..../XXX./.X.. ..../.X../XX../.X.. ..../..../.X../XXX. ..../.X../.XX./.X..',
      L: '..../..../.XXX/.X.. ..../.XX./..X./..X. ..../..../...X/.XXX ..../.X../.X../.XX.',
      J: '..../..../XXX./..X. ..../.X../.X../XX.. ..../..../X.../XXX. ..../XX../X.../X...',
      S: '..../..../..XX/.XX. ..../.X../.XX./..X.',
      Z: '..../..../XX../.XX. ..../..X./.XX./.X..',
    },
  },
  {
    name: 'bare', rules: bareRules, rows: 20, top: 21, fallMs: 300, repeat: [200, 30],
    scores: [0, 0, 0, 0], previews: 0, inputs: 'softDrop hardDrop',
    pictures: {
      I: '.X../.X../.X../.X.. ..../..../XXXX/....',
      O: '..../.XX./.XX./....',
      T: '..../XXX./.X../.... .X../XX../.X../.... .X../XXX./..../.... .X../.XX./.X../....',
      L: '.X../.X../.XX./.... ..../XXX./X.../.... XX../.X../.X../.... ..X./XXX./..../....',
      J: '.X../.X../XX../.... X.../XXX./..../.... .XX./.X../.X../.... ..../XXX./..X./....',
      S: '.X../.XX./..X./.... ..../.XX./XX../....',
      Z: '..X./.XX./.X../.... ..../XX../.XX./....',
    },
  },
  {
    name: 'triangles', rules: trianglesRules, rows: 20, top: 19, fallMs: 200, repeat: [167, 33],
    scores: [100, 300, 600, 1000], spawnPoints: 10, previews: 1, inputs: 'hardDrop',
    pictures: {
      I: '.X../.X../.X../.X.. ..../XXXX/..../....',
      O: '.XX./.XX./..../....',
      T: '.X../XXX./..../.... .X../XX../.X../.... ..../XXX./.X../.... .X../.XX./.X../....',
      L: '.XX./..X./..X./.... ..../.XXX/.X../.... ..X./..X./..XX/.... ...X/.XXX/..../....',
      J: '.XX./.X../.X../.... X.../XXX./..../.... .X../.X../XX../.... ..../XXX./..X./....',
      S: '..../..XX/.XX./.... .X../.XX./..X./....',
      Z: '..../XX../.XX./.... ..X./.XX./.X../....',
    },
  },
  {
    name: 'lite', rules: liteRules, rows: 20, top: 21, fallMs: 250, repeat: [150, 150],
    scores: [1, 2, 3, 4], previews: 1, inputs: 'softDrop hardDrop',
    pictures: {
      I: '..X../..X../..X../..X.. ...../...../XXXX.',
      O: '...../...../.XX../.XX..',
      T: '...../..X../.XXX. ...../..X../..XX./..X.. ...../...../.XXX./..X.. ...../..X../.XX../..X..',
      L: '...../...X./.XXX. ...../..X../..X../..XX. ...../...../.XXX./.X... ...../.XX../..X../..X..',
      J: '...../.X.../.XXX. ...../..XX./..X../..X.. ...../...../.XXX./...X. ...../..X../..X../.XX..',
      S: '...../...../..XX./.XX.. ...../..X../..XX./...X.',
      Z: '...../...../.XX../..XX. ...../..X../.XX../.X...',
    },
  },
]

const locked = (game) => gameStats(game).pieces
const endingOf = (game) => game.ending?.reason ?? game.status

describe.each(CLASSICS)('$name', (table) => {
  const { name, rules, top, fallMs, pictures, spawnPoints = 0 } = table
  const game = started({ rules, queue: 'OOO' })

  test('has its field and previews, and no ghost', () => {
    expect(boardRows(game)).toEqual(repeated('..........', table.rows))
    expect(nextPieces(game)).toHaveLength(table.previews)
    expect(ghostCells(game)).toEqual([])
  })

  test.each(Object.keys(pictures))('%s spawns and turns as pictured', (piece) => {
    const list = pictures[piece].split(' ')
    const spawned = started({ rules, queue: piece })
    expect(activeCells(spawned)).toEqual(cellsOfPicture(list[0], 3, top))
    const at = (turns) => cellsOfPicture(list[turns % list.length], 3, top - 2)
    for (const turns of [1, 2, 3, 4]) {
      expect(activeCells(play(spawned, 2 * fallMs, `rotateCw*${turns}`))).toEqual(at(turns))
      const back = table.inputs.includes('rotateCcw') ? 4 - turns : 0
      expect(activeCells(play(spawned, 2 * fallMs, `rotateCcw*${turns}`))).toEqual(at(back))
    }
  })

  test('O, having one picture, does not turn', () => {
    const quiet = play(game, 0)
    expect(play(quiet, 'rotateCw')).toBe(quiet)
  })

  test('has no back-to-back chain', () => {
    const options = { rules, board: [...repeated('XXXXX.XXXX', 8), '.XXXXXXXXX'], queue: 'II' }
    const intoWell = (bottom) => placeAt([0, 1, 2, 3].map((y) => [5, bottom + y]))
    const second = play(started(options), intoWell(1), intoWell(1))
    expect(eventOf(second, 'clear')).toMatchObject({ kind: 'four', backToBack: false })
  })

  test('falls at its speed', () => {
    expectChangeAfter(expectChangeAfter(game, fallMs, bottomOf), fallMs, bottomOf)
  })

  test('locks on its fall step, and the next piece comes at once', () => {
    const steps = bottomOf(game) + (name === 'triangles' ? 0 : 1)
    expect(activeCells(expectChangeAfter(game, steps * fallMs, locked))).toEqual(activeCells(game))
  })

  test('repeats a held direction at its rate', () => {
    const [delay, interval] = table.repeat
    let state = play(game, '+moveLeft')
    for (const ms of [delay, interval, interval]) state = expectChangeAfter(state, ms, leftOf)
    expect(leftOf(state)).toBe(0)
  })

  test('an input that it lacks does nothing', () => {
    const quiet = play(started({ rules, queue: 'T' }), 2 * fallMs)
    for (const input of ['softDrop', 'hardDrop', 'rotateCcw', 'rotate180', 'hold', 'brake']) {
      const has = table.inputs.includes(input)
      expect(hasInput(rules, input), input).toBe(has)
      expect(play(quiet, `+${input}`) === quiet, input).toBe(!has)
      if (!has) expect(play(quiet, input)).toBe(quiet)
    }
  })

  test.each([1, 2, 3, 4])('scores %i lines', (lines) => {
    const after = afterClearing(lines, { rules })
    expect([after.lines, after.score]).toEqual([lines, table.scores[lines - 1] + 2 * spawnPoints])
  })

  test('pays nothing for drops, combos or an empty field, and sends no attack', () => {
    expect(play(game, 'softDrop +softDrop', 100, 'hardDrop').score).toBe(2 * spawnPoints)
    const run = play(singlesGame(rules), ...repeated(clearSingle, 11))
    expect(run.score).toBe(11 * table.scores[0] + 12 * spawnPoints)
    expect([run.level, gameStats(run).combo]).toEqual([name === 'lite' ? 2 : 1, 0])
    const emptied = afterClearing(4, { rules, board: [...repeated('XXXXX.XXXX', 4), 'XXXXXXXXXX'] })
    expect(emptied.score).toBe(table.scores[3] + 2 * spawnPoints)
    expect(eventOf(emptied, 'attack')).toBeUndefined()
  })

  test('draws with its odds, each piece independently', () => {
    const runs = openings(rules, 6000)
    const odds = {}
    for (const [piece, text] of Object.entries(pictures)) {
      const count = name === 'bare' || name === 'lite' ? text.split(' ').length : 1
      for (let n = 0; n < count; n++) odds[piece + n] = name === 'bare' ? 1 / 19 : 1 / 7 / count
    }
    const dealt = runs.flat()
    expectOdds(
      dealt.map(({ piece, rotation }) => piece + rotation),
      odds,
    )
    const afterT = runs.flatMap((run) => run.filter((_, n) => run[n - 1]?.piece === 'T'))
    expectOdds(
      afterT.map(({ piece, rotation }) => piece + rotation),
      odds,
    )
    const colors = new Set(dealt.map(({ color }) => color))
    expect(colors).toEqual(new Set(name === 'lite' ? [1, 2, 3, 4] : [0]))
  })
})

describe('squares', () => {
  const game = started({ rules: squaresRules, queue: 'OO' })

  test('refuses a turn that would leave the top of the field', () => {
    const flat = play(started({ rules: squaresRules, queue: 'I' }), 150)
    expect(play(flat, 'rotateCw')).toBe(flat)
  })

  test('soft drop takes 20 ms a row, lets the piece shift, and locks it', () => {
    const dropping = expectChangeAfter(play(game, '+softDrop'), 20, bottomOf)
    expect(leftOf(play(dropping, '+moveLeft'))).toBe(3)
    expectChangeAfter(dropping, 21 * 20, locked)
  })

  test('the brake takes 750 ms a row while held', () => {
    const braked = expectChangeAfter(play(game, '+brake'), 750, bottomOf)
    expectChangeAfter(play(braked, '-brake'), 150, bottomOf)
    expect(bottomOf(play(braked, 700, '-brake', 1))).toBe(bottomOf(braked) - 1)
  })

  test.each([
    ['softDrop', 20],
    ['brake', 750],
  ])('a lock ends %s until it is pressed again', (input, ms) => {
    const next = play(game, `+${input}`, 22 * ms)
    expect(locked(next)).toBe(1)
    expectChangeAfter(next, 150, bottomOf)
    expectChangeAfter(play(next, `-${input} +${input}`), ms, bottomOf)
  })

  test('ends when, after clearing, a cell is in the top three rows', () => {
    const end = (board) => endingOf(play(started({ rules: squaresRules, board, queue: 'O' }), 620))
    const tower = repeated('....XX....', 18)
    expect(end(tower)).toBe('playing')
    expect(end(['....XX....', ...tower])).toBe('topOut')
    expect(end(['XXXX..XXXX', '....XX....', ...tower])).toBe('playing')
  })
})

describe('bare', () => {
  const game = started({ rules: bareRules, queue: 'OO' })
  const dropOn = (board, queue) => play(started({ rules: bareRules, board, queue }), 'hardDrop')

  test('soft drop repeats like a direction, beside gravity, and never locks', () => {
    let state = play(game, '+softDrop')
    expect(bottomOf(state)).toBe(18)
    for (const ms of [200, 30, 30, 30, 10, 20]) state = expectChangeAfter(state, ms, bottomOf)
    expectChangeAfter(play(game, 'softDrop*30 +softDrop'), 300, locked)
  })

  test('hard drop locks', () => {
    expect(stackRows(play(game, 'hardDrop'))).toEqual(repeated('....OO....', 2))
  })

  test('ends when, after clearing, a cell is above the field', () => {
    expect(endingOf(dropOn(repeated('....XX....', 18), 'O'))).toBe('playing')
    expect(endingOf(dropOn(repeated('....XX....', 19), 'O'))).toBe('topOut')
    expect(endingOf(dropOn(repeated('....XX....', 20), 'O'))).toBe('topOut')
    expect(endingOf(dropOn(['XXXX..XXXX', ...repeated('....XX....', 19)], 'O'))).toBe('playing')
  })

  test('lifts a new piece that overlaps, and it can still be steered to safety', () => {
    const lifted = started({ rules: bareRules, board: repeated('....XX....', 20), queue: 'I' })
    expect(bottomOf(lifted)).toBe(20)
    expect(endingOf(play(lifted, 'moveLeft hardDrop'))).toBe('playing')
  })

  test('blocks out where there is no room to lift into', () => {
    const board = repeated('....XX....', 24)
    expect(endingOf(started({ rules: bareRules, board, queue: 'I' }))).toBe('blockOut')
  })

  test('a drawn piece spawns in the rotation that was drawn', () => {
    const first = Array.from({ length: 200 }, (_, seed) => started({ rules: bareRules, seed }))
    expect(new Set(first.map((state) => activeCells(state).join())).size).toBe(19)
  })
})

describe('triangles', () => {
  const onTower = (height) =>
    started({ rules: trianglesRules, board: repeated('....XX....', height), queue: 'OO' })

  test('a piece shifted onto a ledge locks on the step that finds it resting', () => {
    const game = started({ rules: trianglesRules, board: ['XXXX......'], queue: 'O' })
    const after = expectChangeAfter(play(game, 17 * 200, 'moveLeft'), 200, locked)
    expect(stackRows(after)).toEqual(['...OO.....', '...OO.....', 'XXXX......'])
  })

  test('ends when a new piece overlaps, and that piece earns nothing', () => {
    expect(play(onTower(16), 'hardDrop')).toMatchObject({ status: 'playing', score: 20 })
    expect(play(onTower(17), 'hardDrop')).toMatchObject({
      ending: { reason: 'blockOut' },
      score: 10,
    })
  })
})

describe('lite', () => {
  const game = started({ rules: liteRules, queue: 'OO' })

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 30])(
    'falls faster at level %i',
    (level) => {
      expectChangeAfter(
        started({ rules: liteRules, level }),
        Math.max(40, 270 - 20 * level),
        bottomOf,
      )
    },
  )

  test('speeds up with the tenth line', () => {
    const ninth = play(singlesGame(liteRules), ...repeated(clearSingle, 9))
    expectChangeAfter(ninth, 250, bottomOf)
    expectChangeAfter(play(ninth, clearSingle), 230, bottomOf)
  })

  test('soft drop moves a row at once, then every 100 ms beside gravity', () => {
    let state = play(game, '+softDrop')
    expect(bottomOf(state)).toBe(17)
    for (const ms of [100, 100, 50, 50]) state = expectChangeAfter(state, ms, bottomOf)
  })

  test('hard drop lands the piece, and the next fall step locks it', () => {
    const landed = play(game, 100, 'hardDrop', 0)
    expect(bottomOf(landed)).toBe(0)
    expect(play(landed, 'hardDrop')).toBe(landed)
    expect(stackRows(expectChangeAfter(play(landed, 'moveLeft'), 150, locked))[0]).toBe(
      '...OO.....',
    )
  })

  test('without gravity the hard drop locks, since no fall step would', () => {
    const rules = defineRules(liteRules, { gravity: null })
    expect(locked(play(started({ rules }), 'hardDrop'))).toBe(1)
  })

  test('a preset piece has a colour too, and keeps it through a hold', () => {
    const holding = started({ rules: defineRules(liteRules, { hold: true }), queue: 'TO' })
    expect([activePiece(holding).color, nextPieces(holding)]).toEqual([1, ['O']])
    expect(heldPiece(play(holding, 'hold'))).toEqual(activePiece(holding))
  })

  test('draws the four colours evenly', () => {
    expectOdds(
      openings(liteRules, 2000)
        .flat()
        .map(({ color }) => color),
      evenOdds([1, 2, 3, 4]),
    )
  })

  test('ends when a new piece overlaps, or a cell stays above the field', () => {
    const on = (height, queue) =>
      started({ rules: liteRules, board: repeated('....XX....', height), queue })
    expect(endingOf(on(18, 'O'))).toBe('playing')
    expect(endingOf(on(19, 'O'))).toBe('blockOut')
    expect(endingOf(play(on(18, 'IT'), 250))).toBe('topOut')
  })
})
