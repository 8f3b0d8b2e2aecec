// Who is in a room, in the order in which they came.
import { ROOM_LIMITS, type Member } from '@tetris/engine/online'

export type Entry = { -readonly [Key in keyof Member]: Member[Key] }

export interface Roster {
  readonly members: () => readonly Entry[]
  readonly find: (id: number) => Entry | undefined
  readonly add: (name: string, botLevel: Member['botLevel']) => Entry
  readonly remove: (id: number) => void
  /** The person who has been there longest, so the role passes on by itself. */
  readonly host: () => Entry | undefined
  readonly seated: () => Entry[]
  /** Gives the seats of the next match to those who came first, people before bots. */
  readonly reseat: () => void
}

export const isPerson = (member: Member): boolean => member.botLevel === null

export function createRoster(): Roster {
  let members: Entry[] = []
  let lastId = 0

  function unusedName(wanted: string): string {
    let name = wanted
    for (let copy = 2; members.some((other) => other.name === name); copy++) {
      name = `${wanted} ${copy}`
    }
    return name
  }

  return {
    members: () => members,
    find: (id) => members.find((member) => member.id === id),
    add(name, botLevel) {
      const member = {
        id: ++lastId,
        name: unusedName(name),
        botLevel,
        connected: true,
        ready: botLevel !== null,
        seated: false,
        wins: 0,
      }
      members.push(member)
      return member
    },
    remove(id) {
      members = members.filter((member) => member.id !== id)
    },
    host: () => members.find(isPerson),
    seated: () => members.filter((member) => member.seated),
    reseat() {
      const queue = [...members.filter(isPerson), ...members.filter((member) => !isPerson(member))]
      queue.forEach((member, place) => (member.seated = place < ROOM_LIMITS.players))
      members = members.filter((member) => member.seated || isPerson(member))
    },
  }
}
