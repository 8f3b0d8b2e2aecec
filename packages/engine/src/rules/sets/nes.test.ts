import { describe, expect, test } from 'vitest'
import {
  activeCells,
  activePiece,
  boardRows,
  gameStats,
  ghostCells,
  hasInput,
  msUntilChange,
  nesRules,
  nextPieces,
  stackRows,
} from '../../index.js'
import {
  afterClearing,
  bottomOf,
  clearSingle,
  eventOf,
  expectChangeAfter,
  expectOdds,
  leftOf,
  openings,
  placeAt,
  play,
  repeated,
  singlesGame,
  sorted,
  started,
} from '../../testing/play.js'

/** Offsets from the pivot, with y growing downward as on the cartridge. */
const ORIENTATIONS = {
  T: ['-1,0 0,0 1,0 0,1', '0,-1 -1,0 0,0 0,1', '-1,0 0,0 1,0 0,-1', '0,-1 0,0 1,0 0,1'],
  J: ['-1,0 0,0 1,0 1,1', '0,-1 0,0 -1,1 0,1', '-1,-1 -1,0 0,0 1,0', '0,-1 1,-1 0,0 0,1'],
  Z: ['-1,0 0,0 0,1 1,1', '1,-1 0,0 1,0 0,1'],
  O: ['-1,0 0,0 -1,1 0,1'],
  S: ['0,0 1,0 -1,1 0,1', '0,-1 0,0 1,0 1,1'],
  L: ['-1,0 0,0 1,0 -1,1', '-1,-1 0,-1 0,0 0,1', '1,-1 -1,0 0,0 1,0', '0,-1 0,0 0,1 1,1'],
  I: ['-2,0 -1,0 0,0 1,0', '0,-2 0,-1 0,0 0,1'],
}

/** Out of 64, for the next piece in the order T J Z O S L I. */
const ODDS_AFTER = {
  T: [2, 10, 12, 10, 10, 10, 10],
  J: [12, 2, 10, 10, 10, 10, 10],
  Z: [10, 12, 2, 10, 10, 10, 10],
  O: [10, 10, 10, 4, 10, 10, 10],
  S: [10, 10, 10, 10, 4, 10, 10],
  L: [12, 10, 10, 10, 10, 2, 10],
  I: [10, 10, 10, 10, 12, 10, 2],
}

const frames = (count) => Math.round((count / 60.0988) * 1e6) / 1000
const nes = (options = {}) => started({ rules: nesRules, queue: 'OOO', ...options })
const locked = (game) => gameStats(game).pieces
const range = (count) => Array.from({ length: count }, (_, n) => n)
const placeO = (x) =>
  placeAt([
    [x, 0],
    [x, 1],
    [x + 1, 0],
    [x + 1, 1],
  ])

test('has a 10 by 20 field, one preview, and no hold, hard drop or ghost', () => {
  expect(boardRows(nes())).toEqual(repeated('..........', 20))
  expect([nextPieces(nes()), ghostCells(nes()), nes().level]).toEqual([['O'], [], 0])
  expect(
    ['hold', 'hardDrop', 'rotate180', 'brake'].filter((input) => hasInput(nesRules, input)),
  ).toEqual([])
})

test.each(Object.entries(ORIENTATIONS))('%s spawns and turns about (5, 0)', (queue, list) => {
  const at = (turns) => {
    const offsets = list[turns % list.length].split(' ').map((cell) => cell.split(',').map(Number))
    return sorted(offsets.map(([dx, dy]) => [5 + dx, 19 - dy]))
  }
  for (const turns of range(5)) {
    expect(activeCells(play(nes({ queue }), `rotateCw*${turns}`))).toEqual(at(turns))
    expect(activeCells(play(nes({ queue }), `rotateCcw*${turns}`))).toEqual(at(4 - turns))
  }
})

describe('falling', () => {
  test.each(range(30))('level %i first falls at frame 96, then at its rate', (level) => {
    const slow = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6][level]
    const count =
      slow ?? (level <= 12 ? 5 : level <= 15 ? 4 : level <= 18 ? 3 : level <= 28 ? 2 : 1)
    expectChangeAfter(
      expectChangeAfter(nes({ level }), frames(96), bottomOf),
      frames(count),
      bottomOf,
    )
  })

  test('only the first piece waits', () => {
    expectChangeAfter(play(nes(), placeO(0), frames(10)), frames(48), bottomOf)
  })

  test('a blocked fall locks, whatever moves were made', () => {
    expectChangeAfter(play(nes(), 'softDrop*18', 300, 'moveLeft'), frames(48) - 300, locked)
  })
})

describe('soft drop', () => {
  test('takes two frames a row, and ends the first wait', () => {
    const dropping = expectChangeAfter(play(nes(), '+softDrop'), frames(2), bottomOf)
    expectChangeAfter(dropping, frames(2), bottomOf)
    expectChangeAfter(play(nes(), '+softDrop -softDrop'), frames(48), bottomOf)
  })

  test('is no slower than gravity at level 29', () => {
    expectChangeAfter(play(nes({ level: 29 }), '+softDrop'), frames(1), bottomOf)
  })

  test('needs a new press for each piece', () => {
    const next = play(nes(), '+softDrop', 19 * frames(2), frames(10))
    expectChangeAfter(next, frames(48), bottomOf)
    expectChangeAfter(play(next, '-softDrop +softDrop'), frames(2), bottomOf)
  })

  test('stops sideways movement, and the charge, while held', () => {
    const dropping = play(nes(), '+softDrop +moveLeft moveLeft', 400)
    expect(leftOf(dropping)).toBe(4)
    expectChangeAfter(play(dropping, '-softDrop'), frames(16), leftOf)
  })

  test('pays a point for each row of the drop that locks the piece', () => {
    const fiveRows = play(nes({ level: 5 }), '+softDrop', 5 * frames(2))
    expect(fiveRows.score).toBe(0)
    expect(play(fiveRows, 14 * frames(2)).score).toBe(18)
    expect(play(fiveRows, '-softDrop +softDrop', 14 * frames(2)).score).toBe(13)
    const released = play(fiveRows, '-softDrop', 14 * frames(23))
    expect([locked(released), released.score]).toEqual([1, 0])
  })
})

