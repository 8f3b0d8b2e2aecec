import { gameStats, goalRemaining, type GameState, type Goal } from '@tetris/engine'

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
  | 'remaining'

// Making a format is slow, and every game on a page can share them.
const formats = new Map<string, Intl.NumberFormat>()

export function formatNumber(value: number, locale: string, decimals = 0): string {
  const key = locale + decimals
  if (!formats.has(key)) {
    formats.set(key, new Intl.NumberFormat(locale, { minimumFractionDigits: decimals }))
  }
  return formats.get(key)!.format(value)
}

/** `m:ss`, and the milliseconds too if `exact`. */
export function formatTime(ms: number, locale: string, exact = false): string {
  const seconds = Math.floor((ms % 60_000) / (exact ? 1 : 1000)) / (exact ? 1000 : 1)
  const padding = seconds < 10 ? '0' : ''
  return `${Math.floor(ms / 60_000)}:${padding}${formatNumber(seconds, locale, exact ? 3 : 0)}`
}

/** Times count whole seconds until the game is over, so that a move never changes a figure. */
export function figureValue(game: GameState, figure: Figure): number {
  const stats = gameStats(game)
  const ms = game.ending ? stats.timeMs : stats.timeMs - (stats.timeMs % 1000)
  if (figure === 'time') return ms
  if (figure === 'piecesPerSecond') return ms && Math.round((stats.pieces * 1e5) / ms) / 100
  if (figure !== 'remaining') return stats[figure]
  const left = goalRemaining(game) ?? Infinity
  return game.goal.type === 'time' ? Math.ceil(left / 1000) * 1000 : left
}

export function formatFigure(value: number, figure: Figure, goal: Goal, locale: string): string {
  if (figure === 'time' || (figure === 'remaining' && goal.type === 'time')) {
    return formatTime(value, locale)
  }
  return formatNumber(value, locale, figure === 'piecesPerSecond' ? 2 : 0)
}

/** What sums up a game, with its time to the millisecond. Rules without points give no score. */
export function results(game: GameState, locale: string): [Figure, string][] {
  const all: [Figure, string][] = [
    ['score', formatNumber(game.score, locale)],
    ['lines', formatNumber(game.lines, locale)],
    ['time', formatTime(gameStats(game).timeMs, locale, game.ending !== null)],
  ]
  return all.slice(game.rules.scoring.plain.some(Boolean) ? 0 : 1)
}
