import { describe, expect, test } from 'vitest'
import { activeCells, activePiece, defineRules, guidelineRules, reduce } from '../index.js'
import { cellsOfPicture, eventOf, play, started } from '../testing/play.js'

const PICTURES = {
  I: '..../XXXX/..../.... ..X./..X./..X./..X. ..../..../XXXX/.... .X../.X../.X../.X..',
  O: '.XX/.XX/... .XX/.XX/... .XX/.XX/... .XX/.XX/...',
  T: '.X./XXX/... .X./.XX/.X. .../XXX/.X. .X./XX./.X.',
  L: '..X/XXX/... .X./.X./.XX .../XXX/X.. XX./.X./.X.',
  J: 'X../XXX/... .XX/.X./.X. .../XXX/..X .X./.X./XX.',
  S: '.XX/XX./... .X./.XX/..X .../.XX/XX. X../XX./.X.',
  Z: 'XX./.XX/... ..X/.XX/.X. .../XX./.XX .X./XX./X..',
}

const KICKS = [
  ['JLSTZ', '0>R', '0,0 -1,0 -1,1 0,-2 -1,-2'],
  ['JLSTZ', 'R>0', '0,0 1,0 1,-1 0,2 1,2'],
  ['JLSTZ', 'R>2', '0,0 1,0 1,-1 0,2 1,2'],
  ['JLSTZ', '2>R', '0,0 -1,0 -1,1 0,-2 -1,-2'],
  ['JLSTZ', '2>L', '0,0 1,0 1,1 0,-2 1,-2'],
  ['JLSTZ', 'L>2', '0,0 -1,0 -1,-1 0,2 -1,2'],
  ['JLSTZ', 'L>0', '0,0 -1,0 -1,-1 0,2 -1,2'],
  ['JLSTZ', '0>L', '0,0 1,0 1,1 0,-2 1,-2'],
  ['I', '0>R', '0,0 -2,0 1,0 -2,-1 1,2'],
  ['I', 'R>0', '0,0 2,0 -1,0 2,1 -1,-2'],
  ['I', 'R>2', '0,0 -1,0 2,0 -1,2 2,-1'],
  ['I', '2>R', '0,0 1,0 -2,0 1,-2 -2,1'],
  ['I', '2>L', '0,0 2,0 -1,0 2,1 -1,-2'],
  ['I', 'L>2', '0,0 -2,0 1,0 -2,-1 1,2'],
  ['I', 'L>0', '0,0 1,0 -2,0 1,-2 -2,1'],
  ['I', '0>L', '0,0 -1,0 2,0 -1,2 2,-1'],
  ['JLSTZ', '0>2', '0,0 0,1 1,1 -1,1 1,0 -1,0'],
  ['JLSTZ', '2>0', '0,0 0,-1 -1,-1 1,-1 -1,0 1,0'],
  ['JLSTZ', 'R>L', '0,0 1,0 1,2 1,1 0,2 0,1'],
  ['JLSTZ', 'L>R', '0,0 -1,0 -1,2 -1,1 0,2 0,1'],
  ['I', '0>2', '0,0 0,1'],
  ['I', '2>0', '0,0 0,-1'],
  ['I', 'R>L', '0,0 1,0'],
  ['I', 'L>R', '0,0 -1,0'],
]

const cellsOf = (piece, rotation, [dx, dy] = [0, 0]) =>
  cellsOfPicture(PICTURES[piece].split(' ')[rotation], 3 + dx, 21 + dy)

// Dealing pieces in any rotation lets a turn start inside solid rock.
const rules = defineRules(guidelineRules, {
  randomizer: { type: 'picture' },
  spawnDrop: false,
  halfTurns: true,
})
const firstPieces = Array.from({ length: 300 }, (_, seed) => activePiece(started({ rules, seed })))

/** A piece at its spawn point, in a board that is solid but for the piece and `open`. */
function walledIn(piece, rotation, open) {
  const seed = firstPieces.findIndex(
    (dealt) => dealt.piece === piece && dealt.rotation === rotation,
  )
  const rows = Array.from({ length: 26 }, () => 'XXXXXXXXX.'.split(''))
  for (const [x, y] of [...cellsOf(piece, rotation), ...open]) rows[y][x] = '.'
  const game = started({ rules, seed, board: rows.map((row) => row.join('')).reverse() })
  expect(activePiece(game)).toMatchObject({ piece, rotation })
  const isFree = (cells) => cells.every(([x, y]) => rows[y][x] === '.')
  return { game, isFree }
}

