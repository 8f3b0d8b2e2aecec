import { checkOptions, type Settings } from './options.js'

const VARIABLES: Readonly<Record<string, string>> = {
  port: 'PORT',
  host: 'HOST',
  origins: 'ORIGINS',
  redisUrl: 'REDIS_URL',
  publicAddress: 'PUBLIC_ADDRESS',
  maxRooms: 'MAX_ROOMS',
  trustProxy: 'TRUST_PROXY',
}

const FLAGS: Readonly<Record<string, boolean>> = { 1: true, true: true, 0: false, false: false }

/** An empty variable counts as unset. An error names the variable at fault. */
export function readEnvironment(environment: NodeJS.ProcessEnv): Settings {
  function read<Value>(option: string, convert: (text: string) => Value): Value | undefined {
    const text = environment[VARIABLES[option]!]?.trim()
    return text ? convert(text) : undefined
  }
  const options = {
    port: read('port', Number),
    host: read('host', String),
    origins: read('origins', (list) => list.split(/[\s,]+/).filter(Boolean)),
    redisUrl: read('redisUrl', String),
    publicAddress: read('publicAddress', String),
    maxRooms: read('maxRooms', Number),
    trustProxy: read('trustProxy', (flag) => FLAGS[flag.toLowerCase()] ?? flag),
  }
  return checkOptions(options, (option) => VARIABLES[option] ?? option)
}
