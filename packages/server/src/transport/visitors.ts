// What one address may ask of a process, so that it cannot use up the rooms or sockets of all.
import type { IncomingMessage } from 'node:http'
import { createAllowance, type Allowance } from '../referee/allowance.js'

const REQUESTS_PER_SECOND = 2
const REQUESTS_AT_ONCE = 200
const SOCKETS = 64
/** By then an allowance is full again, so forgetting it changes nothing. */
const FORGET_MS = (REQUESTS_AT_ONCE / REQUESTS_PER_SECOND) * 1000

interface Visitor {
  readonly allowance: Allowance
  sockets: number
  seenAt: number
}

export interface Visitors {
  readonly admitRequest: (request: IncomingMessage, cost: number) => boolean
  /** Counts the socket until it closes. */
  readonly admitSocket: (request: IncomingMessage) => boolean
}

const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address)

/** `null` for the machine itself, which has no limit. */
function addressOf({ socket, headers }: IncomingMessage, trustProxy: boolean): string | null {
  const peer = socket.remoteAddress ?? ''
  // The last entry is the one that the proxy wrote; the client may have written the others.
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)!
    .trim()
  if (forwarded && (trustProxy || isLoopback(peer))) return forwarded
  return isLoopback(peer) ? null : peer
}

export function createVisitors(trustProxy: boolean): Visitors {
  const visitors = new Map<string, Visitor>()
  let sweptAt = 0

  function visitorOf(request: IncomingMessage): Visitor | null {
    const address = addressOf(request, trustProxy)
    if (address === null) return null
    const now = performance.now()
    if (now - sweptAt > FORGET_MS) {
      sweptAt = now
      for (const [known, { sockets, seenAt }] of visitors) {
        if (sockets === 0 && now - seenAt > FORGET_MS) visitors.delete(known)
      }
    }
    const visitor = visitors.get(address) ?? {
      allowance: createAllowance(REQUESTS_PER_SECOND, REQUESTS_AT_ONCE),
      sockets: 0,
      seenAt: now,
    }
    visitor.seenAt = now
    visitors.set(address, visitor)
    return visitor
  }

  return {
    admitRequest(request, cost) {
      const visitor = visitorOf(request)
      return !visitor || visitor.allowance(visitor.seenAt, cost)
    },
    admitSocket(request) {
      const visitor = visitorOf(request)
      if (!visitor) return true
      if (visitor.sockets >= SOCKETS || !visitor.allowance(visitor.seenAt)) return false
      visitor.sockets++
      request.socket.once('close', () => visitor.sockets--)
      return true
    },
  }
}