test.each(Object.keys(PICTURES))('%s spawns a row down and turns through its pictures', (piece) => {
  const game = started({ queue: piece })
  for (const turns of [0, 1, 2, 3, 4]) {
    const at = (rotation) => cellsOf(piece, rotation % 4, [0, -1])
    expect(activeCells(play(game, `rotateCw*${turns}`))).toEqual(at(turns))
    expect(activeCells(play(game, `rotateCcw*${turns}`))).toEqual(at(4 - turns))
  }
})

test.each(Object.keys(PICTURES))('a view is asked to draw all of a new %s', (piece) => {
  const { rows, peekRows } = guidelineRules
  expect(cellsOf(piece, 0).filter(([, y]) => y >= rows + peekRows)).toEqual([])
})

describe.each(KICKS)('%s %s', (pieces, turn, table) => {
  const offsets = table.split(' ').map((offset) => offset.split(',').map(Number))
  const [from, to] = turn.split('>').map((name) => '0R2L'.indexOf(name))
  const type = ['', 'rotateCw', 'rotate180', 'rotateCcw'][(to - from + 4) % 4]

  test('each kick is played where it alone is open, unless an earlier one fits there too', () => {
    const direction = { rotateCw: 'cw', rotateCcw: 'ccw', rotate180: 'half' }[type]
    for (const piece of pieces) {
      const targets = offsets.map((offset) => cellsOf(piece, to, offset))
      const played = targets.filter((target) => {
        const { game, isFree } = walledIn(piece, from, target)
        const turned = reduce(game, { type })
        expect(turned.events).toEqual([{ type: 'turn', direction }])
        expect(activePiece(turned)).toMatchObject({ piece, rotation: to })
        expect(activeCells(turned)).toEqual(targets.find(isFree))
        return target === targets.find(isFree)
      })
      // Only a T's own cells can make room for an earlier quarter-turn kick.
      const least = direction === 'half' ? 2 : piece === 'T' ? 4 : 5
      expect(played.length, piece).toBeGreaterThanOrEqual(least)
    }
  })

  test('the first free offset wins, for every pair of open offsets', () => {
    for (const piece of pieces) {
      const targets = offsets.map((offset) => cellsOf(piece, to, offset))
      for (const [index, first] of targets.entries()) {
        for (const second of targets.slice(index)) {
          const { game, isFree } = walledIn(piece, from, [...first, ...second])
          expect(activeCells(reduce(game, { type })), piece).toEqual(targets.find(isFree))
        }
      }
    }
  })

  test('no other offset is tried', () => {
    for (const piece of pieces) {
      const targets = offsets.map((offset) => cellsOf(piece, to, offset))
      for (let i = 0; i < 25; i++) {
        const open = cellsOf(piece, to, [(i % 5) - 2, Math.floor(i / 5) - 2])
        const { game, isFree } = walledIn(piece, from, open)
        const expected = targets.find(isFree) ?? activeCells(game)
        expect(activeCells(reduce(game, { type })), piece).toEqual(expected)
      }
    }
  })
})

test('a piece kicks off the wall and the floor', () => {
  const game = started({ queue: 'T' })
  const offWall = play(game, 'rotateCw moveLeft*4 rotateCcw')
  expect(activeCells(offWall)).toEqual(cellsOfPicture('.X./XXX', 0, 20))
  const offFloor = play(game, 'softDrop*19 rotateCw')
  expect(activeCells(offFloor)).toEqual(cellsOfPicture('X./XX/X.', 3, 2))
})

test('the fifth kick of a half turn leaves a mini a mini', () => {
  const frontCorner = [3, 23]
  const { game } = walledIn('T', 1, [...cellsOf('T', 3, [0, 2]), frontCorner])
  const turned = play(game, 'rotate180')
  expect(activeCells(turned)).toEqual(cellsOf('T', 3, [0, 2]))
  expect(eventOf(play(turned, 500), 'lock').spin).toBe('mini')
})

test.each('IJLOSTZ'.split(''))('%s turned in solid rock is a spin only if it is a T', (piece) => {
  const { game } = walledIn(piece, 0, cellsOf(piece, 1))
  expect(eventOf(play(game, 'rotateCw hardDrop'), 'lock').spin).toBe(
    piece === 'T' ? 'full' : 'none',
  )
})

test.each(['hardDrop', 'softDrop hardDrop', 1500])('going down by %s ends a spin', (step) => {
  const { game } = walledIn('T', 0, [...cellsOf('T', 1), ...cellsOf('T', 1, [0, -1])])
  expect(eventOf(play(game, 'rotateCw', step), 'lock').spin).toBe('none')
})
