// Openers and other setups run further than the previews, and look like mistakes on the way. The
// search cannot know them, but the rest of the game shows whether the player did.
import { includesCell, type Cells } from '../field/cells.js'
import { PIECES } from '../rules/piece.js'
import type { Moment } from './moments.js'

/** Four rows take ten pieces. */
const PERFECT_CLEAR_PIECES = 10
/** Two bags. */
const SPIN_PIECES = 14

/** Where cells of one moment's stack are at the next, after its clear and any garbage. */
function carried(cells: Cells, { start, placement, clear }: Moment, next: Moment): Cells {
  const cleared = clear?.rows ?? []
  const height = Math.max(start.board.length, ...placement.cells.map(([, y]) => y + 1))
  const risen = next.start.board.length - (height - cleared.length)
  return cells.map(([x, y]) => [x, y + risen - cleared.filter((row) => row < y).length])
}

function isBigSpin({ clear }: Moment): boolean {
  return clear?.spin === 'full' && clear.rows.length > 1
}

/** For each of some covered cells, the later move that filled it, if one of these did. */
function fillersOf(covered: Cells, moments: readonly Moment[]): (Moment | undefined)[] {
  const fillers: (Moment | undefined)[] = covered.map(() => undefined)
  let cells = covered
  moments.slice(1).forEach((moment, before) => {
    cells = carried(cells, moments[before]!, moment)
    cells.forEach((cell, index) => {
      if (includesCell(moment.placement.cells, cell)) fillers[index] ??= moment
    })
  })
  return fillers
}

/**
 * Whether a move led to a perfect clear, or the cells that it covered to a T-spin double or triple.
 *
 * @param moments From that move on.
 */
export function isPartOfSetup(moments: readonly Moment[], covered: Cells): boolean {
  if (moments.slice(0, PERFECT_CLEAR_PIECES).some(({ clear }) => clear?.perfect)) return true
  const fillers = fillersOf(covered, moments.slice(0, SPIN_PIECES))
  return fillers.some((filler) => filler && isBigSpin(filler))
}

/** Many openers leave one hole in their first bag, and open it with the T-spins that follow. */
export function isPartOfOpener(moments: readonly Moment[], covered: Cells): boolean {
  const isFirstBag = moments[0]!.start.pieces < PIECES.length
  return isFirstBag && covered.length <= 1 && moments.slice(0, SPIN_PIECES).some(isBigSpin)
}

/** An opener's pieces go down as they come, so a roof may be laid before the piece under it. */
export function isFilledInFirstBag(moments: readonly Moment[], covered: Cells): boolean {
  const restOfBag = moments.slice(0, Math.max(0, PIECES.length - moments[0]!.start.pieces))
  const isDugOut = restOfBag.some(({ clear }) => clear?.spin === 'none')
  return covered.length > 0 && !isDugOut && fillersOf(covered, restOfBag).every(Boolean)
}
