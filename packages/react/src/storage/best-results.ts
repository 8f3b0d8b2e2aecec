import { blitzRules, createPlayback, formerRules, gameOptions, leagueRules } from '@tetris/engine'
import { parseReplay, TetrisError } from '@tetris/engine'
import type { GameState, Replay, Rules } from '@tetris/engine'
import { endOf } from '../store/loading.js'
import { rankedBy, resultOf, type GameResult, type Standing } from '../store/result.js'
import { entryFormat, formatUnder, type Entry } from './entry.js'
import { bestKey, bestPrefix, inheritedRules } from './keys.js'
import {
  createStorageSlot,
  readSlots,
  type Report,
  type SlotFormat,
  type StorageSlot,
} from './slot.js'

/** The best game under one rule set and goal, which are `replay.start`'s. */
export interface BestResult {
  readonly result: GameResult
  readonly replay: Replay
  /** When it ended, in milliseconds since 1970. */
  readonly date: number
}

type BestEntry = BestResult & Entry

function finished(entry: Entry, end = endOf(entry.replay)): BestEntry {
  if (!end.ending || !Number.isFinite(entry.date)) {
    throw new TetrisError('invalid-data', 'a best result must be a finished game with a date')
  }
  return { ...entry, result: resultOf(end), date: entry.date! }
}

function bestFormat(format: SlotFormat<Entry>): SlotFormat<BestEntry> {
  return { ...format, read: (fields) => finished(format.read(fields)) }
}

function beats(mode: GameState, result: GameResult, best: GameResult | undefined): boolean {
  const { won, timeMs, score, lines } = result
  switch (rankedBy(mode)) {
    case 'fastest':
      // A win that the host declared says nothing of speed.
      return won && result.reason === 'goal' && timeMs < (best?.timeMs ?? Infinity)
    case 'longest':
      return timeMs > (best?.timeMs ?? 0)
    case 'score':
      return (score - (best?.score ?? 0) || lines - (best?.lines ?? 0)) > 0
  }
}

/**
 * Stores a finished game if it is the best of its mode.
 *
 * @param modeRules Today's rules of that mode. A game from release 1.1 may have had others.
 */
export function rankResult(
  storageKey: string,
  latest: BestEntry,
  end: GameState,
  modeRules: Rules,
  report: Report,
): Standing {
  const keyUnder = bestKey(storageKey, end)
  const slotUnder = (rules: Rules): StorageSlot<BestEntry> =>
    createStorageSlot(keyUnder(rules), bestFormat(formatUnder(rules)), report)
  // Each result is kept under its own rules, since another mode may have inherited it too.
  const own = slotUnder(gameOptions(end).rules)
  // Read now rather than remembered, since another tab may have done better meanwhile.
  const stored = own.read()
  let best = stored?.result
  for (const slot of [modeRules, inheritedRules(modeRules, keyUnder)].map(slotUnder)) {
    const other = slot.key !== own.key && slot.read()?.result
    if (other && beats(end, other, best)) best = other
  }
  // A mode that has inherited this entry must not lose it.
  const { isCurrent } = stored ?? latest
  return { best, isNewBest: beats(end, latest.result, best) && own.write({ ...latest, isCurrent }) }
}

/**
 * Adds a game from elsewhere, such as a backup, to the best results under a key. It is kept only if
 * it beats the best of its mode.
 *
 * @returns Whether it was kept. What could not be read or written goes to `onError`.
 * @throws `TetrisError` with code `invalid-data` unless it is a finished game with a date.
 */
export function keepBestResult(
  storageKey: string,
  { replay, date }: Pick<BestResult, 'replay' | 'date'>,
  onError: Report = () => {},
): boolean {
  const end = createPlayback(replay).stateAt(replay.endMs)
  const keyUnder = bestKey(storageKey, end)
  const corrected = [leagueRules, blitzRules].find(
    (set) => keyUnder(formerRules(set)) === keyUnder(),
  )
  const modeRules = corrected ?? gameOptions(end).rules
  return rankResult(storageKey, finished({ replay, date }, end), end, modeRules, onError).isNewBest
}

/**
 * The best results that `<AutoSave>` has kept under a key, newest first: one for each rule set and
 * goal. It never throws; what cannot be read goes to `onError`.
 */
export function readBestResults(storageKey: string, onError: Report = () => {}): BestResult[] {
  const slots = readSlots(bestPrefix(storageKey), bestFormat(entryFormat(parseReplay)), onError)
  const bests = new Map(slots.map(([best, { key }]) => [key, best]))
  // A corrected set is one mode with its former self, so the worse of their results is left out.
  const beaten = slots.map(([best]) => {
    const { start } = best.replay
    const keyUnder = bestKey(storageKey, start)
    const key = keyUnder(formerRules(start.rules))
    const isInherited =
      key !== keyUnder() && key === keyUnder(inheritedRules(start.rules, keyUnder))
    const former = isInherited && bests.get(key)
    return former && (beats(start, best.result, former.result) ? former : best)
  })
  return [...bests.values()]
    .filter((best) => !beaten.includes(best))
    .map(({ result, replay, date }) => ({ result, replay, date }))
    .sort((a, b) => b.date - a.date)
}
