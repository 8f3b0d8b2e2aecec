// What one address may ask of a process, so that it cannot use up the rooms or sockets of all.
import type { IncomingMessage } from 'node:http'
import { TokenBucket } from '../referee/token-bucket.js'
import { senderOf } from './addresses.js'
import { logOnce, type Log } from './log.js'

const REQUESTS_PER_SECOND = 2
const REQUESTS_AT_ONCE = 200
const SOCKETS = 64
/** A room outlasts its sockets by ten minutes, so rooms are counted too: one for each pair. */
const ROOMS = SOCKETS / 2
/** A gateway gets the limits of this many visitors. */
const GATEWAY_SHARES = 10
/** By then an allowance is full again, so forgetting it changes nothing. */
const FORGET_MS = (REQUESTS_AT_ONCE / REQUESTS_PER_SECOND) * 1000

/** An address that asks for a room, and the most that it may have open in one process. */
export type Quota = readonly [address: string, rooms: number]

interface Usage {
  readonly quota: Quota
  readonly allowance: TokenBucket
  freeSockets: number
  readonly allSockets: number
  seenAt: number
}

export interface Visitors {
  readonly admitRequest: (request: IncomingMessage, cost: number) => boolean
  readonly quotasOf: (request: IncomingMessage) => Quota[]
  /** Counts the socket until it closes. */
  readonly admitSocket: (request: IncomingMessage) => boolean
}

export function createVisitors(trustProxy: boolean, log: Log): Visitors {
  const usages = new Map<string, Usage>()
  const advise = logOnce(log)
  let sweptAt = 0

  function forgetIdle(now: number): void {
    sweptAt = now
    for (const [name, { freeSockets, allSockets, seenAt }] of usages) {
      if (freeSockets === allSockets && now - seenAt > FORGET_MS) usages.delete(name)
    }
  }

  function usageOf(name: string, shares: number): Usage {
    const now = performance.now()
    if (now - sweptAt > FORGET_MS) forgetIdle(now)
    const usage: Usage = usages.get(name) ?? {
      quota: [name, ROOMS * shares],
      allowance: new TokenBucket(REQUESTS_PER_SECOND * shares, REQUESTS_AT_ONCE * shares),
      freeSockets: SOCKETS * shares,
      allSockets: SOCKETS * shares,
      seenAt: now,
    }
    usage.seenAt = now
    usages.set(name, usage)
    return usage
  }

  /** The visitor's comes first, so that one who is refused costs the gateway nothing. */
  function usagesOf(request: IncomingMessage): Usage[] {
    const { visitor, gateway, advice } = senderOf(request, trustProxy)
    if (advice) advise(advice)
    return [
      ...(visitor ? [usageOf(visitor, 1)] : []),
      ...(gateway ? [usageOf(`gateway ${gateway}`, GATEWAY_SHARES)] : []),
    ]
  }

  return {
    admitRequest: (request, cost) =>
      usagesOf(request).every(({ allowance, seenAt }) => allowance.spend(seenAt, cost)),
    quotasOf: (request) => usagesOf(request).map(({ quota }) => quota),
    admitSocket(request) {
      const charged = usagesOf(request)
      const hasRoom = ({ freeSockets, allowance, seenAt }: Usage): boolean =>
        freeSockets > 0 && allowance.spend(seenAt)
      if (!charged.every(hasRoom)) return false
      for (const usage of charged) {
        usage.freeSockets--
        request.socket.once('close', () => usage.freeSockets++)
      }
      return true
    },
  }
}
