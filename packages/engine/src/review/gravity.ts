// The search takes a player to be quicker than gravity. Where pieces fall fast, that would advise
// moves that nobody could make, so there the engine is played, tap by tap, to see what is in reach.
import { placementOf, type Landing, type Offer } from '../bot/landing.js'
import { reduce } from '../game/reduce.js'
import { activeCells } from '../game/selectors.js'
import type { GameState } from '../game/state.js'
import { dropDistance } from '../game/steps/movement.js'
import { fallInterval } from '../game/steps/speeds.js'
import type { Cell } from '../rules/piece.js'
import { micros } from '../rules/rules.js'

/** Between one move and the next, for the quickest hands. */
const TAP_MS = 50
const MOVES = ['moveLeft', 'moveRight', 'rotateCw', 'rotateCcw', 'rotate180'] as const

function cellsBelow(game: GameState): Cell[] {
  const drop = dropDistance(game)
  return activeCells(game).map(([x, y]) => [x, y - drop])
}

/** The cells, as text, of each place where the piece can be steered and left to lock. */
function placesInReach(start: GameState): Set<string> {
  const places = new Set<string>()
  const seen = new Set<string>()
  const waiting = [start]
  for (const game of waiting) {
    for (const moved of [game, ...MOVES.map((type) => reduce(game, { type }))]) {
      if (moved.pieces > start.pieces) continue
      places.add(cellsBelow(moved).join())
      const next = reduce(moved, { type: 'tick', ms: TAP_MS })
      if (!next.active || next.pieces > start.pieces) continue
      const key = [next.active.x, next.active.y, next.active.rotation].join()
      if (!seen.has(key)) waiting.push(next)
      seen.add(key)
    }
  }
  return places
}

/** The landings that a player has the time to reach. */
export function inReach(
  offers: readonly Offer[],
  landings: readonly Landing[],
): readonly Landing[] {
  const { game } = offers[0]!
  if (!game.rules.gravity || fallInterval(game) > micros(TAP_MS)) return landings
  const places = new Map(offers.map((offer) => [offer, placesInReach(offer.game)]))
  return landings.filter((each) => places.get(each.offer)!.has(placementOf(each).cells.join()))
}
