import { countBits, lowestBit } from '../base/bits.js'
import { checkGame, type GameState } from '../game/state.js'
import { distinctRows, placementAt, type NamedPlacement } from './resting-places.js'

/**
 * Every place where the active piece can come to rest, tucks and spins included and time aside:
 * one for each distinct pair of cells and spin. They are ordered by rotation, then by column, then
 * from the top down, then by spin (none, mini, full). Empty without a piece.
 */
export function placements(state: GameState): NamedPlacement[] {
  checkGame('state', state)
  const rows = distinctRows(state)
  let count = 0
  for (const { columns } of rows) count += countBits(columns)
  // A list that is made at its full length costs less than one that grows.
  const found = Array<NamedPlacement>(count)
  count = 0
  for (let first = 0, end = 0; first < rows.length; first = end) {
    const { twin } = rows[first]!.shape
    let columns = 0
    while (end < rows.length && rows[end]!.shape.twin === twin) columns |= rows[end++]!.columns
    for (; columns !== 0; columns &= columns - 1) {
      const column = lowestBit(columns)
      for (let index = first; index < end; index++) {
        const { shape, y, spin, columns: own } = rows[index]!
        if (own & (1 << column)) found[count++] = placementAt(shape, column - shape.left, y, spin)
      }
    }
  }
  return found
}
