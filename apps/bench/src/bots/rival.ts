// The protocol bot that ours is compared with. None comes with the project.
import { execFileSync, spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Action, GameState } from '@tetris/engine'
import { chooseMove } from '@tetris/engine/bot'
import { BotError, hostBot, type HostedBot } from '@tetris/engine/tbp'
import type { Row } from '../report.js'

export interface Rival extends HostedBot {
  /** The CPU time that its process has used. It is read from `/proc`, so only on Linux. */
  readonly cpuMs: () => number
  /** The games in which it gave no legal move. */
  readonly stoodIn: readonly GameState[]
}

export const RIVAL_METHOD =
  'The rival is the protocol bot whose path is in TBP_BOT. It is asked for its move after ' +
  'TBP_THINK_MS milliseconds, 0 by default, which suits a bot that finishes its search before it answers. ' +
  'Where it gives no legal move, chooseMove makes one for it, so that it loses only by topping out.'

export const NO_RIVAL: Row = { what: 'against another bot', figure: 'skipped: TBP_BOT is not set' }

function cpuMsOf(pid: number): number {
  const ticksASecond = Number(execFileSync('getconf', ['CLK_TCK'], { encoding: 'utf8' }))
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
  // The name in brackets may hold spaces. User and system time are the 12th and 13th after it.
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 13)
  return (1000 * (Number(user) + Number(system))) / ticksASecond
}

export async function launchRival(): Promise<Rival | null> {
  const { TBP_BOT, TBP_THINK_MS = '0' } = process.env
  if (!TBP_BOT) return null
  const path = resolve(TBP_BOT)
  const child = /\.[cm]?js$/.test(path) ? spawn(process.execPath, [path]) : spawn(path)
  const bot = await hostBot(child, { thinkMs: Number(TBP_THINK_MS), timeoutMs: 300_000 })
  const stoodIn: GameState[] = []

  async function choose(game: GameState): Promise<Action[]> {
    try {
      return await bot.choose(game)
    } catch (error) {
      const canGoOn =
        error instanceof BotError && ['resigned', 'illegal-move'].includes(error.fault)
      if (!canGoOn) throw new Error('The rival failed', { cause: error })
      stoodIn.push(game)
      return chooseMove(game)
    }
  }

  return { ...bot, choose, stoodIn, cpuMs: () => cpuMsOf(child.pid!) }
}
