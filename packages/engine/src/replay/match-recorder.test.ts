import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createMatch, createPlayback, parseReplay, serializeReplay } from '../index.js'
import { matchWinner } from '../match/winner.js'
import { actionsOf, repeated, ALL_RULE_SETS } from '../testing/play.js'
import { actionFor, duration, gameOptions, playerStep } from '../testing/random-games.js'
import { createMatchRecorder } from './match-recorder.js'

function playedBack(replay) {
  const { stateAt, endMs } = createPlayback(parseReplay(serializeReplay(replay)))
  return stateAt(endMs)
}

function expectTheVeryGames(recorder) {
  const { games, winner } = recorder.match
  const ends = recorder.replays().map(playedBack)
  expect(ends).toEqual(games.map((game) => ({ ...game, events: [] })))
  if (winner !== null) expect(matchWinner(ends)).toBe(winner)
}

test('an attack is garbage in the replay of its target, and a rematch records afresh', () => {
  const recorder = createMatchRecorder(
    createMatch({ board: repeated('XXXXX.XXXX', 9), queue: 'I' }),
  )
  recorder.dispatch({
    type: 'play',
    player: 1,
    action: { type: 'setHandling', handling: { repeatDelayMs: 90 } },
  })
  recorder.dispatch({ type: 'start' })
  recorder.dispatch({ type: 'tick', ms: 250 })
  for (const action of actionsOf('rotateCw hardDrop'))
    recorder.dispatch({ type: 'play', player: 0, action })
  recorder.dispatch({ type: 'start', seed: 9 })
  recorder.dispatch({ type: 'tick', ms: 10 })
  expect(recorder.replays()[1].inputs).toEqual([
    { ms: 250, action: { type: 'receiveGarbage', rows: 4 } },
  ])
  expectTheVeryGames(recorder)
  recorder.dispatch({ type: 'restart', seed: 3 })
  expect(recorder.replays().map(({ inputs }) => inputs)).toEqual([[], []])
  expectTheVeryGames(recorder)
})

test('a game in place of a match is refused', () => {
  expect(() => createMatchRecorder(createMatch().games[0])).toThrow(/a match/)
})

describe.each(ALL_RULE_SETS)('generated matches under %s', (_, rules) => {
  const turn = fc.tuple(fc.constantFrom(0, 1), playerStep, duration)

  test('play back, seat by seat, to the very games', () => {
    const property = fc.property(
      gameOptions(rules),
      fc.array(turn, { minLength: 30, maxLength: 80 }),
      (options, turns) => {
        const recorder = createMatchRecorder(createMatch(options))
        recorder.dispatch({ type: 'start' })
        for (const [player, step, ms] of turns) {
          if (recorder.match.games[player].ending) break
          recorder.dispatch({
            type: 'play',
            player,
            action: actionFor(recorder.match.games[player], step),
          })
          recorder.dispatch({ type: 'tick', ms })
        }
        expectTheVeryGames(recorder)
        recorder.dispatch({ type: 'tick', ms: 600_000 })
        expectTheVeryGames(recorder)
      },
    )
    fc.assert(property, { seed: 15, numRuns: rules.attack ? 25 : 5 })
  })
})
