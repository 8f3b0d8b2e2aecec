// A well-known opener pays a bag or two later, which no search of the previews can see. So its moves
// are taken from the book, as in chess, whether or not the player then made it pay.
import { aimOf, seeksBigClears } from '../bot/attack/aim.js'
import { countGarbageRows } from '../field/board.js'
import { hasSameCells } from '../field/cells.js'
import { COLUMNS } from '../fumen/page.js'
import { PIECES } from '../rules/piece.js'
import { knownOpeners } from '../solver/opener/known.js'
import { layoutsOf, type Layout } from '../solver/opener/layouts.js'
import type { Moment } from './moments.js'

function isPartOf({ pieces }: Layout, { start, placement }: Moment): boolean {
  const risen = countGarbageRows(start.board)
  const played = placement.cells.map(([x, y]) => [x, y - risen] as const)
  return pieces.some(({ cells }) => hasSameCells(cells, played))
}

/** The moves of a game that built a known opener. One piece may be missing, as a T kept in hold is. */
export function bookMoves(moments: readonly Moment[]): Moment[] {
  const first = moments[0]?.start
  if (first?.board.length !== 0 || first.rules.columns !== COLUMNS) return []
  if (!seeksBigClears(aimOf(first))) return []
  const firstBag = moments.slice(0, PIECES.length + 1)
  return knownOpeners
    .flatMap(({ fumen }) => layoutsOf(fumen, first.rules))
    .flatMap((layout) => {
      const moves = firstBag.filter((moment) => isPartOf(layout, moment))
      return moves.length >= layout.pieces.length - 1 ? moves : []
    })
}
