import { describe, expect, test } from 'vitest'
import { guidelineRules, incomingGarbage, nextPieces, stackRows } from '../index.js'
import { LOCKS, poised } from '../testing/clears.js'
import {
  clearSingle,
  evenOdds,
  eventOf,
  expectOdds,
  play,
  repeated,
  singlesGame,
  started,
} from '../testing/play.js'

const receive = (rows) => ({ type: 'receiveGarbage', rows })
const sentBy = (game) => eventOf(game, 'attack')?.rows

describe('attack', () => {
  test.each(LOCKS)('$name sends $sent', ({ name, sent }) => {
    expect(sentBy(play(poised(name, { level: 3 }), 'hardDrop'))).toBe(sent || undefined)
  })

  test('back-to-back adds 1', () => {
    const game = started({ board: repeated('XXXXX.XXXX', 9), queue: 'II' })
    expect(sentBy(play(game, 'rotateCw hardDrop rotateCw hardDrop'))).toBe(5)
  })

  test('a combo adds its table', () => {
    let game = singlesGame(guidelineRules)
    const sent = Array.from({ length: 14 }, () => sentBy((game = play(game, clearSingle))) ?? 0)
    expect(sent).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5])
  })

  test.each([
    [[1], 0, 3],
    [[1, 2], 0, 1],
    [[4], 0, undefined],
    [[3, 3], 2, undefined],
  ])('a four against %j pending leaves %i and sends %s', (batches, left, sent) => {
    const after = play(poised('four'), ...batches.map(receive), 'hardDrop')
    expect([incomingGarbage(after), sentBy(after)]).toEqual([left, sent])
  })

  test('the oldest batch is cancelled first', () => {
    const after = play(poised('four'), receive(3), receive(2), receive(5), 'hardDrop', 'hardDrop')
    expect(after.events.filter(({ type }) => type === 'garbage').map(({ rows }) => rows)).toEqual([
      1, 5,
    ])
  })
})

describe('rising', () => {
  test('waits for a lock that clears nothing', () => {
    const cleared = play(poised('single'), receive(2), 'hardDrop', 900)
    expect([incomingGarbage(cleared), stackRows(cleared).length]).toEqual([2, 4])
    const risen = play(cleared, 'hardDrop')
    expect([incomingGarbage(risen), eventOf(risen, 'garbage').rows]).toEqual([0, 2])
  })

  test('lifts the stack, with one gap column for each batch', () => {
    const gaps = Array.from({ length: 1000 }, (_, seed) => {
      const rows = stackRows(
        play(started({ seed, queue: 'O' }), receive(3), receive(2), 'hardDrop'),
      )
      const [first, second] = [rows[2], rows[5]]
      expect(rows).toEqual([
        ...repeated('....OO....', 2),
        ...repeated(first, 3),
        ...repeated(second, 2),
      ])
      expect(first.replace('.', '')).toBe('XXXXXXXXX')
      return [first.indexOf('.'), second.indexOf('.')]
    })
    expectOdds(gaps.flat(), evenOdds([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))
    expectOdds(
      gaps.map(([first, second]) => first === second),
      { true: 0.1, false: 0.9 },
    )
  })

  test('leaves the pieces as they were', () => {
    const drops = 'hardDrop*6'
    expect(nextPieces(play(started(), receive(1), drops))).toEqual(
      nextPieces(play(started(), drops)),
    )
  })

  test('ends the game when it pushes cells past row 40', () => {
    const game = started({ board: repeated('X.........', 38) })
    expect(play(game, receive(2), 'hardDrop').status).toBe('playing')
    const over = play(game, receive(3), 'hardDrop')
    expect([over.ending, stackRows(over).length]).toEqual([{ reason: 'topOut', won: false }, 40])
  })

  test('at most 100 batches wait', () => {
    expect(incomingGarbage(play(started(), ...repeated(receive(1), 150)))).toBe(100)
  })
})
