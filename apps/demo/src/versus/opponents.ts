import { botLevels, type BotLevel } from '@tetris/engine/bot'
import type { Text } from '../text/en.js'

/** Weakest first. */
export const BOT_LEVELS = Object.keys(botLevels) as BotLevel[]

export type OpponentName = BotLevel | 'human'

export function opponentNamed(name: string | undefined): OpponentName {
  return [...BOT_LEVELS, 'human' as const].find((known) => known === name) ?? 'easy'
}

const LEVEL_LABELS = {
  beginner: 'botBeginner',
  easy: 'botEasy',
  medium: 'botMedium',
  hard: 'botHard',
  expert: 'botExpert',
  master: 'botMaster',
} as const

export function opponentName(opponent: OpponentName, { labels, versus }: Text): string {
  return opponent === 'human' ? versus.twoPlayers : labels[LEVEL_LABELS[opponent]]!
}
