import type { Replay } from '@tetris/engine'
import type { BestResult } from '@tetris/react'
import { nameOfGoal, type GoalName } from '../game/goals.js'
import { versionOf, type Version } from '../game/versions.js'
import type { Text } from '../text/en.js'

/** Where `<AutoSave>` keeps games in progress and best results. */
export const STORAGE_KEY = 'tetris-demo'

interface Mode {
  readonly version: Version
  readonly goal: GoalName | undefined
  readonly halfTurns: boolean
}

export function modeOf({ start: { rules, goal } }: Replay): Mode {
  return { version: versionOf(rules), goal: nameOfGoal(goal), halfTurns: rules.halfTurns }
}

/** `m:ss.mmm`, with the locale's decimal mark. */
export function formatTime(ms: number, locale: string): string {
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: 3 }
  const seconds = (Math.floor(ms % 60_000) / 1000).toLocaleString(locale, digits)
  return `${Math.floor(ms / 60_000)}:${seconds}`
}

/** What a result is ranked by: a race's time, else the score, or the lines where nothing scores. */
export function headline({ result, replay }: BestResult, { labels }: Text): string {
  const { goal } = modeOf(replay)
  if (goal === 'sprint' || goal === 'dig') return formatTime(result.timeMs, labels.locale)
  if (result.score > 0) return result.score.toLocaleString(labels.locale)
  return `${labels.lines}: ${result.lines.toLocaleString(labels.locale)}`
}
