// Why one move is worse than another. Each reason is a fact that holds of the played move and not
// of the better one, read from the stack or from the engine's events, never from the search's score.
import { aimOf, seeksBigClears, type Aim } from '../bot/attack/aim.js'
import type { Landing } from '../bot/landing.js'
import { includesCell } from '../field/cells.js'
import type { Placement } from '../game/actions.js'
import { reduce } from '../game/reduce.js'
import { incomingGarbage } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { isLost } from './rater.js'
import { afterLanding, type Candidate, type PlannedMove } from './planned-moves.js'
import {
  cellsCovered,
  cellsLeft,
  coverOver,
  isTucked,
  nextGapOf,
  spinSlotOf,
  stackAfter,
  unevennessOf,
  wellOf,
} from './stack-facts.js'

/** What a move did, or left undone, that the better one did not. */
export interface Reason {
  /**
   * With what `count` holds. `topOut`: it lost the game. `deadEnd`: no line after it survives. `win`, `perfectClear`: the better line has
   * one after `count` pieces. `garbage`: it ignored `count` incoming rows. `spin`: the better move is a T-spin
   * of `count` lines, and `slot`: the move spoiled one. `four`: the better move clears four lines.
   * `chain`, `combo`: it broke a run of `count` clears. `well`: it covered a well `count` deep.
   * `hole`: it covered `count` cells. `gap`: it piled on the next gap in the garbage. `tuck`: it
   * took a soft drop in a sprint. `attack`, `dig`, `points`: the better line has `count` more rows or points.
   * `height`: the stack is `count` rows taller. `uneven`: it is rougher. `outlook`: none of these.
   */
  readonly type: keyof typeof CHECKS | 'outlook'
  readonly count: number
  /** The cells that it speaks of, on the stack before the move. */
  readonly cells: Placement['cells']
}

interface Outcome extends Candidate {
  readonly line: readonly PlannedMove[]
  /** The game after each move of the line. */
  readonly games: readonly GameState[]
  readonly stack: GameState
}

interface Comparison {
  readonly start: GameState
  readonly aim: Aim
  readonly played: Outcome
  readonly better: Outcome
}

type Finding = Partial<Omit<Reason, 'type'>> | false

function outcomeOf({ landing, move }: Candidate): Outcome {
  const games = [afterLanding(landing)]
  for (const { actions } of move.continuation) {
    games.push(actions.reduce<GameState>(reduce, games.at(-1)!))
  }
  return { landing, move, games, line: [move, ...move.continuation], stack: stackAfter(landing) }
}

/** Compares how soon the two lines reach something, given its index in each or -1. */
function sooner(played: number, better: number): Finding {
  return better >= 0 && (played < 0 || played > better) && { count: better + 1 }
}

/** How far the better line is ahead in a figure, over as many pieces as both have. */
function lead({ played, better }: Comparison, figureOf: (game: GameState) => number): Finding {
  const last = Math.min(played.games.length, better.games.length) - 1
  const count = figureOf(better.games[last]!) - figureOf(played.games[last]!)
  return count > 0 && { count }
}

function spinLinesOf({ piece, clear }: PlannedMove): number {
  return piece === 'T' && clear?.spin === 'full' ? clear.rows.length : 0
}

/** The cells that a move covers, unless they are the mouth of a slot for a T-spin. */
export function cellsBuried(landing: Landing): Placement['cells'] {
  const covered = cellsCovered(landing)
  if (covered.length === 0 || !seeksBigClears(aimOf(landing.offer.game))) return covered
  const slot = spinSlotOf(stackAfter(landing))?.cells ?? []
  const isRoof = covered.some((cell) => includesCell(slot, cell))
  return isRoof ? [] : covered
}

/** A gap under more cells than this is not about to be dug out anyway. */
const NEAR_GAP_COVER = 2

/** Fewer rows of garbage are not worth a clear that only puts them off. */
const THREATENING_ROWS = 3

