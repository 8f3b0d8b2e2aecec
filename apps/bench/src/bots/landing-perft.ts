// Perft on the bit boards that `chooseAttack` searches. No public entry has them, since a program
// could do nothing with them but count.
/* oxlint-disable no-restricted-imports */
import { createGame, guidelineRules } from '@tetris/engine'
import { removeRows } from '../../../../packages/engine/dist/bot/attack/columns.js'
import { forEachLanding } from '../../../../packages/engine/dist/bot/attack/landings.js'
import type { LandingVisitor } from '../../../../packages/engine/dist/bot/attack/landings.js'
import { Position } from '../../../../packages/engine/dist/bot/attack/position.js'
import { searchRulesOf } from '../../../../packages/engine/dist/bot/attack/search-rules.js'
import { PIECES } from '../../../../packages/engine/dist/rules/piece.js'

// Perft counts sets of cells, however they are reached.
const { movements, columns } = searchRulesOf(
  createGame({ rules: { ...guidelineRules, spins: false } }),
)

class Counter implements LandingVisitor {
  landings = 0

  visit(): void {
    this.landings++
  }
}

/** Makes the positions after each landing. It reuses them, as the bot's search does. */
class Follower implements LandingVisitor {
  readonly children: Position[] = []
  parent = new Position(columns)
  count = 0

  visit(...[form, x, y]: Parameters<LandingVisitor['visit']>): void {
    const child = (this.children[this.count++] ??= new Position(columns))
    const full = child.follow(this.parent, form, x, y)
    if (full !== 0) removeRows(child.columns, full)
  }
}

/** Counts the ways to place every piece of the queue on an empty field. */
export function landingPerft(queue: string): number {
  const plies = Array.from(queue, (piece) => movements[PIECES.indexOf(piece)]!)
  const followers = plies.map(() => new Follower())
  const counter = new Counter()

  function expand(position: Position, ply: number): void {
    if (ply === plies.length - 1) return forEachLanding(position.columns, plies[ply]!, counter)
    const follower = followers[ply]!
    follower.parent = position
    follower.count = 0
    forEachLanding(position.columns, plies[ply]!, follower)
    for (let index = 0; index < follower.count; index++) expand(follower.children[index]!, ply + 1)
  }

  expand(new Position(columns), 0)
  return counter.landings
}