describe('the charge of a held direction', () => {
  test('shifts at once, after 16 frames, then every 6', () => {
    let game = play(nes(), '+moveLeft')
    for (const count of [16, 6, 6]) game = expectChangeAfter(game, frames(count), leftOf)
    expect(leftOf(game)).toBe(0)
  })

  test('is filled by a blocked shift, and carries over to the next piece', () => {
    const next = play(nes(), 'moveLeft*4 +moveLeft', placeO(0), frames(10))
    expect(leftOf(next)).toBe(3)
    expectChangeAfter(next, frames(6), leftOf)
  })

  test('is frozen through the entry delay', () => {
    const next = play(nes(), '+moveLeft', 100, placeO(0), frames(10))
    expect(leftOf(next)).toBe(4)
    expectChangeAfter(next, frames(16) - 100, leftOf)
  })

  test('passes to a direction pressed during the entry delay', () => {
    const waiting = play(nes(), 'moveLeft*4 +moveLeft', placeO(0), '-moveLeft +moveRight')
    expect(leftOf(play(waiting, frames(10)))).toBe(5)
  })

  test('is not filled by a press during the entry delay', () => {
    expectChangeAfter(play(nes(), placeO(0), '+moveRight', frames(10)), frames(16), leftOf)
  })
})

describe('the entry delay', () => {
  test.each(range(20))('follows the pivot’s row, %i', (row) => {
    const y = 19 - row
    const game = nes({ board: repeated('....XX....', y), queue: 'IO' })
    const waiting = play(game, placeAt([3, 4, 5, 6].map((x) => [x, y])))
    const count = row >= 18 ? 10 : row >= 14 ? 12 : row >= 10 ? 14 : row >= 6 ? 16 : 18
    expectChangeAfter(waiting, frames(count), (state) => [activePiece(state), state.status])
  })

  test('is 18 frames longer after a clear, whose rows are gone at once', () => {
    const waiting = play(nes({ board: ['..XXXXXXXX'] }), placeO(0))
    expect(stackRows(waiting)).toEqual(['OO........'])
    expectChangeAfter(waiting, frames(10) + frames(18), activePiece)
  })

  test('ignores moves', () => {
    const waiting = play(nes(), placeO(0), 0)
    for (const move of ['moveLeft', 'rotateCw', 'softDrop'])
      expect(play(waiting, move)).toBe(waiting)
  })
})

describe('score and level', () => {
  test.each([
    [1, 40],
    [2, 100],
    [3, 300],
    [4, 1200],
  ])('%i lines score %i times one more than the level', (lines, points) => {
    expect(afterClearing(lines, { rules: nesRules }).score).toBe(points)
    expect(afterClearing(lines, { rules: nesRules, level: 18 }).score).toBe(points * 19)
  })

  const FIRST_LEVEL_UP = [
    10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100, 100, 100, 100, 100, 110, 120, 130, 140,
  ]

  test.each([...FIRST_LEVEL_UP.entries(), [29, 240]])(
    'from level %i, levels come at %i lines and every 10 after',
    (start, first) => {
      let game = singlesGame(nesRules, { level: start })
      const levelUps = []
      while (game.lines < first + 20) {
        game = play(game, clearSingle)
        if (eventOf(game, 'levelUp'))
          levelUps.push([game.lines, game.level, eventOf(game, 'clear').points])
        game = play(game, msUntilChange(game))
      }
      // The level after the clear is the one that multiplies it.
      expect(levelUps).toEqual(
        [1, 2, 3].map((n) => [first + 10 * (n - 1), start + n, 40 * (start + n + 1)]),
      )
    },
  )
})

test('ends when a piece has no room at spawn, not when cells lock above the field', () => {
  expect(nes({ board: repeated('....X.....', 18) }).status).toBe('playing')
  expect(nes({ board: repeated('....X.....', 19) }).ending.reason).toBe('blockOut')
  const game = nes({ board: repeated('X.........', 18), queue: 'IO' })
  const next = play(game, 'rotateCw moveLeft*5', frames(96), frames(18))
  expect([next.status, locked(next), stackRows(next).length]).toEqual(['playing', 1, 22])
})

test('the randomiser has the cartridge’s odds', () => {
  const runs = openings(nesRules, 12_000)
  for (const [previous, row] of Object.entries(ODDS_AFTER)) {
    const next = runs.flatMap((run) => run.filter((_, n) => run[n - 1]?.piece === previous))
    const odds = Object.fromEntries(row.map((count, n) => ['TJZOSLI'[n], count / 64]))
    expectOdds(
      next.map(({ piece }) => piece),
      odds,
    )
  }
})
