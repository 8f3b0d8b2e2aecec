// A whole match between real clients and a real referee, over a made-up network, on a made-up clock.
import { gameStats, type Action, type GameState, type Input, type Replay } from '@tetris/engine'
import { createRoomClient, type RoomClient, type Update } from '@tetris/engine/online'
import { createChooser } from '../referee/bot.js'
import { createReferee } from '../referee/referee.js'
import { goodTaps, tapOf } from './hands.js'
import { createRandom, type Random } from './random.js'

const TICK_MS = 30
const LONGEST_MATCH_MS = 30 * 60_000
const MASHED: Input[] = ['moveLeft', 'moveRight', 'softDrop', 'rotateCcw', 'rotate180', 'hold']

export interface RoundRecord {
  readonly winner: number | null
  readonly games: readonly GameState[]
}

/** One direction of a connection. Like TCP it keeps the order, so a late message holds up the rest. */
function createLine(delay: () => number) {
  let queue: { at: number; text: string }[] = []
  let freeAt = 0
  return {
    send(message: unknown, now: number) {
      freeAt = Math.max(freeAt, now + delay())
      queue.push({ at: freeAt, text: JSON.stringify(message) })
    },
    stallUntil: (time: number) => void (freeAt = Math.max(freeAt, time)),
    cut: () => void (queue = []),
    deliver(now: number, receive: (message: never) => void) {
      while (queue[0] && queue[0].at <= now) receive(JSON.parse(queue.shift()!.text) as never)
    },
  }
}

/** Plays well for a while, and then holds and mashes keys until it tops out. */
function createHands(random: Random) {
  const goodPieces = random.between(5, 45)
  let actions: Action[] = []
  return (game: GameState): Action[] => {
    if (game.status !== 'playing') return (actions = [])
    if (actions.length === 0 && gameStats(game).pieces < goodPieces) {
      actions = goodTaps(game).flatMap(tapOf)
    } else if (actions.length === 0) {
      const [press, release] = tapOf(random.pick(MASHED))
      const drop = game.rules.hardDrop ? tapOf('hardDrop') : tapOf('softDrop').slice(0, 1)
      actions = [press!, { type: 'moveLeft' }, ...drop, release!]
    }
    return actions.splice(0, 2)
  }
}

export function simulateMatch(seed: number, { outages }: { outages: boolean }) {
  const random = createRandom(seed)
  let now = 1000
  const dismissed: string[] = []
  const rounds = new Map<number, RoundRecord>()
  const counts = { attacks: 0, corrections: 0, reloads: 0, drops: 0, stalls: 0, freezes: 0 }
  const referee = createReferee({
    createSeed: () => random.between(0, 2 ** 31),
    choose: createChooser(() => 0),
    send(members, update) {
      if (update.you === undefined) counts.attacks += update.attacks?.length ?? 0
      for (const id of members) people[id - 1]!.down.send(update, now)
    },
    hangUp: (member, reason) => dismissed.push(`${member} ${reason}`),
    close: (reason) => dismissed.push(`all ${reason}`),
  })

  function createPerson() {
    const id = referee.join('Player', now)
    const shortest = random.between(0, 300)
    const delay = () => random.between(shortest, 300)
    const [up, down] = [createLine(delay), createLine(delay)]
    // Each clock has an origin of its own, and runs up to 0.01% fast or slow.
    const [origin, rate] = [random.between(0, 1e7), 1 + random.between(-100, 100) / 1e6]
    const clock = () => origin + now * rate
    const hands = createHands(random)
    const handling = { repeatDelayMs: random.between(20, 170), repeatIntervalMs: 0 }
    const seen = new Map<number, RoundRecord & { replays: Replay[] }>()
    let backAt: number | null = null
    let thawsAt = 0
    let client = load()

    function load(): RoomClient {
      const loaded = createRoomClient({ send: (play) => up.send(play, now) })
      loaded.act({ type: 'setHandling', handling }, clock())
      return loaded
    }

    function receive(update: Update) {
      client.receive(update, clock())
      const round = client.round()
      if (!round || !update.outcome) return
      seen.set(round.start.id, {
        ...update.outcome,
        games: round.games(),
        replays: round.replays(),
      })
    }

    function suffer() {
      const kind = random.pick(['reloads', 'drops', 'stalls', 'freezes'] as const)
      const until = now + random.between(100, random.chance(0.1) ? 25_000 : 3500)
      counts[kind]++
      if (kind === 'stalls') return [up, down].forEach((line) => line.stallUntil(until))
      if (kind === 'freezes') return void (thawsAt = until)
      for (const line of [up, down]) line.cut()
      referee.drop(id)
      client.disconnect()
      if (kind === 'reloads') client = load()
      backAt = until
    }

    function live(mayFail: boolean) {
      if (mayFail && backAt === null && random.chance(TICK_MS / 12_000)) suffer()
      if (backAt !== null && now >= backAt) {
        backAt = null
        referee.rejoin(id)
      }
      up.deliver(now, (message) => referee.receive(id, message, now))
      if (now < thawsAt) return
      down.deliver(now, receive)
      client.advance(clock())
      const round = client.round()
      if (!round || round.ownSeat === null) return
      for (const action of hands(round.games()[round.ownSeat]!)) client.act(action, clock())
    }

    return { id, down, seen, live, room: () => client.room() }
  }

  const players = random.chance(0.8) ? 2 : random.between(3, 8)
  const people = Array.from({ length: players }, createPerson)
  const rules = random.pick(['league', 'league', 'league', 'guideline'] as const)
  referee.receive(
    1,
    { type: 'settings', rules, firstTo: players > 2 ? 1 : random.between(1, 2) },
    now,
  )
  if (players < 8 && random.chance(0.05)) referee.receive(1, { type: 'addBot', level: 'hard' }, now)
  for (const { id } of people) referee.receive(id, { type: 'ready', ready: true }, now)

  const isOver = () => people.every(({ room }) => room()?.phase === 'lobby' && room()?.champion)
  for (; !isOver() && now < LONGEST_MATCH_MS && dismissed.length === 0; now += TICK_MS) {
    referee.tick(now)
    const round = referee.round()!
    const outcome = round.outcome()
    if (outcome && !rounds.has(round.start.id)) {
      rounds.set(round.start.id, { ...outcome, games: round.seats.map((s) => s.track().game) })
      counts.corrections += round.seats.reduce((sum, seat) => sum + seat.history()[3], 0)
    }
    for (const person of people) person.live(outages && !outcome)
  }
  return { finished: isOver(), dismissed, rounds, people, counts }
}
