// A room as all its members see it. It is part of `messages.ts`, whose revision covers it.
import type { BotLevel } from '@tetris/engine/bot'

export const ROOM_LIMITS = {
  players: 8,
  playersInTeam: 4,
  members: 16,
  firstTo: 9,
  handicapRows: 10,
  stepsInMessage: 64,
  /** How long a member may be away and still play the match under way. */
  awayFromMatchMs: 60_000,
  /** How long a member may be away and keep their place in the room. */
  awayMs: 600_000,
} as const

export interface RoomSettings {
  /** One of the view's `ruleNames`. Nobody can send a table, which might be costly to run. */
  readonly rules: string
  /** The rounds that win a match. */
  readonly firstTo: number
  readonly teams: boolean
}

export interface Member {
  /** Public, and no proof of who one is. */
  readonly id: number
  readonly name: string
  /** `null` for a person. */
  readonly botLevel: BotLevel | null
  readonly connected: boolean
  readonly ready: boolean
  /** Whether they would rather not play. */
  readonly watching: boolean
  /** Whether they have a seat in the next match. */
  readonly seated: boolean
  readonly team: 0 | 1
  /** Rows of garbage under their stack when a round begins. */
  readonly handicap: number
}

export interface Player extends Pick<Member, 'id' | 'name' | 'botLevel' | 'handicap'> {
  /** Their team or, without teams, their seat. */
  readonly side: number
  /** The rounds that their side has won. */
  readonly wins: number
  /** Why they are out of the match: they left, were removed, or were away for too long. */
  readonly forfeit: 'left' | 'removed' | 'away' | null
}

export interface MatchEnding {
  /** `forfeit` leaves one side in the match. `abandoned` leaves no person, or the room closed. */
  readonly reason: 'won' | 'forfeit' | 'draw' | 'abandoned'
  /** A side. */
  readonly winner: number | null
  /** How many rounds there are records of. */
  readonly records: number
}

export interface MatchView extends RoomSettings {
  /** Counts the matches of the room. */
  readonly id: number
  /** By seat. */
  readonly players: readonly Player[]
  readonly ending: MatchEnding | null
  /** While a round's result stands: when the next round, or the lobby, follows. */
  readonly restEndsAt: number | null
}

export interface RoomView extends RoomSettings {
  /** Only an `open` room has a host. The site named the players of a `reserved` one. */
  readonly kind: 'open' | 'reserved' | 'quick'
  readonly phase: 'lobby' | 'match'
  readonly ruleNames: readonly string[]
  readonly members: readonly Member[]
  readonly host: number | null
  /** What the next match waits for. */
  readonly lacks: 'rival' | 'invited' | 'teams' | 'readiness'
  /** The match under way, or else the latest. */
  readonly match: MatchView | null
}
