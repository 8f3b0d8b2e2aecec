// One round: where attacks go, and who is the last one standing.
import { gameStats } from '@tetris/engine'
import { waitingGame } from '@tetris/engine/online'
import type { Attack, Outcome, Play, RoundStart, RoundUpdate } from '@tetris/engine/online'
import type { SeatDriver } from './bot.js'
import { LIMITS } from './limits.js'
import { createSeat, type Seat } from './seat.js'

/** The most that `receiveGarbage` takes, and more than any field holds. */
const LARGEST_BATCH = 100

/** What each bot is sent every second once no person stands. No bot can dig as fast. */
const FLOOD_ROWS = 4

export interface Round {
  readonly start: RoundStart
  readonly seats: readonly Seat[]
  readonly outcome: () => Outcome | null
  /** Ignores a member who has no seat, and play that is meant for another round. */
  readonly play: (member: number, play: Play, now: number) => void
  readonly forfeit: (member: number) => void
  readonly advance: (now: number) => void
  /** What has happened since the last call, if anything. */
  readonly takeNews: () => RoundUpdate | null
  readonly history: () => RoundUpdate
}

const isStanding = (seat: Seat): boolean => seat.track().game.status === 'playing'
const playedMs = (seat: Seat): number => gameStats(seat.track().game).timeMs

/**
 * Goes by each game's own time, so a slow connection wins nothing: the last one standing must
 * first be seen to outlast the others.
 */
function judge(seats: readonly Seat[], stayers: readonly Seat[]): Outcome | null {
  const standing = stayers.filter(isStanding)
  if (standing.length > 1) return null
  const lastFall = Math.max(...stayers.filter((seat) => !isStanding(seat)).map(playedMs))
  const [survivor] = standing
  if (survivor) return playedMs(survivor) >= lastFall ? { winner: seats.indexOf(survivor) } : null
  const lastToFall = stayers.filter((seat) => playedMs(seat) === lastFall)
  return { winner: lastToFall.length === 1 ? seats.indexOf(lastToFall[0]!) : null }
}

/** @param drivers By seat: what plays for a bot, and `null` for a person. */
export function createRound(start: RoundStart, drivers: readonly (SeatDriver | null)[]): Round {
  const waiting = waitingGame(start)
  const seats = start.players.map((_, seat) => createSeat(seat, waiting, (n) => attack(seat, n)))
  const lastTargets = seats.map((_, seat) => seat)
  const attacks: Attack[] = []
  let stayers = seats
  let nowMs = -Infinity
  let floodAtMs = 0
  let outcome: Outcome | null = null
  let told = { attacks: 0, outcome: false }

  const seatOf = (member: number): Seat | undefined =>
    seats[start.players.findIndex(({ id }) => id === member)]

  /** Each player's attacks go round the table, skipping the fallen. */
  function attack(from: number, made: number): void {
    const inTurn = seats.map((_, offset) => (lastTargets[from]! + 1 + offset) % seats.length)
    const to = inTurn.find((seat) => seat !== from && isStanding(seats[seat]!))
    if (to === undefined) return
    const rows = Math.min(made, LARGEST_BATCH)
    lastTargets[from] = to
    seats[to]!.sendGarbage(rows, nowMs)
    attacks.push([from, to, rows])
  }

  /** Bots alone could fight for minutes, while everybody waits for the next round. */
  function floodIfOnlyBots(): void {
    const standing = seats.filter(isStanding)
    const hasPerson = seats.some((seat, index) => !drivers[index] && isStanding(seat))
    if (hasPerson || standing.length < 2 || nowMs < floodAtMs) return
    floodAtMs = nowMs + 1000
    for (const seat of standing) seat.sendGarbage(FLOOD_ROWS, nowMs)
  }

  return {
    start,
    seats,
    outcome: () => outcome,
    play(member, play, now) {
      nowMs = now - start.startsAt
      if (!outcome && play.round === start.id) seatOf(member)?.play(play, nowMs)
    },
    forfeit(member) {
      const leaver = seatOf(member)
      if (outcome || !leaver) return
      leaver.end(false)
      stayers = stayers.filter((seat) => seat !== leaver)
    },
    advance(now) {
      if (outcome) return
      nowMs = now - start.startsAt
      if (nowMs > 0) {
        floodIfOnlyBots()
        seats.forEach((seat, index) => {
          if (!isStanding(seat)) return
          drivers[index]?.(seat, nowMs)
          seat.keepUp(nowMs)
        })
      }
      outcome = judge(seats, stayers) ?? (nowMs >= LIMITS.roundMs ? { winner: null } : null)
      if (outcome) seats.forEach((seat, index) => seat.end(index === outcome?.winner))
    },
    takeNews() {
      const moved = seats.map((seat) => seat.takeNews()).filter((news) => news !== null)
      const made = attacks.slice(told.attacks)
      const decided = told.outcome ? null : outcome
      if (moved.length === 0 && made.length === 0 && !decided) return null
      told = { attacks: attacks.length, outcome: outcome !== null }
      return {
        seats: moved,
        ...(made.length > 0 && { attacks: made }),
        ...(decided && { outcome: decided }),
      }
    },
    history: () => ({
      seats: seats.map((seat) => seat.history()),
      attacks,
      ...(outcome && { outcome }),
    }),
  }
}
