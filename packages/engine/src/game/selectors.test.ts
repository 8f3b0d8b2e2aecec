import { expect, test } from 'vitest'
import {
  activeCells,
  activePiece,
  bareRules,
  boardRows,
  canHold,
  createGame,
  gameStats,
  ghostCells,
  heldPiece,
  liteRules,
  msUntilChange,
  nextPieces,
  previewPieces,
  stackColors,
  stackRows,
} from '../index.js'
import { afterClearing, cellsOfPicture, play, repeated, started } from '../testing/play.js'

const EMPTY = '..........'

test('boardRows gives the visible rows, top first, without the piece in play', () => {
  const board = ['T.........', 'IJLOSTZX..']
  expect(boardRows(started({ board }))).toEqual([...repeated(EMPTY, 18), ...board])
})

test('stackRows runs from the top of the stack, hidden rows included', () => {
  const board = ['J.........', ...repeated('X.........', 20)]
  const game = createGame({ board: [EMPTY, ...board] })
  expect(stackRows(game)).toEqual(board)
  expect(boardRows(game)).toEqual(board.slice(1))
})

test('a drawn colour stays with its cells, apart from their letter', () => {
  for (let seed = 0; seed < 12; seed++) {
    const game = started({ rules: liteRules, board: ['X.........'], seed })
    const { piece, color } = activePiece(game)
    const after = play(game, 'hardDrop', 250)
    expect(stackRows(after).join('').replaceAll('.', '').replace('X', '')).toBe(piece.repeat(4))
    expect(stackColors(after)).toEqual(
      stackRows(after).map((row) => row.replace(/./g, (cell) => (cell === piece ? color : 0))),
    )
  }
})

test('the ghost is where a hard drop lands, even under a roof', () => {
  const game = started({ board: ['XXXX......', EMPTY, EMPTY, EMPTY, EMPTY], queue: 'O' })
  expect(ghostCells(play(game, 'moveLeft'))).toEqual(cellsOfPicture('XX/XX', 3, 6))
  expect(ghostCells(play(game, 'softDrop*17 moveLeft'))).toEqual(cellsOfPicture('XX/XX', 3, 1))
})

test('without a piece in play the piece selectors are empty', () => {
  for (const game of [createGame(), play(started(), 1e9)]) {
    expect([activeCells(game), ghostCells(game)]).toEqual([[], []])
    expect([activePiece(game), heldPiece(game), canHold(game)]).toEqual([null, null, false])
  }
  expect(canHold(started({ rules: bareRules }))).toBe(false)
})

test('a preview arrives with the rotation and colour that it showed', () => {
  for (let seed = 0; seed < 12; seed++) {
    const ready = createGame({ rules: liteRules, seed })
    expect([activePiece(play(ready, 'start'))]).toEqual(previewPieces(ready))
    expect(nextPieces(ready)).toEqual([previewPieces(ready)[0].piece])
  }
})

test('msUntilChange gives the nearest deadline', () => {
  const game = started({ queue: 'O' })
  expect(msUntilChange(play(game, 300))).toBe(700)
  expect(msUntilChange(play(game, '+moveLeft'))).toBe(167)
  expect(msUntilChange(play(game, 'softDrop*19', 100))).toBe(400)
  for (const idle of [createGame(), play(game, 'pause'), play(game, 1e9)]) {
    expect(msUntilChange(idle)).toBe(Infinity)
  }
})

test('gameStats counts pieces, time and clears by size', () => {
  expect(gameStats(createGame()).piecesPerSecond).toBe(0)
  const none = { singles: 0, doubles: 0, triples: 0, fours: 0 }
  for (const [n, size] of Object.keys(none).entries()) {
    expect(gameStats(play(afterClearing(n + 1, { level: 2 }), 250))).toEqual({
      ...none,
      [size]: 1,
      score: [200, 600, 1000, 1600][n],
      level: 2,
      lines: n + 1,
      pieces: 1,
      timeMs: 250,
      piecesPerSecond: 4,
      combo: 0,
      backToBack: 0,
      attack: [0, 1, 2, 4][n],
      attackPerMinute: [0, 240, 480, 960][n],
      // The rows cleared were garbage, and a quarter of a second has passed.
      versusScore: [400, 1200, 2000, 3200][n],
      keysPerPiece: 0,
    })
  }
})
