// The directory of rooms that several processes share. Play never goes through it.
import type { EventEmitter } from 'node:events'
import { RedisDriver } from '@colyseus/redis-driver'
import { RedisPresence } from '@colyseus/redis-presence'

/** The part of an ioredis client that is used here. */
interface Connection extends EventEmitter {
  readonly status: string
  readonly disconnect: () => void
}

export interface Directory {
  readonly presence: RedisPresence
  readonly driver: RedisDriver
  readonly isUp: () => boolean
  /** Calls back whenever Redis is reached again. It may have forgotten everything meanwhile. */
  readonly onReturn: (listener: () => void) => void
  readonly disconnect: () => void
}

export function openDirectory(redisUrl: string, log: (line: string) => void): Directory {
  const { protocol, hostname, port, username, password, pathname } = new URL(redisUrl)
  const options = {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || 6379),
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: Number(pathname.slice(1)),
    ...(protocol === 'rediss:' && { tls: {} }),
    // Colyseus awaits few of its commands, so one that failed would end the process. They wait.
    maxRetriesPerRequest: null,
  }
  const presence = new RedisPresence(options)
  const driver = new RedisDriver(options)
  const listings = driver['_client'] as Connection
  const connections: Connection[] = [presence['pub'], presence['sub'], listings]

  let lastProblem = ''
  for (const connection of connections) {
    connection.on('error', ({ message }: Error) => {
      if (message !== lastProblem) log(`Redis: ${message}`)
      lastProblem = message
    })
  }
  listings.on('ready', () => {
    lastProblem = ''
    log('Redis: connected')
  })

  return {
    presence,
    driver,
    isUp: () => connections.every(({ status }) => status === 'ready'),
    onReturn: (listener) => void listings.on('ready', listener),
    disconnect: () => connections.forEach((connection) => connection.disconnect()),
  }
}
