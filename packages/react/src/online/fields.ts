// The fields of a room as stores, so that the ordinary parts can show them, and their clock.
import { createGame, type Action, type GameState } from '@tetris/engine'
import { createRoomClient, ROOM_LIMITS } from '@tetris/engine/online'
import type { Play, RoomClient, RoundClient, Update } from '@tetris/engine/online'
import { createStore } from 'zustand/vanilla'
import { guarded } from '../store/guarded.js'
import { show, type GameSource, type TetrisStoreState } from '../store/source.js'

export interface Fields {
  readonly client: RoomClient
  /** The player's own, whichever seat they have. It takes their input. */
  readonly own: GameSource
  readonly storeOf: (seat: number) => GameSource
  readonly receive: (update: Update) => void
  readonly stop: () => void
}

export function createFields(send: (play: Play) => void): Fields {
  const blank = createGame()
  const storeWith = (dispatch: TetrisStoreState['dispatch']): GameSource =>
    createStore<TetrisStoreState>(() => ({ game: blank, dispatch }))
  const own = storeWith((action: Action, timeStamp = Infinity) =>
    inTurn(() => client.act(action, Math.min(timeStamp, performance.now()))),
  )
  const others = Array.from({ length: ROOM_LIMITS.players }, () => storeWith(() => {}))
  const storeOf = (seat: number): GameSource =>
    seat === client.round()?.ownSeat ? own : others[seat]!
  const showGame = (seat: number, game: GameState, countdown?: number): void =>
    guarded(() => show(storeOf(seat), game, countdown))
  const client = createRoomClient({ send, onGame: showGame })

  let waiting: (() => void)[] | null = null
  let shownRound: RoundClient | null = null
  let frame = 0

  /** What a listener dispatches waits until the change that it heard of is whole. */
  function inTurn(work: () => void): void {
    if (waiting) return void waiting.push(work)
    waiting = [work]
    for (const next of waiting) guarded(next)
    waiting = null
  }

  function advance(): void {
    const round = client.round()
    if (!round || round.outcome()) return
    const now = performance.now()
    const ms = client.roundMs(now)
    if (ms < 0) round.games().forEach((game, seat) => showGame(seat, game, Math.ceil(-ms / 1000)))
    client.advance(now)
    frame ||= requestAnimationFrame(() => {
      frame = 0
      inTurn(advance)
    })
  }

  return {
    client,
    own,
    storeOf,
    receive: (update) =>
      inTurn(() => {
        client.receive(update, performance.now())
        if (client.round() !== shownRound && client.round()?.ownSeat === null) {
          show(own, blank, undefined)
        }
        shownRound = client.round()
        // A hidden tab gets no frames, but it does get messages.
        advance()
      }),
    stop() {
      cancelAnimationFrame(frame)
      frame = 0
    },
  }
}
