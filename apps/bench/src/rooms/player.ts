// A player on a real socket, who taps keys at a steady pace with the real client's prediction.
import { createRequire } from 'node:module'
import type { Action, GameState } from '@tetris/engine'
import { createRoomClient, protocolVersion, stepOf } from '@tetris/engine/online'
import type { ClientMessage, Step, Update } from '@tetris/engine/online'
import type * as Colyseus from 'colyseus.js'
import { tapsFor } from './taps.js'

// Its `ws` cannot be bundled as a module.
const { Client } = createRequire(import.meta.url)('colyseus.js') as typeof Colyseus

export const PIECES_PER_SECOND = 3
const FRAME_MS = 16

export interface PlayerEvents {
  readonly onPress: (step: Step) => void
  readonly onRivalStep: (step: Step) => void
  readonly onRoundOver: () => void
}

export interface Player {
  readonly code: string
  readonly say: (message: ClientMessage) => void
  readonly pieces: () => number
  readonly leave: () => Promise<unknown>
}

/** @param code The room to join, or `null` to make one. */
export async function seatPlayer(
  url: string,
  code: string | null,
  events?: PlayerEvents,
): Promise<Player> {
  const greeting = { name: 'Player', version: protocolVersion() }
  const entry = new Client(url)
  const room = await (code ? entry.joinById(code, greeting) : entry.create('tetris', greeting))
  const say = (message: ClientMessage): void =>
    room.sendBytes(0, Buffer.from(JSON.stringify(message)))
  const client = createRoomClient({ send: say })
  let keys: Action[] = []
  let nextKeyAt = 0
  let keyMs = 0
  let pieces = 0

  room.onMessage(0, (update: Update) => {
    const ownSeat = client.round()?.ownSeat
    const seats = update.seats ?? []
    for (const [seat, , steps] of seats) {
      if (events && seat !== ownSeat) steps.forEach(events.onRivalStep)
    }
    // Nobody looks at these rivals' fields, and playing them would take the server's CPU time.
    const own = seats.filter(([seat]) => seat === ownSeat)
    client.receive(update.round ? update : { ...update, seats: own }, performance.now())
    if (update.outcome) events?.onRoundOver()
  })

  function ownGame(): GameState | null {
    const round = client.round()
    const game = round && round.ownSeat !== null && round.games()[round.ownSeat]
    return game && game.status === 'playing' ? game : null
  }

  function play(now: number): void {
    client.advance(now)
    if (!ownGame()) {
      keys = []
      nextKeyAt = now
    }
    for (let game; now >= nextKeyAt && (game = ownGame()); nextKeyAt += keyMs) {
      if (keys.length === 0) {
        keys = tapsFor(game).flatMap((input): Action[] => [
          { type: 'press', input },
          { type: 'release', input },
        ])
        keyMs = 1000 / PIECES_PER_SECOND / keys.length
        pieces++
      }
      const key = keys.shift()!
      events?.onPress(stepOf(client.roundMs(now), key)!)
      client.act(key, now)
    }
  }

  // A timer each: browsers do not share a frame, and one burst for all would hold up every arrival.
  const frames = setInterval(() => play(performance.now()), FRAME_MS)
  room.onLeave(() => clearInterval(frames))

  return { say, code: room.roomId, pieces: () => pieces, leave: () => room.leave() }
}
