// Who came to a room that the site made, so that the site has an answer even if no match is played.
import type { MatchResult, RoomSettings } from '#protocol'
import type { ServerPlayer } from './referee.js'
import type { Occupant } from './roster.js'

export interface Attendance {
  /** Call it whenever a member comes, or may have become ready. */
  readonly note: (member: Occupant) => void
  /** @param isOverdue Whether the room has waited its full time, and so a side may win unplayed. */
  readonly result: (
    code: string,
    settings: RoomSettings,
    isOverdue: boolean,
  ) => MatchResult<ServerPlayer>
}

interface Attendee {
  readonly member: Occupant
  readonly hasBeenReady: boolean
}

/** Only the accounts that the site named are noted, even after they have left. */
export function createAttendance(isReserved: boolean): Attendance {
  const attendees = new Map<string, Attendee>()

  return {
    note(member) {
      if (!isReserved) return
      const id = member.arrival!.account!
      const hasBeenReady = member.ready || attendees.get(id)?.hasBeenReady === true
      attendees.set(id, { member, hasBeenReady })
    },
    result(code, { rules, teams }, isOverdue) {
      const players = [...attendees].map(([id, { member }]) => {
        const team = teams ? member.team : null
        return { id, name: member.name, bot: null, team, handicap: 0, wins: 0 }
      })
      const ready = players.filter(({ id }) => attendees.get(id)!.hasBeenReady)
      const sideOf = ({ team, id }: ServerPlayer): unknown => team ?? id
      const sides = new Set((ready.length > 0 ? ready : players).map(sideOf))
      const winners = players.filter(
        (player) => isOverdue && sides.size === 1 && sides.has(sideOf(player)),
      )
      const reason = isOverdue ? 'unplayed' : 'abandoned'
      return { code, rules, players, winner: winners[0] ?? null, winners, reason, replays: [] }
    },
  }
}
