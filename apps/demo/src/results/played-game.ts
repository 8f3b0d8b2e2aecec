import { createPlayback, gameStats, serializeReplay, type Replay } from '@tetris/engine'
import * as v from 'valibot'
import { GOAL_NAMES } from '../game/goals.js'
import { VERSIONS } from '../game/versions.js'
import { modeOf } from './mode.js'

/** A game's time is cut into equal spans for its chart of pace: this many at most. */
const MOST_SPANS = 24
const SHORTEST_SPAN_MS = 5000
/** The last moment that a `Date` can hold. */
const LAST_DATE = 8.64e15

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))

/** Milliseconds since 1970. */
export const dateSchema = v.pipe(amount, v.integer(), v.maxValue(LAST_DATE))

export const playedGameSchema = v.strictObject({
  /** When it ended, which also tells it from every other game. */
  date: dateSchema,
  mode: v.strictObject({
    version: v.picklist(VERSIONS),
    goal: v.optional(v.picklist(GOAL_NAMES)),
    halfTurns: v.boolean(),
  }),
  won: v.boolean(),
  score: amount,
  lines: amount,
  pieces: amount,
  timeMs: amount,
  /** The pieces locked in each span. */
  pace: v.pipe(v.array(amount), v.nonEmpty(), v.maxLength(MOST_SPANS)),
  /** Older games give theirs up to make room. */
  replay: v.optional(v.string()),
})

/** A finished game, with its figures beside its replay so that a chart need not play it through. */
export type PlayedGame = v.InferOutput<typeof playedGameSchema>

export function playedGameOf(replay: Replay, date: number): PlayedGame {
  const { stateAt, endMs } = createPlayback(replay)
  const end = stateAt(endMs)
  const { score, lines, pieces, timeMs } = gameStats(end)
  const spans = Math.max(1, Math.min(MOST_SPANS, Math.floor(endMs / SHORTEST_SPAN_MS)))
  const piecesAfter = (count: number): number =>
    count === 0 ? 0 : gameStats(stateAt((endMs * count) / spans)).pieces
  return {
    date,
    mode: modeOf(replay),
    won: end.ending?.won ?? false,
    score,
    lines,
    pieces,
    timeMs,
    pace: Array.from({ length: spans }, (_, span) => piecesAfter(span + 1) - piecesAfter(span)),
    replay: serializeReplay(replay),
  }
}

/** Pieces a second in each span. */
export function paceOf({ pace, timeMs }: PlayedGame): number[] {
  return pace.map((pieces) => timeMs && (pieces * pace.length * 1000) / timeMs)
}
