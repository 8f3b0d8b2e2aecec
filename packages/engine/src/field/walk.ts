// The plain search for a placement: it tries every move from every position. It is small enough
// for each bundle to carry. `search/reach.ts` finds the same places a hundred times as fast.
import { positioned, type ActivePiece, type Spin } from '../rules/piece.js'
import { descentOf, type Rules } from '../rules/rules.js'
import { fits, landingY, type Board } from './board.js'
import { byColumn } from './cells.js'
import { cellsAt, shapeOf } from './shape.js'
import { tryTurn, turnsOf } from './turning.js'

/** All that a search needs of a game. */
export interface Position {
  readonly rules: Rules
  readonly board: Board
  readonly active: ActivePiece | null
  /** What the piece would score if it locked where it is. */
  readonly spin: Spin
}

/** The piece at rest on these cells with this spin, in the first rotation that can get there. */
export type Locator = (
  position: Position,
  cells: readonly (readonly [x: number, y: number])[],
  spin: Spin,
) => ActivePiece | undefined

export const walkTo: Locator = (start, cells, wantedSpin) => {
  const { rules, board } = start
  const { canDescend, landingIsFinal } = descentOf(rules)
  const wanted = cells.toSorted(byColumn).join()
  const spots = new Map<string, [ActivePiece, Spin]>()
  const reach = (active: ActivePiece, spin: Spin): unknown =>
    spots.set([active.x, active.y, active.rotation, spin].join(), [active, spin])
  const found: ActivePiece[] = []
  if (start.active) reach(start.active, start.spin)
  for (const [active, spin] of spots.values()) {
    const { piece, rotation, x, y } = active
    const shape = shapeOf(rules, active)
    const landing = landingY(rules, board, shape, x, y)
    if (
      (landing < y ? 'none' : spin) === wantedSpin &&
      cellsAt(shape, x, landing).join() === wanted
    ) {
      found.push(positioned(active, rotation, x, landing))
    }
    for (const toX of [x - 1, x + 1]) {
      if (fits(rules, board, shape, toX, y)) reach(positioned(active, rotation, toX, y), 'none')
    }
    if (canDescend && y - landing > +landingIsFinal)
      reach(positioned(active, rotation, x, y - 1), 'none')
    for (const { direction } of turnsOf(rules, piece)[rotation]!) {
      const turned = tryTurn(rules, board, active, direction)
      if (turned) reach(turned.active, turned.spin)
    }
  }
  return found.sort((a, b) => a.rotation - b.rotation)[0]
}
