// Who is in a room, in the order in which they came, and how each is known again.
import { ROOM_LIMITS, type Greeting, type Member } from '#protocol'
import { distinctName } from './names.js'

/** Somebody at the door, whose token has been checked and is forgotten. */
export interface Arrival extends Pick<Greeting, 'intent' | 'ticket' | 'browser' | 'attempt'> {
  readonly name: string
  /** The id that `authenticate` gave; `null` on a server without accounts. */
  readonly account: string | null
}

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] }

/** A member as the server knows them. */
export interface Occupant extends Writable<Omit<Member, 'connected'>> {
  /** Their latest; `null` for a bot. It is secret. */
  arrival: Arrival | null
  /** When their connection was lost; `null` while they have one. */
  awaySince: number | null
}

export interface Roster {
  readonly members: () => readonly Occupant[]
  readonly people: () => Occupant[]
  readonly seated: () => Occupant[]
  readonly find: (id: number) => Occupant | undefined
  /** The member whose place this arrival may take. A browser stands only for one who `isGone`. */
  readonly recognize: (
    arrival: Arrival,
    isGone: (member: Occupant) => boolean,
  ) => Occupant | undefined
  readonly addPerson: (arrival: Arrival) => Occupant
  readonly addBot: (level: NonNullable<Member['botLevel']>) => void
  readonly remove: (member: Occupant) => void
  readonly ban: (member: Occupant) => void
  readonly isBanned: (arrival: Arrival) => boolean
  /** Gives the seats of the next match to those who came first, people before bots. */
  readonly reseat: () => void
}

const isPerson = (member: Occupant): boolean => member.botLevel === null

/** Two accounts may share a computer, so a browser stands only for somebody who has none. */
const marksOf = ({ account, ticket, browser }: Arrival): string[] =>
  account === null ? [ticket, browser] : [account]

/** What every member may know of one. */
export function publicMember(occupant: Occupant): Member {
  const { id, name, botLevel, ready, watching, seated, team, handicap } = occupant
  const connected = occupant.awaySince === null
  return { id, name, botLevel, connected, ready, watching, seated, team, handicap }
}

export function createRoster(): Roster {
  const banned = new Set<string>()
  let members: Occupant[] = []
  let lastId = 0

  const seated = (): Occupant[] => members.filter((member) => member.seated)

  function smallerTeam(): Member['team'] {
    return 2 * seated().filter(({ team }) => team === 0).length > seated().length ? 1 : 0
  }

  function reseat(): void {
    const willing = members.filter((member) => isPerson(member) && !member.watching)
    const players = [...willing, ...members.filter((member) => !isPerson(member))]
    const chosen = players.slice(0, ROOM_LIMITS.players)
    for (const member of members) member.seated &&= chosen.includes(member)
    for (const member of chosen.filter((other) => !other.seated)) {
      member.team = smallerTeam()
      member.seated = true
    }
    members = members.filter((member) => member.seated || isPerson(member))
  }

  function add(wanted: string, botLevel: Member['botLevel'], arrival: Arrival | null): Occupant {
    const names = members.map(({ name }) => name)
    const member: Occupant = {
      id: ++lastId,
      name: distinctName(wanted, names),
      botLevel,
      ready: botLevel !== null,
      watching: arrival?.intent === 'watch',
      seated: false,
      team: 0,
      handicap: 0,
      arrival,
      awaySince: null,
    }
    members.push(member)
    return member
  }

  return {
    members: () => members,
    people: () => members.filter(isPerson),
    seated,
    find: (id) => members.find((member) => member.id === id),
    recognize({ account, ticket, browser }, isGone) {
      if (account !== null) return members.find(({ arrival }) => arrival?.account === account)
      return (
        members.find(({ arrival }) => arrival?.ticket === ticket) ??
        members.find((member) => member.arrival?.browser === browser && isGone(member))
      )
    },
    addPerson: (arrival) => add(arrival.name, null, arrival),
    addBot: (level) => void add('Bot', level, null),
    remove(gone) {
      members = members.filter((member) => member !== gone)
    },
    ban({ arrival }) {
      for (const mark of arrival ? marksOf(arrival) : []) banned.add(mark)
    },
    isBanned: (arrival) => marksOf(arrival).some((mark) => banned.has(mark)),
    reseat,
  }
}
