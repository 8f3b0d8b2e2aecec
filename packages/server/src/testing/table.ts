// A referee with members who send exactly what a test tells them to.
import type { Action } from '@tetris/engine'
import { stepOf, type RoomSettings, type Step, type Update } from '@tetris/engine/online'
import { createChooser, type Chooser } from '../referee/bot.js'
import { createReferee } from '../referee/referee.js'

export function createTable(people: number, choose: Chooser = createChooser(() => 0)) {
  let now = 0
  const heard = new Map<number, Update[]>()
  const closed: string[] = []
  const referee = createReferee({
    createSeed: () => 1,
    choose,
    send: (members, update) =>
      members.forEach((id) => heard.get(id)?.push(structuredClone(update))),
    hangUp: () => {},
    close: (reason) => closed.push(reason),
  })
  const round = () => referee.round()!
  const table = {
    referee,
    closed,
    round,
    heard: (id: number) => heard.get(id)!,
    view: (id = 1) => heard.get(id)!.findLast((update) => update.room)!.room!,
    farewell: (id: number) => heard.get(id)!.at(-1)?.farewell,
    game: (seat: number) => round().seats[seat]!.track().game,
    roundMs: () => now - round().start.startsAt,
    join(name = 'Player') {
      const id = referee.join(name, now)
      heard.set(id, [])
      referee.tick(now)
      return id
    },
    say(id: number, message: unknown) {
      referee.receive(id, message, now)
      if (closed.length === 0) referee.tick(now)
    },
    wait(ms: number) {
      for (const until = now + ms; now < until && closed.length === 0;) {
        now = Math.min(until, now + 50)
        referee.tick(now)
      }
    },
    /** Readies everybody, and waits out the countdown. */
    start(settings?: RoomSettings) {
      if (settings) table.say(1, { type: 'settings', ...settings })
      for (const id of heard.keys()) table.say(id, { type: 'ready', ready: true })
      table.wait(3000)
    },
    report(id: number, steps: Step[], ms = table.roundMs(), epoch = 0) {
      table.say(id, { type: 'play', round: round().start.id, epoch, steps, ms })
    },
    act(id: number, actions: readonly Action[], ms = table.roundMs()) {
      table.report(
        id,
        actions.map((action) => stepOf(ms, action)!),
        ms,
      )
    },
    topOut: (id: number, ms = table.roundMs()) =>
      table.act(id, Array<Action>(30).fill({ type: 'hardDrop' }), ms),
  }
  for (let count = 0; count < people; count++) table.join()
  return table
}

export type Table = ReturnType<typeof createTable>
