// One seat's game as a function of its steps and the round's pieces. The server, the player and
// every watcher run this same code on the same steps, which is why they agree.
import { createGame, gameStats, msUntilChange, reduce } from '@tetris/engine'
import type { GameState } from '@tetris/engine'
import type { Pieces, RoundStart, TrackSnapshot } from './round-messages.js'
import { actionOf, heldAfter, msOf, type Step } from './steps.js'

/** The pieces dealt beyond the previews: enough for the fastest hands while a report goes round. */
const PIECES_AHEAD = 12
/** Adding pieces costs as much as several moves, so they are added this many at a time. */
const PIECES_AT_ONCE = 4
/** No game gets through the pieces ahead in this long by itself. */
const LONGEST_TICK_MS = 500

/** A part of the round's pieces. The server's draws more on demand; a client's may fall short. */
export type PieceSource = (from: number, to: number) => Pieces

export interface Track {
  readonly game: GameState
  /** How far it has been played. Unlike the game's own time, it runs on after the end. */
  readonly ms: number
  /** Batches of garbage received. */
  readonly landed: number
  /** How many of the round's pieces the game has been given. */
  readonly dealt: number
  /** A bit for each key that is down. */
  readonly held: number
  readonly pieces: PieceSource
}

/** Sees each state that looks different from the last, and so each event. */
export type GameListener = (game: GameState) => void

/** A seat's game during the countdown. */
export function waitingGame({ rules, queue, seats }: RoundStart, seat: number): GameState {
  return createGame({ rules, queue: queue.join(''), board: seats[seat]!.board })
}

/** At least how many pieces the game has been given that it does not show yet. */
export function piecesInReserve({ game, dealt }: Track): number {
  const inPlayAndHold = 2
  return dealt - gameStats(game).pieces - game.rules.previews - inPlayAndHold
}

/** When a piece is added makes no difference to play, so long as it comes before it is due. */
export function topUp(track: Track): Track {
  const lacking = PIECES_AHEAD - piecesInReserve(track)
  if (lacking < PIECES_AT_ONCE || track.game.status !== 'playing') return track
  const { game, ms, landed, dealt, held, pieces } = track
  const queue = pieces(dealt, dealt + lacking)
  if (queue.length === 0) return track
  const added = reduce(game, { type: 'addPieces', queue: queue.join('') })
  return { game: added, ms, landed, dealt: dealt + queue.length, held, pieces }
}

export function startTrack(waiting: GameState, start: RoundStart, pieces: PieceSource): Track {
  const game = reduce(waiting, { type: 'start' })
  return topUp({ game, ms: 0, landed: 0, dealt: start.queue.length, held: 0, pieces })
}

export function snapshotOf(track: Track, waiting: GameState): TrackSnapshot {
  const { game, ms, landed, dealt, held } = track
  const changed = Object.entries(game).filter(
    ([field, value]) => field !== 'events' && value !== waiting[field as keyof GameState],
  )
  return { changes: Object.fromEntries(changed), ms, landed, dealt, held }
}

export function trackFrom(snapshot: TrackSnapshot, waiting: GameState, pieces: PieceSource): Track {
  const { changes, ms, landed, dealt, held } = snapshot
  return { game: { ...waiting, ...changes }, ms, landed, dealt, held, pieces }
}

function tick(track: Track, elapsed: number, listener?: GameListener): Track {
  const { ms, landed, dealt, held, pieces } = track
  const game = reduce(track.game, { type: 'tick', ms: elapsed })
  if (listener && game !== track.game) {
    const untilNextSecond = 1000 - (ms % 1000)
    if (elapsed >= Math.min(msUntilChange(track.game), untilNextSecond)) listener(game)
  }
  return { game, ms: ms + elapsed, landed, dealt, held, pieces }
}

/** A time that has passed already changes nothing. */
export function advanceTrack(before: Track, ms: number, listener?: GameListener): Track {
  let track = before
  while (track.ms < ms) {
    track = tick(topUp(track), Math.min(ms - track.ms, LONGEST_TICK_MS), listener)
  }
  return track
}

/** Whether a step counts, on a track that has reached its time. */
export function takesStep(track: Track, step: Step): boolean {
  if (track.game.status !== 'playing') return false
  return typeof step === 'number' || step[1] !== 'garbage' || step[2] === track.landed
}

export function playStep(before: Track, step: Step, listener?: GameListener): Track {
  const track = topUp(advanceTrack(before, msOf(step), listener))
  if (!takesStep(track, step)) return track
  const action = actionOf(step)
  const game = reduce(track.game, action)
  if (game !== track.game) listener?.(game)
  const { ms, landed, dealt, held, pieces } = track
  return {
    game,
    ms,
    landed: action.type === 'receiveGarbage' ? landed + 1 : landed,
    dealt,
    held: heldAfter(held, step),
    pieces,
  }
}

/** The same game without its events, for when they have been heard already. */
export function withoutEvents(game: GameState): GameState {
  return game.events.length === 0 ? game : { ...game, events: [] }
}