/** In the order in which they are told. */
const CHECKS = {
  topOut: ({ played, better }: Comparison): Finding =>
    played.games[0]!.ending?.won === false && !better.games[0]!.ending && {},

  win({ played, better }: Comparison): Finding {
    const winIn = ({ games }: Outcome): number => games.findIndex(({ ending }) => ending?.won)
    return sooner(winIn(played), winIn(better))
  },

  deadEnd: ({ start, played, better }: Comparison): Finding =>
    start.goal.type !== 'clear' &&
    !played.games[0]!.ending &&
    isLost(played.move) &&
    !isLost(better.move) &&
    {},

  perfectClear({ aim, played, better }: Comparison): Finding {
    const clearIn = ({ line }: Outcome): number => line.findIndex(({ clear }) => clear?.perfect)
    return seeksBigClears(aim) && clearIn(played) < 0 && sooner(-1, clearIn(better))
  },

  garbage({ start, played, better }: Comparison): Finding {
    const count = incomingGarbage(start)
    const cancels = incomingGarbage(better.games[0]!) < count
    const answers = better.move.clear !== null && (cancels || count >= THREATENING_ROWS)
    return count > 0 && !played.move.clear && answers && { count }
  },

  slot({ start, aim, played, better }: Comparison): Finding {
    const slot = seeksBigClears(aim) && spinSlotOf(start)
    const keeps = ({ move, stack, line }: Outcome, lines: number): boolean =>
      spinLinesOf(move) > 0 ||
      (spinSlotOf(stack)?.lines ?? 0) >= lines ||
      line.some((each) => spinLinesOf(each) >= lines)
    if (!slot || keeps(played, slot.lines) || !keeps(better, slot.lines)) return false
    return { count: slot.lines, cells: slot.cells }
  },

  spin({ aim, played, better }: Comparison): Finding {
    const count = spinLinesOf(better.move)
    const isOnlyPutOff = played.line.some((move) => spinLinesOf(move) >= count)
    return seeksBigClears(aim) && !isOnlyPutOff && { count }
  },

  chain: ({ start, aim, played, better }: Comparison): Finding =>
    seeksBigClears(aim) &&
    start.chain > 0 &&
    played.games[0]!.chain === 0 &&
    better.games[0]!.chain > 0 && { count: start.chain },

  well({ start, played, better }: Comparison): Finding {
    const cells = wellOf(start)
    const covers = ({ landing }: Outcome): boolean =>
      cellsBuried(landing).some(([x]) => x === cells[0]?.[0])
    return covers(played) && !covers(better) && { count: cells.length, cells }
  },

  hole({ start, played, better }: Comparison): Finding {
    const all = cellsBuried(played.landing)
    const wellColumn = wellOf(start)[0]?.[0]
    const cells = all.filter(([x]) => x !== wellColumn)
    const isWorse = all.length > cellsBuried(better.landing).length
    return isWorse && cells.length > 0 && { count: cells.length, cells }
  },

  gap({ start, played, better }: Comparison): Finding {
    const gap = nextGapOf(start)
    if (!gap || coverOver(start, gap) > NEAR_GAP_COVER) return false
    const piles = ({ landing }: Outcome): boolean =>
      cellsLeft(landing).some(([x, y]) => x === gap[0] && y > gap[1])
    const isToldAsHole = cellsBuried(played.landing).some(([x]) => x === gap[0])
    return piles(played) && !piles(better) && !isToldAsHole && { cells: [gap] }
  },

  four({ played, better }: Comparison): Finding {
    const isFour = ({ clear }: PlannedMove): boolean => clear?.kind === 'four'
    return isFour(better.move) && !played.line.some(isFour) && {}
  },

  combo: ({ start, aim, played, better }: Comparison): Finding =>
    seeksBigClears(aim) &&
    start.clearStreak > 1 &&
    !played.move.clear &&
    better.move.clear !== null && { count: start.clearStreak },

  tuck: ({ aim, played, better }: Comparison): Finding =>
    aim === 'speed' && isTucked(played.landing) && !isTucked(better.landing) && {},

  attack: (comparison: Comparison): Finding =>
    comparison.aim === 'attack' && lead(comparison, ({ exchange }) => exchange.made),

  points: (comparison: Comparison): Finding =>
    comparison.aim === 'score' && lead(comparison, ({ score }) => score),

  dig: (comparison: Comparison): Finding => lead(comparison, ({ exchange }) => exchange.cleared),

  height({ start, played, better }: Comparison): Finding {
    const count = played.stack.board.length - better.stack.board.length
    const isHigh = played.stack.board.length > start.rules.rows / 2
    return count >= (isHigh ? 1 : 2) && { count }
  },

  uneven: ({ played, better }: Comparison): Finding =>
    unevennessOf(played.stack) >= unevennessOf(better.stack) + 2 && {},
}

/** More would bury the one that matters. */
const MOST_REASONS = 2

export function reasonsFor(start: GameState, played: Candidate, better: Candidate): Reason[] {
  const comparison = {
    start,
    aim: aimOf(start),
    played: outcomeOf(played),
    better: outcomeOf(better),
  }
  const reasons = (Object.keys(CHECKS) as (keyof typeof CHECKS)[]).flatMap((type): Reason[] => {
    const finding = CHECKS[type](comparison)
    return finding ? [{ type, count: 0, cells: [], ...finding }] : []
  })
  if (reasons.length === 0) return [{ type: 'outlook', count: 0, cells: [] }]
  return reasons.slice(0, reasons[0]!.type === 'topOut' ? 1 : MOST_REASONS)
}
