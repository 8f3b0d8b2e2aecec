import {
  createPlayback,
  gameStats,
  parseReplay,
  serializeReplay,
  TetrisError,
} from '@tetris/engine'
import type { GameState, Replay } from '@tetris/engine'
import { resultOf, type GameResult } from '../store/result.js'
import { bestPrefix, readSlot, withStorage, writeSlot, type Report } from './slots.js'

/** The best game under one rule set and goal, which are `replay.start`'s. */
export interface BestResult {
  readonly result: GameResult
  readonly replay: Replay
  /** When it ended, in milliseconds since 1970. */
  readonly date: number
}

/** Only the replay is stored. The result is played out of it, so the two cannot disagree. */
function parseBest({ replay: text, date }: Record<string, unknown>): BestResult {
  const replay = parseReplay(text as string)
  const end = createPlayback(replay).stateAt(replay.endMs)
  if (!end.ending || typeof date !== 'number') {
    throw new TetrisError('invalid-data', 'a best result must be a finished game with a date')
  }
  return { result: resultOf(end), replay, date }
}

/** A goal of this many lines or more is played for points; a shorter one, for time. */
const MARATHON_LINES = 100

function isRace({ goal }: GameState): boolean {
  return goal.type === 'dig' || (goal.type === 'lines' && goal.lines < MARATHON_LINES)
}

function beats(game: GameState, best: GameResult | undefined): boolean {
  const { score, lines, timeMs } = gameStats(game)
  if (isRace(game)) return game.ending!.won && (!best || timeMs < best.timeMs)
  return (score - (best?.score ?? 0) || lines - (best?.lines ?? 0)) > 0
}

/** Stores a finished game if it is the best of its mode, and then returns it. */
export function keepIfBest(
  key: string,
  game: GameState,
  replay: Replay,
  report: Report,
): BestResult | undefined {
  // Read now rather than remembered, since another tab may have done better meanwhile.
  const best = readSlot(key, report, parseBest)
  if (best === undefined || !beats(game, best?.result)) return undefined
  const date = Date.now()
  if (!writeSlot(key, report, { date, replay: serializeReplay(replay) })) return undefined
  return { result: resultOf(game), replay, date }
}

/**
 * The best results that `<AutoSave>` has kept under a key, newest first: one for each rule set and
 * goal. It never throws; what cannot be read goes to `onError`.
 */
export function readBestResults(storageKey: string, onError: Report = () => {}): BestResult[] {
  const prefix = bestPrefix(storageKey)
  const keys = withStorage(prefix, onError, (storage) => Object.keys(storage)) ?? []
  return keys
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => readSlot(key, onError, parseBest) ?? [])
    .sort((a, b) => b.date - a.date)
}
