import { expect, test } from 'vitest'
import { createTable } from '../testing/table.js'
import { readName } from './messages.js'

const ready = { type: 'ready', ready: true }
const addBot = { type: 'addBot', level: 'easy' }

test('a match starts when two or more are seated and all of them are ready', () => {
  const table = createTable(1)
  table.say(1, ready)
  expect(table.view().phase).toBe('lobby')
  table.join()
  expect(table.view().phase).toBe('lobby')
  table.say(2, ready)
  expect(table.view()).toMatchObject({ phase: 'match', rules: 'league' })
  expect(table.roundMs()).toBe(-3000)
})

test('first to two takes two wins, and the room can then play again', () => {
  const table = createTable(2)
  table.start()
  for (const loser of [1, 2, 1]) {
    expect(table.view()).toMatchObject({ phase: 'match', champion: null })
    table.topOut(loser)
    table.wait(7000)
  }
  expect(table.view()).toMatchObject({
    phase: 'lobby',
    champion: { id: 2 },
    members: [
      { wins: 1, ready: false },
      { wins: 2, ready: false },
    ],
  })
  table.start()
  expect(table.view()).toMatchObject({ champion: null, members: [{ wins: 0 }, { wins: 0 }] })
  expect(table.round().start).toMatchObject({ id: 4, number: 1 })
})

test('only the host sets the rules, adds a bot or removes a player', () => {
  const table = createTable(3)
  const settings = { type: 'settings', rules: 'nes', firstTo: 5 }
  const commands = [settings, addBot, { type: 'remove', id: 3 }]
  for (const command of commands) table.say(2, command)
  expect(table.view()).toMatchObject({ rules: 'league', members: [{}, {}, { id: 3 }] })
  table.say(2, ready)
  for (const command of commands) table.say(1, command)
  expect(table.view()).toMatchObject({
    rules: 'nes',
    firstTo: 5,
    members: [{}, { ready: false }, { botLevel: 'easy' }],
  })
  expect(table.farewell(3)).toBe('removed')
})

test('the role of host passes to the person who came next, never to a bot', () => {
  const table = createTable(1)
  table.say(1, addBot)
  const guest = table.join()
  table.referee.leave(1)
  table.wait(50)
  expect(table.view(guest).host).toBe(guest)
})

test('eight play: a bot gives its seat to a person, and a ninth person watches', () => {
  const table = createTable(7)
  table.say(1, addBot)
  table.say(1, addBot)
  expect(table.view().members).toHaveLength(8)
  table.join()
  const ninth = table.join()
  const { members } = table.view()
  expect(members.filter(({ botLevel }) => botLevel)).toEqual([])
  expect(members.filter(({ seated }) => !seated).map(({ id }) => id)).toEqual([ninth])
})

test('a latecomer is told the round so far, cannot play in it, and is seated for the next match', () => {
  const table = createTable(2)
  table.start({ rules: 'league', firstTo: 1 })
  table.act(1, [{ type: 'moveLeft' }])
  const late = table.join()
  expect(table.heard(late)[0]).toMatchObject({ you: late, round: { players: [{}, {}] } })
  expect(table.heard(late)[0]!.seats![0]![2]).toHaveLength(1)
  table.topOut(late)
  table.say(1, { type: 'settings', rules: 'nes', firstTo: 9 })
  expect(table.round().outcome()).toBeNull()
  table.topOut(2)
  table.wait(4000)
  expect(table.view()).toMatchObject({ rules: 'league', members: [{}, {}, { seated: true }] })
})

test('whoever is left alone wins the match', () => {
  const table = createTable(2)
  table.start()
  table.referee.leave(2)
  table.wait(4100)
  expect(table.view()).toMatchObject({ phase: 'lobby', champion: { id: 1 } })
})

test('a room closes after 15 minutes in which nobody presses a key, even in a match', () => {
  const table = createTable(2)
  table.start()
  table.wait(15 * 60_000 - 3100)
  expect(table.closed).toEqual([])
  table.wait(200)
  expect(table.farewell(1)).toBe('idle')
})

test('a draining room finishes its round, shows the result, and starts no other', () => {
  const table = createTable(2)
  table.start()
  table.referee.drain()
  table.wait(1000)
  table.topOut(1)
  table.report(2, [])
  expect(table.view().members[1]!.wins).toBe(1)
  expect(table.closed).toEqual([])
  table.wait(4000)
  expect([table.farewell(1), table.round().start.number]).toEqual(['closing', 1])
})

test('two of one name are told apart', () => {
  expect(
    createTable(2)
      .view()
      .members.map(({ name }) => name),
  ).toEqual(['Player', 'Player 2'])
})

test.each([
  ['<b>Ann</b>', '<b>Ann</b>'],
  ['  Ann\u00a0\tLee\n', 'Ann Lee'],
  ['Zoe\u0308', 'Zo\u00eb'],
  ['\u202eAnn', 'Ann'],
  ['玩家 👩‍💻', '玩家 👩‍💻'],
  [' ', null],
  ['a'.repeat(25), null],
  [7, null],
])('the name %j is read as %j', (typed, name) => {
  expect(readName(typed)).toBe(name)
})
