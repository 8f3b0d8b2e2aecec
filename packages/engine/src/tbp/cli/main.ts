#!/usr/bin/env node
// The `tetris-bot` command. This folder is the only part of the engine that knows of Node.
import { parseArgs } from 'node:util'
import { botLevels } from '../../bot/index.js'
import { runMatch } from './match.js'
import { runServer } from './serve.js'

const USAGE = `Usage:
  tetris-bot match <bot> <bot> [options]   plays two bots against each other
  tetris-bot serve [--effort <positions>]  is a protocol bot, on standard input and output

A bot is a program or a JavaScript file that speaks the Tetris Bot Protocol, a command in quotes,
or one of ${Object.keys(botLevels).join(', ')}. Both play at the same pace.

Options of match:
  --games <n>      how many games (10)
  --seed <n>       the first game's seed (1)
  --rules <name>   guideline or league (guideline)
  --pieces <n>     a game is drawn after this many pieces (2000)
  --think <ms>     a protocol bot's time for each piece (100)
  --timeout <ms>   how long it may be silent before it forfeits (10000)
  --replay <file>  where the last game's replay is written (replay.txt)`

const text = { type: 'string' } as const

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: 'boolean', short: 'h' },
      effort: text,
      games: text,
      seed: text,
      rules: text,
      pieces: text,
      think: text,
      timeout: text,
      replay: text,
    },
  })
  const whole = (name: Exclude<keyof typeof values, 'help'>, least: number): number | undefined => {
    const given = values[name]
    if (given === undefined) return undefined
    if (/^\d{1,15}$/.test(given) && Number(given) >= least) return Number(given)
    throw new Error(`--${name} must be a whole number from ${least}, but is "${given}"`)
  }
  const [command, ...bots] = positionals
  if (values.help) return console.log(USAGE)
  const isServe = command === 'serve' && bots.length === 0
  if (!isServe && (command !== 'match' || bots.length !== 2)) throw new Error(USAGE)
  const stray = Object.keys(values).find((name) => (name === 'effort') !== isServe)
  if (stray) throw new Error(`--${stray} is no option of ${command}`)
  if (isServe) return runServer({ effort: whole('effort', 1) })
  return runMatch([bots[0]!, bots[1]!], {
    games: whole('games', 1) ?? 10,
    seed: whole('seed', 0) ?? 1,
    rules: values.rules ?? 'guideline',
    pieceLimit: whole('pieces', 1),
    host: { thinkMs: whole('think', 0), timeoutMs: whole('timeout', 1) },
    replayFile: values.replay ?? 'replay.txt',
  })
}

try {
  await main()
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
