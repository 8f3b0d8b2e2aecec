// What is agreed before a match: who plays, on which side, and by what rules.
import type { Rules } from '@tetris/engine'
import { ROOM_LIMITS } from '#protocol'
import type { LobbyCommand, Refusal, RoomSettings, RoomView } from '#protocol'
import { createRoster, publicMember, type Arrival, type Occupant, type Roster } from './roster.js'

/** What a room is made for. It travels between processes, as JSON. */
export interface RoomPlan {
  /** A `player`'s room closes once it is empty; the `site`'s waits; one of `strangers` has no host. */
  readonly owner: 'player' | 'site' | 'strangers'
  readonly settings?: Partial<RoomSettings>
  /** The only accounts that may come in: one list, or one for each team. */
  readonly invited?: readonly (readonly string[])[]
  /** How long the site's room waits for its first match, or for anybody if it names nobody. */
  readonly waitMs?: number
}

/** By name. The first is the default. */
export type RuleSets = ReadonlyMap<string, Rules>

export interface Lobby {
  readonly roster: Roster
  readonly settings: () => RoomSettings
  readonly host: (now: number) => Occupant | undefined
  readonly view: (now: number) => Omit<RoomView, 'phase' | 'match'>
  /** Gives a newcomer a place, or says why not. */
  readonly admit: (arrival: Arrival) => Occupant | Refusal
  /** Ignores what is not this member's to ask. */
  readonly obey: (member: Occupant, command: LobbyCommand, now: number) => void
  /** Whether a stranger is waiting here for another. */
  readonly isSeeking: () => boolean
  readonly isReady: () => boolean
  /** A match has begun, and the next needs everybody's word again. */
  readonly noteStart: () => void
}

export function createLobby({ owner, invited, ...plan }: RoomPlan, ruleSets: RuleSets): Lobby {
  const roster = createRoster()
  const kind = owner === 'strangers' ? 'quick' : invited ? 'reserved' : 'open'
  const ruleNames = [...ruleSets.keys()]
  let settings: RoomSettings = { rules: ruleNames[0]!, firstTo: 2, teams: false, ...plan.settings }
  /** Strangers said that they were ready when they asked for a game. */
  let isPairing = kind === 'quick'

  const listOf = ({ account }: Arrival): number =>
    invited!.findIndex((accounts) => accounts.some((other) => other === account))

  /** The role passes on by itself, and comes back to a host who was only away. */
  function host(now: number): Occupant | undefined {
    if (kind !== 'open') return undefined
    const people = roster.people()
    const isAround = ({ awaySince }: Occupant): boolean =>
      now - (awaySince ?? now) < ROOM_LIMITS.awayFromMatchMs
    return people.find(isAround) ?? people[0]
  }

  function isSeeking(): boolean {
    const members = roster.members()
    return isPairing && members.length === 1 && members[0]!.awaySince === null
  }

  function lacks(): RoomView['lacks'] {
    const seated = roster.seated()
    if (invited && seated.length < invited.flat().length) return 'invited'
    if (seated.length < 2 || seated.every(({ botLevel }) => botLevel)) return 'rival'
    const sizes = [0, 1].map((side) => seated.filter(({ team }) => team === side).length)
    const isUneven = sizes.some((size) => size < 1 || size > ROOM_LIMITS.playersInTeam)
    return settings.teams && isUneven ? 'teams' : 'readiness'
  }

  function unready(): void {
    for (const member of roster.people()) member.ready = false
  }

  function objectionTo(arrival: Arrival): Refusal | null {
    if (roster.isBanned(arrival)) return 'removed'
    if (arrival.intent === 'resume') return 'expired'
    if (invited && listOf(arrival) < 0) return 'uninvited'
    if ((arrival.intent === 'pair') !== (kind === 'quick')) return 'unknown'
    if (kind !== 'quick') return roster.people().length < ROOM_LIMITS.members ? null : 'full'
    return isSeeking() || (isPairing && roster.members().length === 0) ? null : 'full'
  }

  /** Says whether the terms of the match have changed. */
  function arrange(member: Occupant, command: LobbyCommand, isHost: boolean): boolean {
    if (command.type === 'settings' && isHost) {
      const wanted = { ...settings, ...command.settings }
      if (ruleSets.has(wanted.rules)) settings = wanted
      return settings === wanted
    }
    const target = 'id' in command && kind === 'open' && roster.find(command.id)
    if (!target) return false
    if (command.type === 'team' && (isHost || target === member)) target.team = command.team
    else if (command.type === 'handicap' && isHost) target.handicap = command.rows
    else return false
    return true
  }

  return {
    roster,
    settings: () => settings,
    host,
    view: (now) => ({
      ...settings,
      kind,
      ruleNames,
      members: roster.members().map(publicMember),
      host: host(now)?.id ?? null,
      lacks: lacks(),
    }),
    admit(arrival) {
      const objection = objectionTo(arrival)
      if (objection) return objection
      const member = roster.addPerson(arrival)
      if (invited) member.watching = false
      roster.reseat()
      if (invited && settings.teams) member.team = listOf(arrival) === 0 ? 0 : 1
      return member
    },
    obey(member, command, now) {
      const isHost = member === host(now)
      if (command.type === 'ready') {
        member.ready = command.ready && member.seated
      } else if (command.type === 'watch') {
        member.watching = command.watching && kind === 'open'
        member.ready = false
      } else if (command.type === 'addBot') {
        const isAlone = kind === 'quick' && roster.members().length === 1
        if (isHost || isAlone) roster.addBot(command.level)
      } else if (arrange(member, command, isHost)) {
        // Nobody has agreed to these yet.
        unready()
      }
      roster.reseat()
    },
    isSeeking,
    isReady: () =>
      roster.members().every((member) => !member.seated || member.ready || isPairing) &&
      lacks() === 'readiness',
    noteStart() {
      isPairing = false
      unready()
    },
  }
}
