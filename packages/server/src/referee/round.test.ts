import { gameStats, incomingGarbage, movesTo, reduce, stackRows, type Action } from '@tetris/engine'
import { chooseAttack } from '@tetris/engine/bot'
import { stepOf, type RulesName, type Step } from '@tetris/engine/online'
import { expect, test } from 'vitest'
import { createTable, type Table } from '../testing/table.js'
import { createChooser } from './bot.js'

const dropAt = (ms: number) => stepOf(ms, { type: 'hardDrop' })!
const piecesOf = (table: Table, seat: number) => gameStats(table.game(seat)).pieces
const attacksOf = (table: Table) => table.round().history().attacks!

function started(people: number) {
  const table = createTable(people)
  table.start({ rules: 'guideline', firstTo: 1 })
  return table
}

/** The first member plays well until they have made this many attacks. */
function attack(table: Table, attacks: number) {
  while (attacksOf(table).length < attacks) {
    table.wait(100)
    table.report(1, [])
    let game = table.game(0)
    const moves = chooseAttack(game, { effort: 500 }).flatMap((action): Action[] => {
      if (action.type === 'place') return movesTo(game, action.placement)
      game = reduce(game, action)
      return [action]
    })
    table.act(1, moves)
  }
}

test('attacks go to each standing rival in turn', () => {
  const table = started(4)
  table.topOut(3)
  attack(table, 4)
  expect(attacksOf(table).map(([, to]) => to)).toEqual([1, 3, 1, 3])
})

test('garbage that a player does not take in lands a second after the attack', () => {
  const table = started(2)
  attack(table, 1)
  const [, , rows] = attacksOf(table)[0]!
  const sentMs = table.roundMs()
  table.wait(1000)
  table.report(2, [])
  expect(incomingGarbage(table.game(1))).toBe(0)
  table.wait(1)
  table.report(2, [])
  expect(table.round().seats[1]!.history()[2]).toEqual([[sentMs + 1000, 'garbage', rows, 0]])
  table.report(2, [[table.roundMs(), 'garbage', rows, 0]])
  expect(incomingGarbage(table.game(1))).toBe(rows)
})

test('a player cannot make their garbage smaller', () => {
  const table = started(2)
  attack(table, 1)
  const [, , rows] = attacksOf(table)[0]!
  table.report(2, [[table.roundMs(), 'garbage', rows - 1, 0]])
  table.wait(3100)
  expect(incomingGarbage(table.game(1))).toBe(rows)
})

test('a silent player is played on, two seconds behind and with keys let go, until they lose', () => {
  const table = started(2)
  table.act(2, [{ type: 'press', input: 'softDrop' }])
  table.wait(5000)
  expect(table.round().seats[1]!.track()).toMatchObject({ ms: 3000, held: [] })
  table.act(1, [{ type: 'moveLeft' }, { type: 'moveLeft' }, { type: 'moveLeft' }])
  table.wait(300_000)
  expect(table.round().outcome()).not.toBeNull()
})

test.each([
  ['more than two seconds late', 2999],
  ['more than a quarter of a second early', 5251],
])('a step %s is void, with all that were sent before the player knew', (_, ms) => {
  const table = started(2)
  table.wait(5000)
  table.report(1, [dropAt(ms), dropAt(5251)])
  table.report(1, [dropAt(5000)])
  expect(piecesOf(table, 0)).toBe(0)
  table.report(1, [dropAt(3000), dropAt(5250)], 5250, 1)
  expect(piecesOf(table, 0)).toBe(2)
  expect(table.farewell(1)).toBeUndefined()
})

test('a clock cannot be run ahead, nor a game begun during the countdown', () => {
  const table = createTable(2)
  for (const id of [1, 2]) table.say(id, { type: 'ready', ready: true })
  table.report(1, [dropAt(0)], 0)
  table.wait(4000)
  table.report(2, [], 60_000)
  expect([piecesOf(table, 0), table.round().seats[1]!.track().ms]).toEqual([0, 1250])
})

test('300 steps count at one instant, and no more', () => {
  const table = started(2)
  const turns = Array<Step>(60).fill(stepOf(0, { type: 'release', input: 'hold' })!)
  for (let message = 0; message < 6; message++) table.report(1, turns)
  expect(table.round().seats[0]!.history()[2]).toHaveLength(300)
})

