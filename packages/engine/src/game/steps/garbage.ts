import { ceilingOf } from '../../field/board.js'
import type { ClearEvent } from '../events.js'
import { entryFor } from '../../rules/rules.js'
import type { Draft } from '../state.js'
import { draw } from './random.js'
import { valueOfLock } from './scoring.js'

function garbageRow(columns: number, gap: number): string {
  return 'X'.repeat(gap) + '.' + 'X'.repeat(columns - gap - 1)
}

/** Puts rows under the board, each with its gap in another column than the row before. */
export function addDigRows(game: Draft, count: number): void {
  const { columns } = game.rules
  let gap = draw(game, 'garbageRandom', columns)
  for (let row = 0; row < count; row++) {
    game.board = [garbageRow(columns, gap), ...game.board]
    gap = (gap + 1 + draw(game, 'garbageRandom', columns - 1)) % columns
  }
}

/** Cancels pending garbage with a clear's attack, and reports the rest as sent. */
export function attackWith(game: Draft, clear: ClearEvent): void {
  const { attack } = game.rules
  if (!attack) return
  let rows =
    valueOfLock(attack, clear.spin, clear.rows.length) +
    entryFor(attack.combo, clear.combo) +
    (clear.backToBack ? attack.backToBack : 0) +
    (clear.perfect ? attack.perfectClear : 0)
  game.pendingGarbage = game.pendingGarbage.flatMap((batch) => {
    const cancelled = Math.min(batch, rows)
    rows -= cancelled
    return batch > cancelled ? [batch - cancelled] : []
  })
  if (rows > 0) game.events.push({ type: 'attack', rows })
}

/** Returns false if cells were pushed through the ceiling. */
export function raiseGarbage(game: Draft): boolean {
  const { columns } = game.rules
  const ceiling = ceilingOf(game.rules)
  let { board } = game
  for (const rows of game.pendingGarbage) {
    if (board.length > ceiling) break
    const row = garbageRow(columns, draw(game, 'garbageRandom', columns))
    board = Array<string>(rows).fill(row).concat(board)
    game.events.push({ type: 'garbage', rows })
  }
  game.pendingGarbage = []
  game.board = board.slice(0, ceiling)
  return board.length <= ceiling
}
