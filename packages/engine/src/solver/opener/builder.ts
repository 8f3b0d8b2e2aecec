// In which orders the pieces of one layout can go down. A set of them is a mask, a bit for each.
import { isFull, trimmed } from '../../field/board.js'
import { hasSameCells } from '../../field/cells.js'
import type { Placement } from '../../game/actions.js'
import type { Cell } from '../../rules/piece.js'
import type { Rules } from '../../rules/rules.js'
import { placements } from '../../search/placements.js'
import { cached } from '../cached.js'
import { createSpawner, type Spawner } from '../spawner.js'
import { baseOf, type Layout, type PlacedPiece } from './layouts.js'

export class LayoutBuilder {
  readonly layout: Layout
  /** The set of all its pieces. */
  readonly whole: number
  private readonly hasHold: boolean
  private readonly spawn: Spawner
  /** The T pieces that are there to clear rows with a spin. */
  private readonly spun: number
  private readonly ways = new Map<number, readonly Placement[]>()
  private readonly verdicts = new Map<string, boolean>()
  private readonly finishable = new Map<number, boolean>()

  constructor(layout: Layout, rules: Rules) {
    this.layout = layout
    this.whole = (1 << layout.pieces.length) - 1
    this.hasHold = rules.hold
    this.spawn = createSpawner(rules)
    this.spun = layout.pieces.reduce(
      (set, _, index) => (this.isSpinSlot(index) ? set | (1 << index) : set),
      0,
    )
  }

  /** The pieces that are not in a set, by their index. */
  missing(placed: number): number[] {
    return this.layout.pieces.flatMap((_, index) => (placed & (1 << index) ? [] : index))
  }

  /** A piece where it belongs on the field, once the rows that `placed` fills have gone. */
  onField(placed: number, index: number): PlacedPiece {
    const { piece, cells } = this.layout.pieces[index]!
    const rows = this.rowsOf(placed)
    const lowered = ([x, y]: Cell): Cell => [x, y - rows.slice(0, y).filter(isFull).length]
    return { piece, cells: cells.map(lowered) }
  }

  /** The placements that put one more piece in as it is meant. None if it cannot go in yet. */
  waysIn(placed: number, index: number): readonly Placement[] {
    return cached(this.ways, placed * 32 + index, () => {
      const ways = this.reach(placed, index)
      if (!(this.spun & (1 << index))) return ways
      const rows = this.rowsOf(placed | (1 << index))
      const clearsAll = this.fullRowsOf(index).every((y) => isFull(rows[y]!))
      return ways.filter(({ spin }) => clearsAll && spin !== 'none')
    })
  }

  /**
   * Whether the rest can be built from some pieces, of which hold gives either of the first two.
   *
   * @param moreFollow Whether to count on any pieces at all after these.
   */
  canBuild(placed: number, coming: string, moreFollow: boolean): boolean {
    if (placed === this.whole) return true
    if (moreFollow && coming.length <= (this.hasHold ? 1 : 0)) return this.canFinish(placed)
    const [first = '', second = ''] = coming
    const later = coming.slice(2)
    const canPlay = (piece: string, rest: string): boolean =>
      this.nextPiece(placed, piece, rest, moreFollow) !== undefined
    return cached(
      this.verdicts,
      `${placed}${moreFollow ? '+' : ' '}${coming}`,
      () => canPlay(first, second + later) || (this.hasHold && canPlay(second, first + later)),
    )
  }

  /** Which of the layout's pieces this one can be, so that the rest can still be built. */
  nextPiece(placed: number, piece: string, rest: string, moreFollow: boolean): number | undefined {
    const index = this.layout.pieces.findIndex(
      (wanted, at) =>
        wanted.piece === piece &&
        !(placed & (1 << at)) &&
        this.waysIn(placed, at).length > 0 &&
        this.canBuild(placed | (1 << at), rest, moreFollow),
    )
    return index < 0 ? undefined : index
  }

  private canFinish(placed: number): boolean {
    const leadsOn = (index: number): boolean =>
      this.waysIn(placed, index).length > 0 && this.canFinish(placed | (1 << index))
    return (
      placed === this.whole ||
      cached(this.finishable, placed, () => this.missing(placed).some(leadsOn))
    )
  }

  /** The picture with only some of its pieces, floor first, and no row cleared. */
  private rowsOf(placed: number): string[] {
    const { picture, pieces } = this.layout
    const rows = picture.map((row) => Array.from(row))
    for (const index of this.missing(placed)) {
      for (const [x, y] of pieces[index]!.cells) rows[y]![x] = '.'
    }
    return rows.map((row) => row.join(''))
  }

  private reach(placed: number, index: number): Placement[] {
    const { piece, cells } = this.onField(placed, index)
    const game = this.spawn(piece, trimmed(this.rowsOf(placed).filter((row) => !isFull(row))))
    return game ? placements(game).filter((found) => hasSameCells(found.cells, cells)) : []
  }

  private fullRowsOf(index: number): number[] {
    const { picture, pieces } = this.layout
    return pieces[index]!.cells.map(([, y]) => y).filter((y) => isFull(picture[y]!))
  }

  /** A T that could come last and spin rows away. In a perfect clear it is only one more piece. */
  private isSpinSlot(index: number): boolean {
    const { picture, pieces } = this.layout
    return (
      pieces[index]!.piece === 'T' &&
      !picture.every(isFull) &&
      this.fullRowsOf(index).length > 0 &&
      this.reach(this.whole & ~(1 << index), index).some(({ spin }) => spin !== 'none')
    )
  }

  /** What the field starts with, as `createGame` takes it. */
  get board(): string[] {
    return baseOf(this.layout.picture)
      .filter((row) => !isFull(row))
      .reverse()
  }
}
