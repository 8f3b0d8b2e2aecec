// A match as sites are told of it, in the same form on the server and on the page.
import { createGame, type MatchReplay, type Replay } from '@tetris/engine'
import type { BotLevel } from '@tetris/engine/bot'
import type { MatchEnding, MatchView } from './room-view.js'
import type { RoundStart } from './round-messages.js'
import { actionOf, msOf, type Step } from './steps.js'

/** All that happened in a round. Rooms keep it as JSON, which takes the least memory. */
export interface RoundRecord {
  readonly start: RoundStart
  /** All that were dealt, as a queue. */
  readonly pieces: string
  readonly seats: readonly { readonly steps: readonly Step[]; readonly endMs: number }[]
}

/** One seat of a finished match. */
export interface MatchPlayer {
  readonly name: string
  /** `null` for a person. */
  readonly bot: BotLevel | null
  /** 0 or 1; `null` in a match without teams. */
  readonly team: number | null
  /** Rows of garbage on which they began each round. */
  readonly handicap: number
  /** The rounds that they, or their team, won. */
  readonly wins: number
}

/** What `onMatchOver` is given. */
export interface MatchResult<Player extends MatchPlayer = MatchPlayer> {
  /** The room's. */
  readonly code: string
  /** The name of the rule set. */
  readonly rules: string
  /** In the order of the seats. */
  readonly players: readonly Player[]
  /** The winner, or the first of the team that won; `null` if nobody did. */
  readonly winner: Player | null
  /** The winner, or the whole team that won. */
  readonly winners: readonly Player[]
  /**
   * `forfeit`: all the rivals left. `abandoned`: no person was left, or the room closed.
   * `unplayed`, on the server alone: a room from `createRoom` waited in vain for its match.
   */
  readonly reason: MatchEnding['reason'] | 'unplayed'
  /** For each round, a replay for each seat: what `<ReplayViewer>` and `serializeMatch` take. */
  readonly replays: MatchReplay
}

function replaysOf({ start, pieces, seats }: RoundRecord): Replay[] {
  return seats.map(({ steps, endMs }, seat) => ({
    start: createGame({ rules: start.rules, queue: pieces, board: start.seats[seat]!.board }),
    inputs: steps.map((step) => ({ ms: msOf(step), action: actionOf(step) })),
    endMs,
  }))
}

/** @param more What else is known of the member with this id. */
export function resultOf<More extends object>(
  code: string,
  match: MatchView,
  records: readonly string[],
  more: (member: number) => More,
): MatchResult<MatchPlayer & More> {
  const { reason, winner } = match.ending!
  const players = match.players.map(({ id, name, botLevel, side, handicap, wins }) => ({
    ...more(id),
    name,
    bot: botLevel,
    team: match.teams ? side : null,
    handicap,
    wins,
  }))
  const winners = players.filter((_, seat) => match.players[seat]!.side === winner)
  let replays: MatchReplay | undefined
  return {
    code,
    rules: match.rules,
    players,
    winner: winners[0] ?? null,
    winners,
    reason,
    // Replays take ten times the memory of records, so they are made only when they are read.
    get replays() {
      return (replays ??= records.map((record) => replaysOf(JSON.parse(record) as RoundRecord)))
    },
  }
}
