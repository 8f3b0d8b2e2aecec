// A player on a real socket, who taps keys at a steady pace with the real client's prediction.
import { createRequire } from 'node:module'
import { activeCells, leagueRules, reduce } from '@tetris/engine'
import type { Action, GameState, Move } from '@tetris/engine'
import { chooseAttack } from '@tetris/engine/bot'
import { createRoomClient, protocolVersion, stepOf } from '@tetris/engine/online'
import type { ClientMessage, Step, Update } from '@tetris/engine/online'
import type * as Colyseus from 'colyseus.js'

// Its `ws` cannot be bundled as a module.
const { Client } = createRequire(import.meta.url)('colyseus.js') as typeof Colyseus

type Cells = readonly (readonly [number, number])[]

const leftOf = (cells: Cells): number => Math.min(...cells.map(([x]) => x))

function outlineOf(cells: Cells): number {
  const [left, bottom] = [leftOf(cells), Math.min(...cells.map(([, y]) => y))]
  return cells.reduce((bits, [x, y]) => bits | (1 << (4 * (y - bottom) + x - left)), 0)
}

/** Under these the bot plans only what a straight drop reaches. */
const WITHOUT_TUCKS = { ...leagueRules, softDrop: null, gravity: null }

/** Turns, shifts and drops. A search for the route would cost more than the server under test. */
function keysFor(state: GameState): Action[] {
  let game = state
  const taps: Move[] = []
  function tap(type: Move): void {
    taps.push(type)
    game = reduce(game, { type })
  }
  for (const action of chooseAttack({ ...game, rules: WITHOUT_TUCKS }, { effort: 1 })) {
    if (action.type === 'hold') tap('hold')
    if (action.type !== 'place') continue
    const { cells } = action.placement
    while (taps.length < 4 && outlineOf(activeCells(game)) !== outlineOf(cells)) tap('rotateCw')
    const shift = game.status === 'playing' ? leftOf(cells) - leftOf(activeCells(game)) : 0
    taps.push(...Array<Move>(Math.abs(shift)).fill(shift < 0 ? 'moveLeft' : 'moveRight'))
  }
  return [...taps, 'hardDrop' as const].flatMap((input): Action[] => [
    { type: 'press', input },
    { type: 'release', input },
  ])
}

export interface PlayerEvents {
  readonly onPress: (step: Step) => void
  readonly onRivalStep: (step: Step) => void
  readonly onRoundOver: () => void
}

export interface Player {
  readonly code: string
  readonly say: (message: ClientMessage) => void
  /** Call it once a frame. */
  readonly play: (now: number) => void
  readonly pieces: () => number
  readonly leave: () => Promise<unknown>
}

/** @param code The room to join, or `null` to make one. */
export async function seatPlayer(
  url: string,
  code: string | null,
  piecesPerSecond: number,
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
    client.receive(update, performance.now())
    for (const [seat, , steps] of update.seats ?? []) {
      if (events && seat !== client.round()?.ownSeat) steps.forEach(events.onRivalStep)
    }
    if (update.outcome) events?.onRoundOver()
  })

  function ownGame(): GameState | null {
    const round = client.round()
    const game = round && round.ownSeat !== null && round.games()[round.ownSeat]
    return game && game.status === 'playing' ? game : null
  }

  return {
    say,
    code: room.roomId,
    pieces: () => pieces,
    leave: () => room.leave(),
    play(now) {
      client.advance(now)
      if (!ownGame()) {
        keys = []
        nextKeyAt = now
      }
      for (let game; now >= nextKeyAt && (game = ownGame()); nextKeyAt += keyMs) {
        if (keys.length === 0) {
          keys = keysFor(game)
          keyMs = 1000 / piecesPerSecond / keys.length
          pieces++
        }
        const key = keys.shift()!
        events?.onPress(stepOf(client.roundMs(now), key)!)
        client.act(key, now)
      }
    },
  }
}
