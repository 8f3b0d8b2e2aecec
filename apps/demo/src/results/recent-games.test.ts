import { beforeEach, expect, test } from 'vitest'
import { stubStorage } from '../testing/storage.js'
import { keepGames, MOST_GAMES, readRecentGames, MOST_REPLAY_CHARACTERS } from './recent-games.js'

const gameOf = (date, goal = 'sprint', replay = '') => ({
  date,
  mode: { version: 'guideline', goal, halfTurns: false },
  won: true,
  score: 100,
  lines: 40,
  pieces: 100,
  timeMs: 60_000,
  pace: [50, 50],
  ...(replay && { replay }),
})
const fail = (problem) => expect.unreachable(problem.code)

beforeEach(() => stubStorage())

test('an entry of version 1 is read', () => {
  // As browsers hold it. It must stay readable, and so must never be edited.
  localStorage.setItem(
    'tetris-demo:recent:7',
    '{"version":1,"date":7,"mode":{"version":"guideline","goal":"sprint","halfTurns":false},"won":true,"score":100,"lines":40,"pieces":100,"timeMs":60000,"pace":[50,50]}',
  )
  expect(readRecentGames(fail)).toEqual([gameOf(7)])
})

test('the busiest mode gives up its oldest games, and a seldom played one keeps its own', () => {
  keepGames([gameOf(1, 'dig'), gameOf(2, 'dig')], fail)
  const sprints = Array.from({ length: MOST_GAMES + 50 }, (_, index) => gameOf(100 + index))
  keepGames(sprints, fail)
  const dates = readRecentGames().map(({ date }) => date)
  expect(dates).toEqual([
    ...sprints
      .slice(52)
      .map(({ date }) => date)
      .toReversed(),
    2,
    1,
  ])
})

test('older games give up their replays, and nothing else in storage is touched', () => {
  localStorage.setItem('tetris-demo:best:abc', 'a best')
  const third = 'x'.repeat(Math.floor(MOST_REPLAY_CHARACTERS / 3))
  for (let date = 1; date <= 5; date++) keepGames([gameOf(date, 'sprint', third)], fail)
  expect(readRecentGames().map(({ replay }) => !!replay)).toEqual([true, true, true, false, false])
  expect(localStorage.getItem('tetris-demo:best:abc')).toBe('a best')
})

test('a damaged entry is reported, left as it is, and costs no other', () => {
  localStorage.setItem('tetris-demo:recent:1', '{"version":1,')
  keepGames([gameOf(2)], fail)
  const problems = []
  expect(readRecentGames((problem) => problems.push(problem.code))).toEqual([gameOf(2)])
  expect(problems).toEqual(['invalid-data'])
  expect(localStorage.getItem('tetris-demo:recent:1')).toBe('{"version":1,')
})
