// What can be seen on a stack, and what one placement does to it. Cells are those of the stack
// before the move, so that they can be drawn on it.
import { placementOf, type Landing } from '../bot/landing.js'
import { isFull, withPiece, type Board } from '../field/board.js'
import type { Placement } from '../game/actions.js'
import { draftOf, type GameState } from '../game/state.js'
import { spawnNext } from '../game/steps/spawn.js'
import type { Cell } from '../rules/piece.js'
import { placements } from '../search/placements.js'

/** A column is a well once this many rows wait for it alone. */
const WELL_ROWS = 2

function heightAt(board: Board, x: number): number {
  return board.findLastIndex((row) => row[x] !== '.') + 1
}

function heightsOf({ rules, board }: GameState): number[] {
  return Array.from({ length: rules.columns }, (_, x) => heightAt(board, x))
}

/** With the full rows still in it. */
function boardWith({ rules, board }: GameState, { cells }: Placement): Board {
  const runs = cells.map(([x, y]) => ({ x, y, letters: 'T', alone: [] })).sort((a, b) => b.y - a.y)
  return withPiece(rules, board, { runs }, { x: 0, y: 0, color: 0 })
}

/** The game with only its stack changed by a landing: no garbage rises. */
export function stackAfter(landing: Landing): GameState {
  const game = draftOf(landing.offer.game)
  game.board = boardWith(game, placementOf(landing)).filter((row) => !isFull(row))
  return game
}

/** The piece's cells that are still there once its rows have cleared. */
export function cellsLeft(landing: Landing): Cell[] {
  const placement = placementOf(landing)
  const board = boardWith(landing.offer.game, placement)
  return placement.cells.filter(([, y]) => !isFull(board[y]!)) as Cell[]
}

/** The empty cells that were open to the sky, and are left under the piece. */
export function cellsCovered(landing: Landing): Cell[] {
  const { game } = landing.offer
  const board = boardWith(game, placementOf(landing))
  const roofs = new Map(cellsLeft(landing))
  return [...roofs].flatMap(([x, roof]) =>
    Array.from({ length: roof }, (_, y): Cell => [x, y]).filter(
      ([, y]) => y >= heightAt(game.board, x) && board[y]![x] === '.',
    ),
  )
}

/** Whether the piece had to go under a part of the stack. */
export function isTucked(landing: Landing): boolean {
  return placementOf(landing).cells.some(([x, y]) => y < heightAt(landing.offer.game.board, x))
}

/** The empty cells of the open column that most rows wait for; none if there is no well. */
export function wellOf(game: GameState): Cell[] {
  const wells = heightsOf(game).map((height, x) => {
    const cells: Cell[] = []
    for (let y = height; game.board[y]?.split('.').length === 2; y++) cells.push([x, y])
    return cells
  })
  return wells.find((cells) => cells.length >= WELL_ROWS) ?? []
}

/** The empty cell that is to be dug out next: the highest one in a row of garbage. */
export function nextGapOf({ board }: GameState): Cell | null {
  const y = board.findLastIndex((row) => row.includes('X'))
  return y >= 0 && board[y]!.split('.').length === 2 ? [board[y]!.indexOf('.'), y] : null
}

export function coverOver({ board }: GameState, [x, y]: Cell): number {
  return board.slice(y).filter((row) => row[x] !== '.').length
}

/** The rows by which neighbouring columns differ in all, passing over the lowest column. */
export function unevennessOf(game: GameState): number {
  const all = heightsOf(game)
  const heights = all.toSpliced(all.indexOf(Math.min(...all)), 1)
  return heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]!), 0)
}

export interface SpinSlot {
  readonly cells: Placement['cells']
  readonly lines: number
}

/** The T-spin that would clear most if a T came now. */
export function spinSlotOf(game: GameState): SpinSlot | null {
  if (!game.rules.spins) return null
  const withT = draftOf(game)
  withT.active = null
  withT.queue = [{ piece: 'T', rotation: 0, color: 0 }]
  spawnNext(withT)
  const slots = placements(withT)
    .filter(({ spin }) => spin === 'full')
    .map((each) => ({ cells: each.cells, lines: boardWith(game, each).filter(isFull).length }))
  return slots.filter(({ lines }) => lines > 0).toSorted((a, b) => b.lines - a.lines)[0] ?? null
}
