import {
  gameStats,
  goalRemaining,
  goalUnit,
  gradeOf,
  type GameState,
  type Goal,
} from '@tetris/engine'
import { rankedBy, type GameResult } from '../store/result.js'

/** Something that a scoreboard can show. `remaining` is what is left of the goal. */
export type Figure =
  | 'score'
  | 'level'
  | 'lines'
  | 'pieces'
  | 'time'
  | 'piecesPerSecond'
  | 'singles'
  | 'doubles'
  | 'triples'
  | 'fours'
  | 'combo'
  | 'backToBack'
  | 'attack'
  | 'attackPerMinute'
  | 'versusScore'
  | 'keysPerPiece'
  | 'remaining'
  | 'grade'

const DECIMALS: Partial<Record<Figure, number>> = {
  piecesPerSecond: 2,
  keysPerPiece: 2,
  attackPerMinute: 1,
  versusScore: 1,
}

// Making a format is slow, and every game on a page can share them.
const formats = new Map<string, Intl.NumberFormat>()

/** @param digits The least number of them before the decimal point. */
export function formatNumber(value: number, locale: string, decimals = 0, digits = 1): string {
  const key = `${locale} ${decimals} ${digits}`
  if (!formats.has(key)) {
    const options = {
      minimumIntegerDigits: digits,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    }
    formats.set(key, new Intl.NumberFormat(locale, options))
  }
  return formats.get(key)!.format(value)
}

/**
 * A time as the game shows it, `m:ss` in the locale's digits. It never rounds up.
 *
 * @param exact Adds the milliseconds.
 */
export function formatTime(ms: number, locale: string, exact = false): string {
  const seconds = Math.floor((ms % 60_000) / (exact ? 1 : 1000)) / (exact ? 1000 : 1)
  const minutes = formatNumber(Math.floor(ms / 60_000), locale)
  return `${minutes}:${formatNumber(seconds, locale, exact ? 3 : 0, 2)}`
}

/** Times count whole seconds while the game is playing, as they are shown. */
export function figureValue(game: GameState, figure: Exclude<Figure, 'grade'>): number {
  const stats = gameStats(game)
  const { timeMs } = stats
  if (figure === 'time') return game.status === 'playing' ? timeMs - (timeMs % 1000) : timeMs
  if (figure !== 'remaining') return stats[figure]
  const left = goalRemaining(game) ?? Infinity
  return goalUnit(game.goal) === 'ms' ? Math.ceil(left / 1000) * 1000 : left
}

export function formatFigure(value: number, figure: Figure, goal: Goal, locale: string): string {
  if (figure === 'time' || (figure === 'remaining' && goalUnit(goal) === 'ms')) {
    return formatTime(value, locale)
  }
  return formatNumber(value, locale, DECIMALS[figure])
}

/** A figure as a result gives it: once the game is over, its time is to the millisecond. */
export function figureText(game: GameState, figure: Figure, locale: string): string {
  if (figure === 'grade') return gradeOf(game) ?? '–'
  const value = figureValue(game, figure)
  if (figure === 'time') return formatTime(value, locale, game.ending !== null)
  return formatFigure(value, figure, game.goal, locale)
}

function paysPoints({ rules }: GameState): boolean {
  return rules.scoring.plain.some(Boolean)
}

/** What a game's mode is played for. */
export function rankingFigure(game: GameState): 'time' | 'score' | 'lines' {
  if (rankedBy(game) !== 'score') return 'time'
  return paysPoints(game) ? 'score' : 'lines'
}

/** What sums up a game, the goal's own figure first. Rules without points give no score. */
export function resultFigures(game: GameState): Figure[] {
  const isUnfinished = rankedBy(game) === 'fastest' && !game.ending?.won
  const first = isUnfinished && goalRemaining(game) ? 'remaining' : rankingFigure(game)
  const graded: Figure[] = game.rules.grades ? ['grade', 'level'] : []
  const all = new Set<Figure>([first, ...graded, 'score', 'lines', 'time'])
  if (!paysPoints(game)) all.delete('score')
  return [...all]
}

/** The figures of `resultFigures`, each with its text. */
export function results(game: GameState, locale: string): [Figure, string][] {
  return resultFigures(game).map((figure) => [figure, figureText(game, figure, locale)])
}

/** The best result's own figure, and how far this game is from it: none for an unfinished race. */
export function againstBest(
  game: GameState,
  best: GameResult,
  locale: string,
): { best: string; distance?: string } {
  const figure = rankingFigure(game)
  const isTime = figure === 'time'
  const format = (value: number): string =>
    isTime ? formatTime(value, locale, true) : formatNumber(value, locale)
  const record = isTime ? best.timeMs : best[figure]
  if (rankedBy(game) === 'fastest' && !game.ending?.won) return { best: format(record) }
  const distance = Math.floor(figureValue(game, figure)) - Math.floor(record)
  const sign = distance < 0 ? '−' : '+'
  return { best: format(record), distance: sign + format(Math.abs(distance)) }
}
