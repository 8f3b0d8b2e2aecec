// The fields of a room as seat stores, so that the ordinary parts can show them, and their clock.
import { createGame, type GameState, type Handling } from '@tetris/engine'
import { createRoomClient, ROOM_LIMITS } from '#protocol'
import type { ClientMessage, RoomClient, RoundClient, Update } from '#protocol'
import { guarded } from '../store/guarded.js'
import { createSeatStore, type Cause, type GameSource, type SeatStore } from '../store/source.js'

/** One change of a field may stand for several steps, so none of them is named. */
const PLAYED: Cause = { type: 'action', action: { type: 'tick', ms: 0 } }
const RESET: Cause = { type: 'reset' }
/** Longer than this without a frame, the tab is hidden. */
const NO_FRAMES_MS = 100

export interface Fields {
  readonly client: RoomClient
  /** The player's own, whichever seat they have. It takes their input. */
  readonly own: GameSource
  readonly storeOf: (seat: number) => GameSource
  readonly receive: (update: Update) => void
  /** Brings the fields up to the present, unless frames are doing so. */
  readonly keepUp: () => void
  readonly stop: () => void
}

export function createFields(send: (message: ClientMessage) => void): Fields {
  const blank = createGame()
  const own = createSeatStore(blank, {
    dispatch: (action, timeStamp = Infinity) =>
      inTurn(() => client.act(action, Math.min(timeStamp, performance.now()))),
  })
  const others = Array.from({ length: ROOM_LIMITS.players }, () => createSeatStore(blank))
  const seatAt = (seat: number): SeatStore =>
    seat === client.round()?.ownSeat ? own : others[seat]!
  const show = (seat: number, game: GameState, cause = PLAYED, countdown?: number): void =>
    seatAt(seat).show(game, cause, countdown)
  const client = createRoomClient({ send, onGame: show, setTimer: setTimeout })

  let waiting: (() => void)[] | null = null
  let shownRound: RoundClient | null = null
  let givenHandling: Partial<Handling> | undefined
  let frame = 0
  let advancedAt = 0
  let isStopped = false

  /** What a listener dispatches waits until the change that it heard of is whole. */
  function inTurn(work: () => void): void {
    if (waiting) return void waiting.push(work)
    waiting = [work]
    for (const next of waiting) guarded(next)
    waiting = null
  }

  function advance(): void {
    const round = client.round()
    if (isStopped || !round || round.outcome()) return
    const now = performance.now()
    const { handling } = own.getSettings()
    if (handling && handling !== givenHandling) client.act({ type: 'setHandling', handling }, now)
    givenHandling = handling
    const seconds = Math.ceil(-client.roundMs(now) / 1000)
    if (seconds > 0) round.games().forEach((game, seat) => show(seat, game, RESET, seconds))
    client.advance(now)
    advancedAt = performance.now()
    frame ||= requestAnimationFrame(() => {
      frame = 0
      inTurn(advance)
    })
  }

  /** Drawing for each message as well would let messages pile up on a slow phone. */
  function keepUp(): void {
    if (!frame || performance.now() - advancedAt > NO_FRAMES_MS) advance()
  }

  return {
    client,
    own: own.store,
    storeOf: (seat) => seatAt(seat).store,
    receive: (update) =>
      inTurn(() => {
        client.receive(update, performance.now())
        if (client.round() !== shownRound && client.round()?.ownSeat === null) {
          own.show(blank, RESET)
        }
        shownRound = client.round()
        // A hidden tab gets no frames, but it does get messages.
        if (update.round) advance()
        else keepUp()
      }),
    keepUp: () => inTurn(keepUp),
    stop() {
      isStopped = true
      cancelAnimationFrame(frame)
    },
  }
}