test('the winner is whoever lasts longer in play, not whoever reports later', () => {
  const table = started(2)
  table.wait(1500)
  table.topOut(1, 1400)
  expect(table.round().outcome()).toBeNull()
  table.topOut(2, 1300)
  expect(table.round().outcome()).toEqual({ winner: 0 })
})

test('falling at the same instant is a draw, and another round follows', () => {
  const table = started(2)
  table.wait(100)
  table.topOut(1)
  table.topOut(2)
  expect(table.round().outcome()).toEqual({ winner: null })
  table.wait(4000)
  expect(table.round().start.number).toBe(2)
})

const play = { type: 'play', round: 1, epoch: 0, steps: [], ms: 0 }

test.each<unknown>([
  undefined,
  'ready',
  { type: 'win' },
  { type: 'ready' },
  { ...play, score: 9 },
  { ...play, ms: -1 },
  { ...play, ms: 0.5 },
  { ...play, steps: [[0, 26]] },
  { ...play, steps: [[0, 'end', true]] },
  { ...play, steps: [[0, 'handling', { repeatDelayMs: -1 }]] },
  { ...play, steps: [[0, 'handling', null]] },
  { ...play, steps: [[0, 'handling']] },
  { ...play, steps: Array.from({ length: 65 }, () => [0, 0]) },
  { type: 'settings', rules: { columns: 4 }, firstTo: 1 },
  { type: 'settings', rules: 'toString', firstTo: 1 },
  { type: 'settings', rules: 'league', firstTo: 10 },
  { type: 'addBot', level: 99 },
])('the message %j costs its sender their place, and the others play on', (message) => {
  const table = started(3)
  table.say(1, message)
  table.act(2, [{ type: 'hardDrop' }])
  expect(table.farewell(1)).toBe('misuse')
  expect(table.view(2).members).toHaveLength(2)
  expect([piecesOf(table, 1), table.round().outcome()]).toEqual([1, null])
})

test('a thousand messages at once are taken, and one more is too many', () => {
  const table = started(3)
  for (let message = 0; message < 1000; message++) table.report(3, [])
  expect(table.farewell(3)).toBeUndefined()
  table.report(3, [])
  expect(table.farewell(3)).toBe('misuse')
})

test.each(['league', 'guideline', 'nes'] as const)(
  'the bot clears lines under %s rules',
  (rules) => {
    const table = createTable(1)
    table.say(1, { type: 'addBot', level: 'hard' })
    table.start({ rules, firstTo: 1 })
    table.wait(30_000)
    expect(table.game(1).lines).toBeGreaterThan(3)
    expect(table.game(1).ending?.won).not.toBe(false)
  },
)

function amongBots(level: string, bots: number, rules: RulesName = 'league') {
  const table = createTable(1)
  for (let bot = 0; bot < bots; bot++) table.say(1, { type: 'addBot', level })
  table.start({ rules, firstTo: 1 })
  return table
}

test('seven bots of one level open in seven ways', () => {
  const table = amongBots('easy', 7)
  table.wait(3500)
  const stacks = [1, 2, 3, 4, 5, 6, 7].map((seat) => stackRows(table.game(seat)).join())
  expect(new Set(stacks).size).toBe(7)
})

test.each([
  ['beginner', 'league'],
  ['hard', 'league'],
  ['hard', 'guideline'],
  ['hard', 'nes'],
] as const)('%s bots left alone under %s rules have a winner within 20 s', (level, rules) => {
  const table = amongBots(level, 3, rules)
  table.round().seats[0]!.end(false)
  table.wait(20_000)
  expect(table.view().champion?.botLevel).toBe(level)
})

test('bots think for a fifth of the time at most', () => {
  let clock = 0
  let thinking = false
  // Each thought takes 5 ms: the clock is read once before it and once after.
  const choose = createChooser(() => {
    if (thinking) clock += 5
    return clock
  })
  const game = started(2).game(0)
  const timed = {
    get effort() {
      thinking = true
      return 1
    },
  }
  let thoughts = 0
  for (; clock < 1000; clock++) {
    if (choose(game, timed)) thoughts++
    thinking = false
  }
  expect(thoughts * 5).toBeGreaterThanOrEqual(200)
  expect(thoughts * 5).toBeLessThanOrEqual(215)
})
