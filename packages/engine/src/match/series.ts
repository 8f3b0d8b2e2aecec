import { checkInteger } from '../base/checks.js'
import { demand } from '../base/field-checks.js'

/** Rounds until a side has won enough of them. A side is a seat or a team, as in `matchWinner`. */
export interface Series {
  readonly firstTo: number
  /** Who won each round so far. */
  readonly rounds: readonly (number | 'draw')[]
  /** `null` while there are rounds to play. */
  readonly winner: number | 'draw' | null
}

export function checkSide(field: string, side: unknown): void {
  demand(Number.isInteger(side) && Number(side) >= 0, field, 'the number of a seat or team', side)
}

function checkSeries(series: Series): void {
  demand(Array.isArray(series?.rounds), 'series', 'a series from createSeries', series)
}

/** A series with no rounds yet, which the first side to win `firstTo` takes. */
export function createSeries(firstTo: number): Series {
  checkInteger('invalid-option', 'firstTo', firstTo, 1, Number.MAX_SAFE_INTEGER)
  return { firstTo, rounds: [], winner: null }
}

/** How many rounds a side has won. */
export function roundsWon(series: Series, side: number): number {
  checkSeries(series)
  checkSide('side', side)
  return series.rounds.filter((winner) => winner === side).length
}

/**
 * The series after a round with this result. A drawn round counts for nobody, and ends only a
 * series of one round. A series that is decided takes no more rounds.
 */
export function addRound(series: Series, result: number | 'draw'): Series {
  checkSeries(series)
  if (result !== 'draw') checkSide('result', result)
  if (series.winner !== null) return series
  const { firstTo, rounds } = series
  const isDecided = result === 'draw' ? firstTo === 1 : roundsWon(series, result) + 1 >= firstTo
  return { firstTo, rounds: [...rounds, result], winner: isDecided ? result : null }
}
