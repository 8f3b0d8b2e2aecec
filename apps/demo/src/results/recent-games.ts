// One entry for each game, so that two tabs never write over each other's. Best results are
// `<AutoSave>`'s entries, which nothing here touches.
import type { StorageProblem } from '@tetris/react'
import { readStored, STORAGE_KEY, storedKeys, writeStored, type Format } from '../storage/stored.js'
import { modeKey } from './mode.js'
import { playedGameSchema, type PlayedGame } from './played-game.js'

const PREFIX = `${STORAGE_KEY}:recent:`
const FORMAT: Format<PlayedGame> = { version: 1, schema: playedGameSchema }

export const MOST_GAMES = 300
/** Characters of all replays together: a fifth of what browsers allow, so a best always has room. */
export const MOST_REPLAY_CHARACTERS = 500_000

type Report = (problem: StorageProblem) => void

function newestFirst(games: Iterable<PlayedGame>): PlayedGame[] {
  return [...games].sort((a, b) => b.date - a.date)
}

/** Newest first. */
export function readRecentGames(report?: Report): PlayedGame[] {
  const games = storedKeys(PREFIX).flatMap((key) => {
    const { fields, problem } = readStored(key, FORMAT)
    if (problem) report?.(problem)
    return fields ?? []
  })
  return newestFirst(games)
}

/** The mode with the most games gives up its oldest, so a mode that is seldom played keeps its chart. */
function withinCount(games: readonly PlayedGame[]): PlayedGame[] {
  const counts = new Map<string, number>()
  const ranked = games.map((game) => {
    const newerOfItsMode = counts.get(modeKey(game.mode)) ?? 0
    counts.set(modeKey(game.mode), newerOfItsMode + 1)
    return { game, newerOfItsMode }
  })
  ranked.sort((a, b) => a.newerOfItsMode - b.newerOfItsMode)
  return newestFirst(ranked.slice(0, MOST_GAMES).map(({ game }) => game))
}

function withinSize(games: readonly PlayedGame[]): PlayedGame[] {
  let room = MOST_REPLAY_CHARACTERS
  return games.map((game) => {
    const { replay = '', ...figures } = game
    if (replay.length > room) return figures
    room -= replay.length
    return game
  })
}

/** Adds games to those stored, and keeps the whole within its bounds. Returns how many are new. */
export function keepGames(games: readonly PlayedGame[], report: Report): number {
  const stored = new Map(readRecentGames().map((game) => [game.date, game]))
  const all = new Map([...games.map((game) => [game.date, game] as const), ...stored])
  const kept = withinSize(withinCount(newestFirst(all.values())))

  // Oldest first, so that room is made before it is needed.
  const keptDates = new Set(kept.map(({ date }) => date))
  for (const date of stored.keys()) if (!keptDates.has(date)) localStorage.removeItem(PREFIX + date)
  let added = 0
  for (const game of kept.toReversed()) {
    const before = stored.get(game.date)
    if (before && before.replay === game.replay) continue
    const problem = writeStored(PREFIX + game.date, FORMAT, game)
    if (problem) report(problem)
    else if (!before) added++
  }
  return added
}
