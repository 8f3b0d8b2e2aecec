// Where a piece could rest, and what would follow. The engine's own lock decides, so the bots know
// no ending rules.
import { lock } from '../game/steps/lock.js'
import { spawnNext } from '../game/steps/spawn.js'
import { positioned, type DealtPiece, type Piece, type Spin } from '../rules/piece.js'
import { dealsRotated, spawnCorner, type Rules } from '../rules/rules.js'
import { pieceLetters, shapesOf, type Shape } from '../field/shape.js'
import { draftOf, type Draft, type GameState } from '../game/state.js'
import { placementAt, type NamedPlacement } from '../search/resting-places.js'

/** A piece on offer, with or without hold: the game with it in play, and what is known to follow. */
export interface Offer {
  readonly game: GameState
  /** The previews that were on show when the bot began to choose. Never read `game.queue`. */
  readonly upcoming: readonly DealtPiece[]
}

/** A resting place; `x` and `y` locate the shape's box. */
export interface Spot {
  readonly shape: Shape
  readonly x: number
  readonly y: number
  readonly spin: Spin
}

/** A resting place for an offer's piece. */
export interface Landing extends Spot {
  readonly offer: Offer
}

export function placementOf({ shape, x, y, spin }: Spot): NamedPlacement {
  return placementAt(shape, x, y, spin)
}

/** The game with its piece locked at a spot. Unlike `place`, it takes on trust that it got there. */
export function lockedAt(before: GameState, { shape, x, y, spin }: Spot): Draft {
  const game = draftOf(before)
  const active = game.active!
  game.active = positioned(active, shapesOf(game.rules, active.piece).indexOf(shape), x, y)
  game.spin = spin
  lock(game)
  return game
}

function anyPiece({ active }: GameState): DealtPiece {
  return { piece: active!.piece, rotation: 0, color: 0 }
}

/** The game once the piece has locked and `next` has tried to enter, as far as a player can tell. */
export function imagine(
  landing: Landing,
  next: DealtPiece = landing.offer.upcoming[0] ?? anyPiece(landing.offer.game),
): GameState {
  const seen = draftOf(landing.offer.game)
  seen.queue = [next]
  // Pending garbage is on show, but not where its gaps will be.
  seen.garbageRandom = 0
  const game = lockedAt(seen, landing)
  if (!game.active && !game.ending) spawnNext(game)
  return game
}

const lowestCells = new WeakMap<Rules['pieces'], number>()

/** How far any picture reaches below the top of its box, as a y of 0 or less. */
function lowestCell(rules: Rules): number {
  let lowest = lowestCells.get(rules.pieces)
  if (lowest === undefined) {
    const shapes = Array.from(pieceLetters(rules), (piece) => shapesOf(rules, piece as Piece))
    lowest = Math.min(...shapes.flat().map(({ bottom }) => bottom))
    lowestCells.set(rules.pieces, lowest)
  }
  return lowest
}

/** Whether the stack reaches the rows in which pieces enter. */
export function crowdsSpawn(state: GameState): boolean {
  const { rules, board } = state
  return board.length > spawnCorner(rules).y + lowestCell(rules)
}

function possiblePieces(rules: Rules): DealtPiece[] {
  return (pieceLetters(rules).split('') as Piece[]).flatMap((piece) =>
    shapesOf(rules, piece)
      .slice(0, dealsRotated(rules) ? undefined : 1)
      .map((_, rotation) => ({ piece, rotation, color: 0 })),
  )
}

function isLost({ ending }: GameState): boolean {
  return ending?.won === false
}

/** From 0 to 1: the share of the pieces that could come next with which the game is lost. */
export function riskOf(landing: Landing, after: GameState): number {
  const mayBlock = after.ending ? after.ending.reason === 'blockOut' : crowdsSpawn(after)
  if (!mayBlock || landing.offer.upcoming.length > 0) return isLost(after) ? 1 : 0
  const possible = possiblePieces(after.rules)
  return possible.filter((next) => isLost(imagine(landing, next))).length / possible.length
}
