// What outlasts a reload. Both are conveniences: where storage is forbidden, play goes on without.

const NAME_KEY = 'tetris-online-v1:name'
/** In `sessionStorage`, so that each tab is a player of its own. */
const ticketKey = (server: string): string => `tetris-online-v1:ticket:${server}`

function quietly<Value>(access: () => Value): Value | null {
  try {
    return access()
  } catch {
    return null
  }
}

export function recallName(): string {
  return quietly(() => localStorage.getItem(NAME_KEY)) ?? ''
}

export function rememberName(name: string): void {
  quietly(() => localStorage.setItem(NAME_KEY, name))
}

/** A ticket is Colyseus's reconnection token: the room's code, a colon, and a secret. */
export function recallTicket(server: string): string | null {
  return quietly(() => sessionStorage.getItem(ticketKey(server)))
}

export function rememberTicket(server: string, ticket: string | null): void {
  const key = ticketKey(server)
  quietly(() => (ticket ? sessionStorage.setItem(key, ticket) : sessionStorage.removeItem(key)))
}

export function roomOfTicket(ticket: string): string {
  return ticket.split(':')[0]!
}
