import { Server as NetServer } from 'node:net'
import type { Server } from 'node:http'
import type { Rules } from '@tetris/engine'
import * as v from 'valibot'
import type { MatchResult } from '#protocol'
import type { Authenticate } from './accounts.js'
import type { ServerPlayer } from './referee/referee.js'

/** The options of `createServer`. None is needed. */
export interface ServerOptions {
  /** 2567 by default; 0 takes any free port. */
  readonly port?: number
  /** The address to listen on. By default `localhost`, which no other machine can reach. */
  readonly host?: string
  /**
   * Your own HTTP or HTTPS server, in place of `port` and `host`. It goes on getting every request
   * and socket that is not for the rooms.
   */
  readonly server?: Server
  /** A prefix for every route, such as `/rooms`. */
  readonly path?: string
  /**
   * The sites whose pages may connect, such as `https://example.com`, or `*` for any. By default
   * only pages of the server's own host and of localhost may.
   */
  readonly origins?: readonly string[]
  /** A `redis://` or `rediss://` URL. Processes with the same one share their rooms. */
  readonly redisUrl?: string
  /** Where browsers reach this very process, such as `play2.example.com`. Redis needs it. */
  readonly publicAddress?: string
  /** The most rooms in this process; 500 by default. */
  readonly maxRooms?: number
  /** Believes `X-Forwarded-For` from a proxy on another machine. One on this machine always is. */
  readonly trustProxy?: boolean
  /**
   * Turns the token of `<Online token>` into `{ id, name }`, or refuses it with `null`. It is asked
   * at every entry and every return. With it, nobody gets in without a token.
   */
  readonly authenticate?: Authenticate
  /** Hears of each match that ends in this process. If it throws or hangs, no room notices. */
  readonly onMatchOver?: (result: MatchResult<ServerPlayer>) => unknown
  /** Your own rule sets, by the names that players see. The first is every room's default. */
  readonly rules?: Readonly<Record<string, Rules>>
  /** Takes each line of the log; `console.log` by default. */
  readonly log?: (line: string) => void
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  const accepts = `a whole number from ${least} to ${most}`
  return v.pipe(
    v.number(accepts),
    v.check((value) => Number.isInteger(value) && value >= least && value <= most, accepts),
  )
}

function url(protocols: RegExp, accepts: string): v.GenericSchema<string> {
  const isUrl = (text: string): boolean => protocols.test(text) && URL.canParse(text)
  return v.pipe(v.string(accepts), v.check(isUrl, accepts))
}

function hook<Hook>(): v.GenericSchema<Hook | undefined> {
  return v.optional(v.custom<Hook>((value) => typeof value === 'function', 'a function'))
}

const isRecord = (value: unknown): boolean => Object(value) === value && !Array.isArray(value)

const SITES = 'sites such as https://example.com'
const origin = v.pipe(
  v.string(SITES),
  v.check(
    (site) => site === '*' || (/^https?:\/\/[^*]+$/i.test(site) && URL.canParse(site)),
    SITES,
  ),
  v.transform((site) => (site === '*' ? site : new URL(site).origin)),
)

const schema = v.strictObject(
  {
    port: v.optional(whole(0, 65_535), 2567),
    host: v.optional(v.string('a host name or address'), 'localhost'),
    server: v.optional(v.custom<Server>((value) => value instanceof NetServer, 'an HTTP server')),
    path: v.pipe(
      v.optional(v.string('a path such as /rooms'), ''),
      v.regex(/^(\/[\w.-]+)*\/?$/, 'a path such as /rooms'),
      v.transform((path) => path.replace(/\/$/, '')),
    ),
    origins: v.optional(v.array(origin, 'a list of sites')),
    redisUrl: v.optional(url(/^rediss?:\/\/[^/]+\/?\d*$/, 'a URL such as redis://localhost:6379')),
    publicAddress: v.optional(
      v.pipe(
        v.string('an address such as play2.example.com'),
        // The client adds the scheme that its `server` has.
        v.transform((address) => address.replace(/^(http|ws)s?:\/\/|\/$/g, '')),
        v.check((address) => URL.canParse(`ws://${address}`), 'an address such as example.com'),
      ),
    ),
    maxRooms: v.optional(whole(1, 100_000), 500),
    trustProxy: v.optional(v.boolean('true or false'), false),
    authenticate: hook<Authenticate>(),
    onMatchOver: hook<ServerOptions['onMatchOver']>(),
    rules: v.optional(v.custom<Record<string, Rules>>(isRecord, 'an object of rule sets by name')),
    log: hook<ServerOptions['log']>(),
  },
  'left out: there is no such option',
)

type Defaulted = 'port' | 'host' | 'path' | 'maxRooms' | 'trustProxy'
export type Settings = ServerOptions & Required<Pick<ServerOptions, Defaulted>>

const asItIs = (key: string): string => key

/** @param nameOf How the caller knows an option, for the error. */
export function parseOptions<Options>(
  accepted: v.GenericSchema<unknown, Options>,
  options: unknown,
  nameOf: (key: string) => string = asItIs,
): Options {
  if (!isRecord(options)) throw new TypeError('The options must be an object')
  const result = v.safeParse(accepted, options, { abortEarly: true })
  if (result.success) return result.output
  const [{ path, message }] = result.issues
  throw new TypeError(`${nameOf(String(path![0].key))} must be ${message}`)
}

export function checkOptions(options: unknown, nameOf: (key: string) => string = asItIs): Settings {
  const settings = parseOptions(schema, options, nameOf)
  if (settings.redisUrl && !settings.publicAddress) {
    const needs = `${nameOf('redisUrl')} needs ${nameOf('publicAddress')}`
    throw new TypeError(`${needs}: the address at which browsers reach this process`)
  }
  return settings
}
